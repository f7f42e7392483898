import { Command } from 'commander'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import manifest from '../manifest.json'
import { buildLocal, DIST, LOCAL_ORIGIN } from './build/build-local'
import { MAX_PLUGIN_BYTES } from './build/build-plugin'
import { ROOT } from './build/folder'
import { baseModelOption, hubUrlOption, pictureUrlOption, run } from './command'

await run(
  new Command('npm run build --')
    .description('Builds the plugin, the engine page and the playground into dist.')
    .addOption(pictureUrlOption)
    .addOption(baseModelOption)
    .addOption(hubUrlOption)
    .action(async (options) => {
      await buildLocal(DIST, LOCAL_ORIGIN, options)
      const [main, ui] = await Promise.all([stat(join(ROOT, manifest.main)), stat(join(ROOT, manifest.ui))])
      const [size, limit] = [main.size + ui.size, MAX_PLUGIN_BYTES].map((bytes) => bytes.toLocaleString('en'))
      console.log(`Built ${DIST}. The plugin takes ${size} of ${limit} bytes.`)
    }),
)
