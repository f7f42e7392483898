import type { InferenceSession } from 'onnxruntime-web'
import type { Runtime } from '../runtime'
import { unpackWeights } from './safetensors'

/** Opens the graph `<stem>.onnx` with the weights in `<stem>.safetensors`. */
export async function openNetwork(
  runtime: Runtime,
  stem: string,
  backend = runtime.backend,
): Promise<InferenceSession> {
  const [graph, packed] = await Promise.all([runtime.readFile(`${stem}.onnx`), runtime.readFile(`${stem}.safetensors`)])
  try {
    const externalData = [...unpackWeights(packed)].map(([path, values]) => ({
      path,
      data: new Uint8Array(values.buffer),
    }))
    return await runtime.ort.InferenceSession.create(graph, {
      executionProviders: [backend],
      externalData,
      logSeverityLevel: 3,
    })
  } catch (cause) {
    throw new Error(`The model's files "${stem}" cannot be loaded: ${(cause as Error).message}`, { cause })
  }
}
