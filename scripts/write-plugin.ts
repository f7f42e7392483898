import { Command } from 'commander'
import { join, resolve } from 'node:path'
import { buildPlugin } from './build/build-plugin'
import { buildSite, type SiteOptions } from './build/build-site'
import { writeFolder } from './build/folder'
import { baseModelOption, engineUrlOption, howToImport, hubUrlOption, pictureUrlOption, run } from './command'

await run(
  new Command('markupdm-plugin')
    .description('Writes the plugin folder. With --engine-url it writes plugin/ and the static engine/ for that host.')
    .argument('<folder>', 'where to write', (folder) => resolve(folder))
    .addOption(engineUrlOption)
    .addOption(pictureUrlOption)
    .addOption(baseModelOption)
    .addOption(hubUrlOption)
    .action(async (folder: string, options: SiteOptions) => {
      if (!options.engineUrl && (options.baseModel || options.hubUrl)) {
        throw new Error('base runs only in the engine page, so --base-model and --hub-url need --engine-url.')
      }
      await writeFolder(folder, await (options.engineUrl ? buildSite(options) : buildPlugin(options)))
      if (options.engineUrl) console.log(`Upload what is in ${join(folder, 'engine')} to ${options.engineUrl}`)
      console.log(howToImport(options.engineUrl ? join(folder, 'plugin') : folder))
    }),
)
