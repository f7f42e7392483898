import { Command } from 'commander'
import { join } from 'node:path'
import { buildLocal, DIST, LOCAL_ORIGIN } from './build/build-local'
import { baseModelOption, howToImport, hubUrlOption, pictureUrlOption, run } from './command'
import { serve } from './serve'

await run(
  new Command('npm start --')
    .description('Builds, then serves the engine page and the playground on loopback.')
    .option('--port <number>', 'the port to serve on', new URL(LOCAL_ORIGIN).port)
    .addOption(pictureUrlOption)
    .addOption(baseModelOption)
    .addOption(hubUrlOption)
    .action(async ({ port, ...options }) => {
      const { origin } = await serve(DIST, Number(port), options).catch((error) => {
        throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error
      })
      await buildLocal(DIST, origin, options)
      console.log(`Try it without Figma in the playground:\n  ${origin}/playground/\n`)
      console.log(`${howToImport(join(DIST, 'plugin'))}\n`)
      console.log('The plugin works without this server. While it runs, it can use your GPU and base. Ctrl+C stops it.')
    }),
)
