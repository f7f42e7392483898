import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createRandom } from '../../random'
import type { Sources } from '../corpus'
import type { HubModel } from './find-pretrained'
import type { Recipe } from './recipes'

export interface WriterSetup {
  run: string
  sources: Sources
  recipe: Recipe
  pretrained?: HubModel
}

export interface Job {
  file: string
  tokens: number
  seed: number
  /** From the held-out families, with their true answers alone. */
  isHeldOut?: boolean
}

/** Processes that write examples. They go on while this one waits for a round of training. */
export async function startWriters(count: number, setup: WriterSetup) {
  const entry = join(import.meta.dirname, 'example-writer.ts')
  const writers = Array.from({ length: count }, () => fork(entry, [JSON.stringify(setup)]))
  for (const writer of writers)
    writer.on('exit', (code, signal) => writer.emit('error', new Error(`Writing examples failed: ${signal ?? code}`)))
  const stop = () => writers.forEach((writer) => writer.removeAllListeners('exit').kill())
  process.on('exit', stop)
  const answerOf = (writer: ChildProcess) => once(writer, 'message')
  await Promise.all(writers.map(answerOf))

  async function write(job: Job): Promise<void> {
    const random = createRandom(job.seed)
    const parts = writers.map((_, index) => `${job.file}.${index}`)
    const share = (file: string): Job => ({
      ...job,
      file,
      tokens: job.tokens / count,
      seed: random.integer(1, 2 ** 30),
    })
    writers.forEach((writer, index) => writer.send(share(parts[index]!)))
    await Promise.all(writers.map(answerOf))
    renameSync(parts[0]!, job.file)
    for (const part of parts.slice(1)) {
      appendFileSync(job.file, readFileSync(part))
      rmSync(part)
    }
  }
  return { write, stop }
}
