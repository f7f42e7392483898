import { createRequire } from 'node:module'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { FONT_FILES, RESVG_WASM_FILE } from '../draw/font-files'
import { startDrawing } from '../draw/start-drawing'
import { isPreparedFile } from '../pretrained/prepared-copy'
import type { Runtime } from '../runtime'
import { readBytes } from './read-bytes'
import { preparePackage, readPretrained, type PackageOptions } from './prepare-package'
import { WEIGHTS_FOLDER } from './weights-folder'

export interface NodeOptions extends PackageOptions {
  /** A package to use in place of `model/weights/small`, or of `model/weights/base` if it was tuned from a hub model. */
  modelFolder?: string
  /** The first runtime of a process settles this for all. */
  threads?: number
}

export interface NodeRuntime extends Runtime {
  /** The model that `modelFolder` stands for. */
  model: 'small' | 'base'
}

/** Threads take longer to start than they save `small`, and more than four gain little on a step's few rows. */
export const threadsFor = (model: NodeRuntime['model']) => (model === 'base' ? Math.min(4, availableParallelism()) : 1)

/** The engine's home in Node. A hub model is fetched and prepared first, if it has not been. */
export async function nodeRuntime({ modelFolder, threads, ...options }: NodeOptions = {}): Promise<NodeRuntime> {
  const pretrained = modelFolder === undefined ? undefined : await readPretrained(modelFolder)
  const copy = pretrained && (await preparePackage(modelFolder!, pretrained, options))
  const model = copy ? 'base' : 'small'
  const [ort] = await Promise.all([import('onnxruntime-web'), startDrawingInNode()])
  ort.env.wasm.numThreads = threads ?? threadsFor(model)

  function readWeights(path: string): Promise<Uint8Array> {
    if (modelFolder === undefined || !path.startsWith(`${model}/`)) return readBytes(join(WEIGHTS_FOLDER, path))
    const name = path.slice(model.length + 1)
    return copy && isPreparedFile(name) ? copy.read(name) : readBytes(join(modelFolder, name))
  }
  return { ort, backend: 'wasm', readFile: readWeights, model }
}

/** For tools that draw and need no model. */
export async function startDrawingInNode(): Promise<void> {
  // By default V8 spends seconds and 200 MB optimising huge WASM functions that hardly matter, and waits for that at exit.
  setFlagsFromString('--wasm-tiering-budget=1000000000')
  const { resolve } = createRequire(import.meta.url)
  const [wasm, ...fonts] = await Promise.all([RESVG_WASM_FILE, ...FONT_FILES].map((file) => readBytes(resolve(file))))
  await startDrawing(wasm!, fonts)
}
