import { Command } from 'commander'
import { join } from 'node:path'
import { buildLocal, DIST, LOCAL_ORIGIN } from './build/build-local'
import { howToImport, pictureUrlOption, run } from './command'
import { serve } from './serve'

await run(
  new Command('npm start --')
    .description('Builds, then serves the engine page and the playground on loopback.')
    .option('--port <number>', 'the port to serve on', new URL(LOCAL_ORIGIN).port)
    .addOption(pictureUrlOption)
    .action(async ({ port, pictureUrl }) => {
      const { origin } = await serve(DIST, Number(port), pictureUrl).catch((error) => {
        throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error
      })
      await buildLocal(DIST, origin, pictureUrl)
      console.log(`Try it without Figma in the playground:\n  ${origin}/playground/\n`)
      console.log(`${howToImport(join(DIST, 'plugin'))}\n`)
      console.log('The plugin works without this server. While it runs, the model can use your GPU. Ctrl+C stops it.')
    }),
)
