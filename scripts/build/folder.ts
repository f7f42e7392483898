import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** A build's files, by path. Builds are made in memory, so one that fails writes nothing. */
export type Folder = Record<string, Uint8Array | string>

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

export function within(name: string, folder: Folder): Folder {
  return Object.fromEntries(Object.entries(folder).map(([path, content]) => [`${name}/${path}`, content]))
}

export async function writeFolder(directory: string, folder: Folder): Promise<void> {
  for (const [path, content] of Object.entries(folder)) {
    await mkdir(dirname(join(directory, path)), { recursive: true })
    await writeFile(join(directory, path), content)
  }
}
