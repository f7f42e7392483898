import { readdir, readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { BASE_FOLDER, WEIGHTS_FOLDER } from '../../model/cli/weights-folder'
import { FONT_FILES, RESVG_WASM_FILE } from '../../model/draw/font-files'
import { FONT_PATHS } from '../../ui/font-paths'

/** Files on disk, by their path in a build. */
export type Sources = Record<string, string>

export const { resolve: locate } = createRequire(import.meta.url)

const IS_NOTICE = /\.(md|txt)$|LICENSE[^/\\]*$/

export function fontSources(): Sources {
  return Object.fromEntries(FONT_PATHS.map((path, index) => [path, locate(FONT_FILES[index]!)]))
}

/** What the engine reads in either home. */
export async function engineSources(): Promise<Sources> {
  const sources: Sources = { 'resvg.wasm': locate(RESVG_WASM_FILE), ...fontSources() }
  for (const file of await listWeights()) {
    if (!IS_NOTICE.test(file)) sources[`weights/${relative(WEIGHTS_FOLDER, file).replaceAll('\\', '/')}`] = file
  }
  return sources
}

/** The credits and licences that lie beside the weights. */
export const weightNotices = async () => (await listWeights()).filter((file) => IS_NOTICE.test(file))

export async function readSources(sources: Sources): Promise<Record<string, Buffer>> {
  const read = Object.entries(sources).map(async ([path, file]) => [path, await readFile(file)] as const)
  return Object.fromEntries(await Promise.all(read))
}

/** All but `base`, which only the engine page serves. */
async function listWeights(): Promise<string[]> {
  const entries = await readdir(WEIGHTS_FOLDER, { recursive: true, withFileTypes: true })
  const files = entries.filter(
    (entry) => entry.isFile() && !entry.name.startsWith('.') && entry.parentPath !== BASE_FOLDER,
  )
  return files.map((entry) => join(entry.parentPath, entry.name)).sort()
}
