import { readdirSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'

/** The files at any depth whose path matches, relative to the folder and in order. Hidden ones are left out. */
export function listFiles(folder: string, pattern: RegExp): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`)
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => pattern.test(path) && !path.split(sep).some((name) => name.startsWith('.')))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
}
