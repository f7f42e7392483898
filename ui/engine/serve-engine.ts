import { expose, releaseProxy, type Endpoint, type Remote } from 'comlink'
import { startDrawing } from '../../model/draw/start-drawing'
import { createEngine } from '../../model/engine'
import { createPictureService } from '../../model/image/picture-service'
import { parseDesign } from '../../model/markup/parse-design'
import type { Engine } from '../../model/request'
import type { Runtime } from '../../model/runtime'
import { FONT_PATHS } from '../font-paths'
import type { Hardware, Setup, WorkerApi } from './api'

/** What differs between the homes. `readFile` takes paths such as `resvg.wasm` and `weights/small/decoder.onnx`. */
export interface Platform extends Runtime {
  threads(): number
  whenLost?(): Promise<string>
}

/** Runs the engine in this worker, and answers the panel on `endpoint`. */
export function serveEngine(endpoint: Endpoint, openPlatform: (setup: Setup) => Promise<Platform>): void {
  let platform: Platform
  let engine: Engine
  let running: AbortController | undefined

  const api: WorkerApi = {
    async start(setup): Promise<Hardware> {
      platform = await openPlatform(setup)
      const { ort, backend, readFile } = platform
      const fonts = Promise.all(FONT_PATHS.map(readFile))
      await startDrawing(...(await Promise.all([readFile('resvg.wasm'), fonts])))
      engine = await createEngine(
        { ort, backend, readFile: (path) => readFile(`weights/${path}`) },
        { pictureService: setup.pictureService && createPictureService(setup.pictureService) },
      )
      return { backend, threads: platform.threads() }
    },
    read: ({ markup, ...beside }) => engine.read(parseDesign(markup), beside),
    async complete(request, onProgress) {
      running = new AbortController()
      try {
        return await engine.complete(request, { onProgress, signal: running.signal })
      } finally {
        // Each callback holds a message channel open.
        ;(onProgress as unknown as Remote<typeof onProgress>)[releaseProxy]()
      }
    },
    cancel: async () => running?.abort(),
    whenLost: () => platform.whenLost?.() ?? new Promise(() => {}),
  }
  expose(api, endpoint)
}
