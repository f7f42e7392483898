import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { FONT_FILES, RESVG_WASM_FILE } from '../draw/font-files'
import { startDrawing } from '../draw/start-drawing'
import type { Runtime } from '../runtime'

const WEIGHTS = fileURLToPath(new URL('../weights', import.meta.url))
const SMALL = 'small/'

/** The engine's home in Node. `modelFolder` holds the files to use in place of `model/weights/small`. */
export async function nodeRuntime({ modelFolder }: { modelFolder?: string } = {}): Promise<Runtime> {
  const [ort] = await Promise.all([import('onnxruntime-web'), startDrawingInNode()])
  // As in the plugin's own frame, and so that a seed gives the same result on any machine.
  ort.env.wasm.numThreads = 1
  return {
    ort,
    backend: 'wasm',
    readFile: (path) =>
      readBytes(
        modelFolder && path.startsWith(SMALL) ? join(modelFolder, path.slice(SMALL.length)) : join(WEIGHTS, path),
      ),
  }
}

/** For tools that draw and need no model. */
export async function startDrawingInNode(): Promise<void> {
  const { resolve } = createRequire(import.meta.url)
  const [wasm, ...fonts] = await Promise.all([RESVG_WASM_FILE, ...FONT_FILES].map((file) => readBytes(resolve(file))))
  await startDrawing(wasm!, fonts)
}

const readBytes = async (path: string) => new Uint8Array(await readFile(path))
