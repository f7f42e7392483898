import { openEngine } from './open-engine'
import { parseArguments } from './parse-arguments'

const { files, options } = parseArguments(process.argv.slice(2))
// Imported late, so that help and mistakes are answered at once.
const { completeFiles } = await import('./complete-files')
// The reader of our list of files, such as `head`, may leave early. The files are still wanted.
process.stdout.on('error', () => {})
try {
  const failures = await completeFiles(
    files,
    options,
    () => openEngine(options.model, {}, { pretrainedFolder: options.pretrained }),
    process,
  )
  process.exitCode = failures > 0 ? 1 : 0
} catch (error) {
  console.error(`error: ${(error as Error).message}`)
  process.exitCode = 1
}
