import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import manifest from '../../manifest.json'
import { buildPlayground } from './build-playground'
import { buildSite, type SiteOptions } from './build-site'
import { ROOT, within, writeFolder } from './folder'

export const DIST = join(ROOT, 'dist')
/** Where `npm start` serves, as the checkout's manifest names it. */
export const LOCAL_ORIGIN = manifest.networkAccess.devAllowedDomains[0]!
export const LOCAL_FOLDERS = ['plugin', 'engine', 'playground']

/** Writes the plugin, the engine page and the playground, for a server at `origin`. */
export async function buildLocal(directory: string, origin: string, options: SiteOptions = {}): Promise<void> {
  const [site, playground] = await Promise.all([
    buildSite({ ...options, engineUrl: `${origin}/engine/` }),
    buildPlayground(),
  ])
  for (const folder of LOCAL_FOLDERS) await rm(join(directory, folder), { recursive: true, force: true })
  await writeFolder(directory, { ...site, ...within('playground', playground) })
}
