import { expose, releaseProxy, type Endpoint, type Remote } from 'comlink'
import { startDrawing } from '../../model/draw/start-drawing'
import { createEngine } from '../../model/engine'
import { createPictureService } from '../../model/image/picture-service'
import { parseDesign } from '../../model/markup/parse-design'
import { measureEngine } from '../../model/measure/measure-engine'
import type { Engine } from '../../model/request'
import type { Runtime } from '../../model/runtime'
import { FONT_PATHS } from '../font-paths'
import { PLAIN, type Hardware, type ReadPacked, type Variant, type WorkerApi } from './api'

/** What differs between the homes. `readFile` takes paths such as `resvg.wasm` and `weights/small/config.json`. */
export interface Platform extends Runtime {
  threads(): number
  /** Lets go of what only the start needed. */
  release?(): void
  whenLost?(): Promise<string>
}

/** Runs the engine in this worker, and answers the panel on `endpoint`. */
export function serveEngine(
  endpoint: Endpoint,
  openPlatform: (variant: Variant, readPacked?: ReadPacked) => Promise<Platform>,
): void {
  let platform: Platform
  let engine: Engine
  let running: AbortController | undefined

  const api: WorkerApi = {
    async start({ pictureService, ...chosen }, readPacked): Promise<Hardware> {
      const variant = { ...PLAIN, ...chosen }
      platform = await openPlatform(variant, readPacked)
      const { ort, backend, readFile } = platform
      const fonts = Promise.all(FONT_PATHS.map(readFile))
      await startDrawing(...(await Promise.all([readFile('resvg.wasm'), fonts])))
      engine = await createEngine(
        { ort, backend, readFile: (path) => readFile(`weights/${path}`) },
        { model: variant.model, pictureService: pictureService && createPictureService(pictureService) },
      )
      platform.release?.()
      return { ...variant, threads: platform.threads() }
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
    measure: () => measureEngine(engine),
    whenLost: () => platform.whenLost?.() ?? new Promise(() => {}),
  }
  expose(api, endpoint)
}
