import { openEngine } from './open-engine'
import { parseArguments, parseDiagnosis } from './parse-arguments'

// The commands are imported late, so that help and mistakes are answered at once.
async function run(argv: string[]): Promise<number> {
  if (argv.includes('--diagnose')) {
    const options = parseDiagnosis(argv)
    const { diagnose } = await import('./diagnose')
    return diagnose(options, process.stdout)
  }
  const { files, options } = parseArguments(argv)
  const { completeFiles } = await import('./complete-files')
  return completeFiles(
    files,
    options,
    () => openEngine(options.model, {}, { pretrainedFolder: options.pretrained }),
    process,
  )
}

// The reader of our list of files, such as `head`, may leave early. The files are still wanted.
process.stdout.on('error', () => {})
try {
  const failures = await run(process.argv.slice(2))
  process.exitCode = failures > 0 ? 1 : 0
} catch (error) {
  console.error(`error: ${(error as Error).message}`)
  process.exitCode = 1
}
