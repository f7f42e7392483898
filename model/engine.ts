import { complete, prefixOf, type Parts } from './complete'
import { createPictureDeveloper } from './generate/develop-pictures'
import { DEFAULT_MIX, type Mix } from './generate/weigh'
import { loadImageTokenizer } from './image/image-tokenizer'
import type { PictureService } from './image/picture-service'
import { loadDecoder } from './network/decoder'
import { startReading, type Reading } from './read-design'
import type { Engine } from './request'
import type { Runtime } from './runtime'
import { backdropFor } from './spatial/backdrop'
import { loadScorer } from './spatial/scorer'
import { readWords } from './tokenizer/words'

export interface EngineOptions {
  model?: 'small'
  pictureService?: PictureService
  /** For measuring what each part adds. */
  parts?: { mix?: Mix; inspect?: boolean }
}

/** The engine that the panel, the command line and evaluation all run. It knows nothing of Figma or the DOM. */
export async function createEngine(
  runtime: Runtime,
  { model = 'small', pictureService, parts: chosen }: EngineOptions = {},
): Promise<Engine> {
  const words = readWords(new TextDecoder().decode(await runtime.readFile(`${model}/vocabulary.json`)))
  const tokenizer = await loadImageTokenizer(runtime)
  const parts: Parts = {
    decoder: await loadDecoder(runtime, model),
    scorer: await loadScorer(runtime, model),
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
        await parts.decoder.readPrefix(prefixOf(await reading.sceneOf(design)))
        backdropFor(design, '', beside.assets)
        return reading.warnings
      }),
    complete: (request, watch = {}) =>
      inTurn(async () => {
        if (!reading) throw new Error('No design has been read.')
        return watch.signal?.aborted ? { alternatives: [] } : complete(parts, reading, request, watch)
      }),
  }
}
