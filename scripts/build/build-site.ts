import { buildEnginePage, engineHeaders } from './build-engine-page'
import { buildPlugin } from './build-plugin'
import { within, type Folder } from './folder'
import type { Hosts } from './manifest-for'

/** `engine/` for a team's own static host, and the `plugin/` whose manifest names that host. */
export async function buildSite(hosts: Hosts): Promise<Folder> {
  const [plugin, engine] = await Promise.all([buildPlugin(hosts), buildEnginePage(hosts)])
  const headers = Object.entries(engineHeaders(hosts)).map(([name, value]) => `  ${name}: ${value}\n`)
  return { ...within('plugin', plugin), ...within('engine', { ...engine, _headers: `/*\n${headers.join('')}` }) }
}
