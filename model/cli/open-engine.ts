import { statSync } from 'node:fs'
import type { EngineOptions } from '../engine'
import type { Engine } from '../request'

/** `model` is `small`, or a folder that holds the same files as `model/weights/small`. */
export async function openEngine(model: string, options: EngineOptions = {}): Promise<Engine> {
  if (model === 'base') throw new Error('The base model is not available yet. Use --model small.')
  const modelFolder = model === 'small' ? undefined : model
  if (modelFolder !== undefined && !statSync(modelFolder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`--model is "${model}", which is not small, base or a folder.`)
  }
  // Imported late, so that a run with no readable file never loads the engine.
  const [{ createEngine }, { nodeRuntime }] = await Promise.all([import('../engine'), import('./node-runtime')])
  try {
    return await createEngine(await nodeRuntime({ modelFolder }), options)
  } catch (cause) {
    throw new Error(`The model "${model}" cannot be loaded: ${(cause as Error).message}`, { cause })
  }
}
