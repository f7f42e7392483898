import { statSync } from 'node:fs'
import type { EngineOptions } from '../engine'
import type { Engine } from '../request'
import type { NodeOptions } from './node-runtime'
import { BASE_FOLDER } from './weights-folder'

/** `model` is `small`, `base`, or a folder that holds the same files as one of them. `small` needs none named. */
export function folderOf(model: string): string | undefined {
  if (model === 'small') return undefined
  if (model === 'base') return BASE_FOLDER
  if (statSync(model, { throwIfNoEntry: false })?.isDirectory()) return model
  throw new Error(`--model is "${model}", which is not small, base or a folder.`)
}

export async function openEngine(
  model: string,
  options: EngineOptions = {},
  home: Omit<NodeOptions, 'modelFolder'> = {},
): Promise<Engine> {
  const modelFolder = folderOf(model)
  // Imported late, so that a run with no readable file never loads the engine.
  const [{ createEngine }, { nodeRuntime }] = await Promise.all([import('../engine'), import('./node-runtime')])
  try {
    const runtime = await nodeRuntime({ ...home, modelFolder })
    return await createEngine(runtime, { ...options, model: runtime.model })
  } catch (cause) {
    throw new Error(`The model "${model}" cannot be loaded: ${(cause as Error).message}`, { cause })
  }
}
