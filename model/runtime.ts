import type * as Ort from 'onnxruntime-web'

/** What a home gives the engine: its build of onnxruntime-web, and the files of a model package. */
export interface Runtime {
  ort: Pick<typeof Ort, 'InferenceSession' | 'Tensor'>
  backend: 'wasm' | 'webgpu'
  /** Reads a file by its path under `model/weights`, such as `small/config.json` or `image/encoder.onnx`. */
  readFile(path: string): Promise<Uint8Array>
}
