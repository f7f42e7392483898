import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { version } from '../../package.json'
import { measureEngine } from '../measure/measure-engine'
import { formatReport, type Measured } from '../measure/speed'
import { threadsFor } from './node-runtime'
import { folderOf, openEngine } from './open-engine'
import type { Diagnosis } from './parse-arguments'
import { copyFor, preparePackage, readPretrained } from './prepare-package'
import type { Stream } from './progress'
import { BASE_FOLDER } from './weights-folder'

/** Prints how fast the model is here, or each that needs no download. Resolves to the number that failed. */
export async function diagnose({ model, pretrained, json }: Diagnosis, stdout: Stream): Promise<number> {
  const rows = model ? [await measure(model, pretrained)] : (await readyModels()).map(measureApart)
  const about = [
    `MarkupDM ${version}`,
    `${cpus()[0]?.model}, ${availableParallelism()} processor threads`,
    `Node.js ${process.version} on ${process.platform}`,
  ]
  stdout.write(json ? `${JSON.stringify(rows)}\n` : formatReport(about, rows))
  return rows.filter(({ speed }) => 'failure' in speed).length
}

async function readyModels(): Promise<string[]> {
  const pretrained = existsSync(BASE_FOLDER) && (await readPretrained(BASE_FOLDER))
  const hasBase = pretrained && (await (await copyFor(BASE_FOLDER, pretrained)).copy.isWhole())
  return hasBase ? ['small', 'base'] : ['small']
}

/** In a process of its own, since a process settles its number of threads once. */
function measureApart(model: string): Measured {
  const argv = [fileURLToPath(new URL('bin.js', import.meta.url)), '--diagnose', '--model', model, '--json']
  const { stdout, stderr } = spawnSync(process.execPath, argv, { encoding: 'utf8' })
  return stdout ? JSON.parse(stdout)[0] : { label: model, speed: { failure: stderr.trim() || 'It was stopped.' } }
}

async function measure(model: string, pretrainedFolder?: string): Promise<Measured> {
  const folder = folderOf(model)
  const pretrained = folder === undefined ? undefined : await readPretrained(folder)
  // A download is no part of the start.
  if (pretrained) await preparePackage(folder!, pretrained, { pretrainedFolder })
  const threads = threadsFor(pretrained ? 'base' : 'small')
  const began = performance.now()
  const engine = await openEngine(model)
  const start = performance.now() - began
  const label = `${model} · WASM · ${threads} ${threads === 1 ? 'thread' : 'threads'}`
  return { label, speed: { start, ...(await measureEngine(engine)) } }
}
