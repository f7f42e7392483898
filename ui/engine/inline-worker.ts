// The worker inside ui.html: one WASM thread, and every file from the plugin itself.
import type { Endpoint } from 'comlink'
import * as ort from 'onnxruntime-web/wasm'
import { unpack } from '../embedded-files'
import { serveEngine } from './serve-engine'

serveEngine(self as Endpoint, async (_, readPacked) => {
  const readFile = async (path: string) => unpack(await readPacked!(path))
  ort.env.wasm.numThreads = 1
  ort.env.wasm.wasmBinary = await readFile('ort.wasm')
  return { ort, backend: 'wasm', readFile, threads: () => 1, release: () => void (ort.env.wasm.wasmBinary = undefined) }
})
