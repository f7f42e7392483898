import { complete, prepare, type Parts } from './complete'
import { loadGapFinder } from './gaps/gap-finder'
import { createPictureDeveloper } from './generate/develop-pictures'
import { DEFAULT_MIX, type Mix } from './generate/weigh'
import { loadImageTokenizer } from './image/image-tokenizer'
import type { PictureService } from './image/picture-service'
import type { Topic } from './network/config'
import type { Decoder } from './network/decoder'
import { loadModel, type ModelName } from './network/load-model'
import { startReading, type Reading } from './read-design'
import type { Engine } from './request'
import type { Runtime } from './runtime'
import { loadScorer } from './spatial/scorer'

export interface EngineOptions {
  model?: ModelName
  pictureService?: PictureService
  /** For measuring what each part adds. */
  parts?: {
    mix?: Mix
    inspect?: boolean
    /** What `base` chooses, beside words. */
    writes?: Topic[]
    /** Stands between the engine and its decoder, to record what is asked of it. */
    tap?: (decoder: Decoder) => Decoder
  }
}

/** The engine that the panel, the command line and evaluation all run. It knows nothing of Figma or the DOM. */
export async function createEngine(
  runtime: Runtime,
  { model = 'small', pictureService, parts: chosen }: EngineOptions = {},
): Promise<Engine> {
  const { decoder, words } = await loadModel(runtime, model, chosen?.writes)
  const tokenizer = await loadImageTokenizer(runtime)
  const parts: Parts = {
    decoder: chosen?.tap?.(decoder) ?? decoder,
    scorer: await loadScorer(runtime),
    findGaps: await loadGapFinder(runtime),
    develop: createPictureDeveloper(runtime, tokenizer),
    mix: chosen?.mix ?? DEFAULT_MIX,
    inspect: chosen?.inspect ?? true,
    pictureService,
  }
  let reading: Reading | undefined

  // There is one cache, so calls take turns.
  let queue: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work)
    queue = result.catch(() => undefined)
    return result
  }

  return {
    read: (design, beside = {}) =>
      inTurn(async () => {
        reading = startReading(design, beside, words, tokenizer)
        await prepare(parts, reading)
        await decoder.readAhead?.()
        return reading.warnings
      }),
    complete: (request, watch = {}) =>
      inTurn(async () => {
        if (!reading) throw new Error('No design has been read.')
        return watch.signal?.aborted ? { alternatives: [] } : complete(parts, reading, request, watch)
      }),
  }
}
