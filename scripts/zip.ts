import { Command } from 'commander'
import { strToU8, zipSync } from 'fflate'
import { join } from 'node:path'
import { DIST } from './build/build-local'
import { buildPlugin } from './build/build-plugin'
import { within, writeFolder } from './build/folder'
import { engineUrlOption, howToImport, pictureUrlOption, run } from './command'

const NAME = 'markupdm-figma'

await run(
  new Command('npm run zip --')
    .description('Packs the plugin for a designer, who needs no Node.js to use it.')
    .addOption(engineUrlOption)
    .addOption(pictureUrlOption)
    .action(async (hosts) => {
      const guide = `Unzip this folder and keep it somewhere lasting.\n${howToImport('.')}\n`
      const files = Object.entries(within(NAME, { ...(await buildPlugin(hosts)), 'README.txt': guide }))
      const bytes = files.map(([path, content]) => [path, typeof content === 'string' ? strToU8(content) : content])
      await writeFolder(DIST, { [`${NAME}.zip`]: zipSync(Object.fromEntries(bytes)) })
      console.log(`Wrote ${join(DIST, `${NAME}.zip`)}`)
    }),
)
