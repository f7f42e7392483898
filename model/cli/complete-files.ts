import { resolve } from 'node:path'
import { writeChanges } from '../markup/write/write-changes'
import type { Engine } from '../request'
import { OutputFolder } from './output-folder'
import type { Options } from './parse-arguments'
import { createProgress, type Stream } from './progress'
import { readSvgFile } from './svg-file'
import { taskFor } from './task-for'

/** Completes each file on its own, and resolves to the number that failed. Rejects if nothing can be done at all. */
export async function completeFiles(
  paths: string[],
  options: Options,
  openEngine: () => Promise<Engine>,
  { stdout, stderr }: { stdout: Stream; stderr: Stream },
): Promise<number> {
  const files = [...new Map(paths.map((path) => [resolve(path), path])).values()]
  const output = new OutputFolder(options.out, files)
  const progress = createProgress(stderr, files.length, 'files')
  const report = (file: string, message: string) => {
    progress.clear()
    stderr.write(`${file}: ${message.replace(/\s*\n\s*/g, ' ')}\n`)
  }
  let engine: Engine | undefined
  let failures = 0
  const attempt = async <Result>(file: string, step: () => Result | Promise<Result>) => {
    try {
      return await step()
    } catch (error) {
      failures++
      report(file, error instanceof Error ? error.message : String(error))
      return undefined
    }
  }

  for (const file of files) {
    const job = await attempt(file, () => {
      const { document, encode } = readSvgFile(file)
      const task = taskFor(document, options)
      output.claim(file, options.count)
      return { document, encode, task }
    })
    if (job) {
      const { document, encode, task } = job
      const opened = (engine ??= await openEngine())
      await attempt(file, async () => {
        const warnings = [...document.warnings, ...(await opened.read(document.design))]
        for (const warning of warnings) report(file, `warning: ${warning}`)
        const { alternatives, message } = await opened.complete({ task, count: options.count, seed: options.seed })
        if (alternatives.length === 0) throw new Error(message ?? 'The model found nothing to propose.')
        const results = alternatives
          .slice(0, options.count)
          .map(({ changes }) => encode(writeChanges(document, changes)))
        progress.clear()
        stdout.write(output.write(file, results).join('\n') + '\n')
      })
    }
    progress.step()
  }
  return failures
}
