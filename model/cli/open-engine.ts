import { statSync } from 'node:fs'
import type { EngineOptions } from '../engine'
import type { Engine } from '../request'
import type { NodeOptions } from './node-runtime'
import { BASE_FOLDER } from './weights-folder'

/** `model` is `small`, `base`, or a folder that holds the same files as one of them. */
export async function openEngine(
  model: string,
  options: EngineOptions = {},
  home: Omit<NodeOptions, 'modelFolder'> = {},
): Promise<Engine> {
  const modelFolder = model === 'small' ? undefined : model === 'base' ? BASE_FOLDER : model
  if (modelFolder === model && !statSync(model, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`--model is "${model}", which is not small, base or a folder.`)
  }
  // Imported late, so that a run with no readable file never loads the engine.
  const [{ createEngine }, { nodeRuntime }] = await Promise.all([import('../engine'), import('./node-runtime')])
  try {
    const runtime = await nodeRuntime({ ...home, modelFolder })
    return await createEngine(runtime, { ...options, model: runtime.model })
  } catch (cause) {
    throw new Error(`The model "${model}" cannot be loaded: ${(cause as Error).message}`, { cause })
  }
}
