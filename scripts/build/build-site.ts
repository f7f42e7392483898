import type { BaseOptions } from './base-model'
import { buildEnginePage } from './build-engine-page'
import { buildPlugin } from './build-plugin'
import { within, type Folder } from './folder'
import type { Hosts } from './manifest-for'
import { writeHeadersFile } from './page-headers'

export type SiteOptions = Hosts & BaseOptions

/** `engine/` for a team's own static host, and the `plugin/` whose manifest names that host. */
export async function buildSite(options: SiteOptions): Promise<Folder> {
  const [plugin, engine] = await Promise.all([buildPlugin(options), buildEnginePage(options)])
  return { ...within('plugin', plugin), ...within('engine', { ...engine, _headers: writeHeadersFile(options) }) }
}
