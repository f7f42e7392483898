import { Command } from 'commander'
import { join, resolve } from 'node:path'
import { buildPlugin } from './build/build-plugin'
import { buildSite } from './build/build-site'
import { writeFolder } from './build/folder'
import type { Hosts } from './build/manifest-for'
import { engineUrlOption, howToImport, pictureUrlOption, run } from './command'

await run(
  new Command('markupdm-plugin')
    .description('Writes the plugin folder. With --engine-url it writes plugin/ and the static engine/ for that host.')
    .argument('<folder>', 'where to write', (folder) => resolve(folder))
    .addOption(engineUrlOption)
    .addOption(pictureUrlOption)
    .action(async (folder: string, hosts: Hosts) => {
      await writeFolder(folder, await (hosts.engineUrl ? buildSite(hosts) : buildPlugin(hosts)))
      if (hosts.engineUrl) console.log(`Upload what is in ${join(folder, 'engine')} to ${hosts.engineUrl}`)
      console.log(howToImport(hosts.engineUrl ? join(folder, 'plugin') : folder))
    }),
)
