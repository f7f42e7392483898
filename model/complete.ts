import { composeChanges } from './generate/compose-changes'
import { pictureIn, withPicture, type createPictureDeveloper, type Developed } from './generate/develop-pictures'
import { prepareJob, type Job } from './generate/prepare-job'
import { writeBatch, type Judges, type Written } from './generate/write-batch'
import { PictureServiceError, type PictureService } from './image/picture-service'
import type { Alternative, Change } from './markup/design'
import { createRandom } from './random'
import { createInspector } from './rank/inspect'
import { labelOf } from './rank/label'
import { costOf, rank, type Scored } from './rank/rank'
import type { Reading } from './read-design'
import type { Engine, Outcome, Request } from './request'
import { encodeDocument } from './tokenizer/encode-document'
import type { Scene } from './tokenizer/scene'

export interface Parts extends Judges {
  develop: ReturnType<typeof createPictureDeveloper>
  pictureService?: PictureService
  /** Whether drawing the candidates has a say in their order. */
  inspect: boolean
}

type Watch = NonNullable<Parameters<Engine['complete']>[1]>

export const MAX_ALTERNATIVES = 32
/** Batches are written until there are enough distinct alternatives, but no more than this. */
const BATCHES = 3
const POOR_PICTURE_COST = 2.5

export const prefixOf = (scene: Scene) => encodeDocument(scene).flatMap((part) => part.positions)

/** Answers one request: writes spans, develops their pictures, and ranks them. */
export async function complete(
  parts: Parts,
  reading: Reading,
  request: Request,
  { onProgress, signal }: Watch,
): Promise<Outcome> {
  const { task, count, seed, seen = [] } = request
  if (!(Number.isInteger(count) && count >= 1 && count <= MAX_ALTERNATIVES)) {
    throw new Error(`The number of alternatives must be from 1 to ${MAX_ALTERNATIVES}.`)
  }
  const job = prepareJob(reading.design, task)
  const scene = await reading.sceneOf(job.design, job.view)
  const slot = await parts.decoder.readPrefix(prefixOf(scene))
  const inspect = createInspector(job.design, job.earlier.length ? { assets: reading.beside.assets } : reading.beside)
  const pool: Scored[] = []
  const best = () => withPixels(rank(pool, count, seen, !job.isOneValue), pool, request)
  const pause = createPause()
  let message: string | undefined

  function score({ changes, source, fit }: Developed, { likelihood }: Written<unknown>, variant: number): Scored {
    // An edit's first variant is its most literal reading, and one value's variants are already in order.
    const isEdit = task.kind === 'instruct' && !source && !changes.some(isNewFigure(job))
    const merit =
      job.isOneValue || isEdit ? -1000 * variant : likelihood - (parts.inspect ? costOf(inspect(changes)) : 0)
    return {
      changes: composeChanges(job.earlier, changes),
      label: labelOf(changes),
      source,
      score: merit - POOR_PICTURE_COST * (1 - fit),
    }
  }

  // Some to spare, since ranking can only choose among what was written.
  const size = job.isOneValue ? count + seen.length : count + 4
  for (let batch = 0; batch < BATCHES && best().length < count && !(message && !pool.length); batch++) {
    const first = batch * size
    const branches = Array.from({ length: size }, (_, index) => ({
      writing: job.write(scene, first + index + (job.isOneValue ? 0 : seen.length)),
      random: createRandom(Math.imul(seed, 7919) + first + index),
      peak: job.isOneValue ? first + index : first + index === 0 ? 0 : undefined,
    }))
    for await (const { finished, open } of writeBatch(parts, slot, branches)) {
      for (const written of finished) {
        const { result } = written
        if ('message' in result) message ??= result.message
        else {
          const developed = await parts.develop(scene, result.changes)
          pool.push(
            ...developed
              .map((own) => score(own, written, first + written.branch))
              .filter(({ changes }) => changes.length),
          )
        }
      }
      if (finished.length)
        onProgress?.({ done: batch ? 0.95 : 0.9 * (1 - open / size), alternatives: best().map(unscored) })
      await pause()
      if (signal?.aborted) return { alternatives: [] }
    }
  }
  const alternatives = best().map(unscored)
  if (!alternatives.length) return { alternatives, message: message ?? job.ifNone }
  return parts.pictureService ? withServicePicture(alternatives, count, parts.pictureService, signal) : { alternatives }
}

const unscored = ({ score, source, ...alternative }: Scored): Alternative =>
  source ? { ...alternative, source } : alternative

/** A new background is a recolouring, not something to place. */
const isNewFigure =
  ({ design }: Job) =>
  (change: Change) =>
    change.type === 'add' &&
    (change.element.kind === 'text' || change.element.width < design.width || change.element.height < design.height)

/** For a masked `href`, the model's own pixels are always among the alternatives. */
function withPixels(ranked: Scored[], pool: Scored[], { task, count, seen = [] }: Request): Scored[] {
  if (task.kind !== 'fill' || ranked.some(({ source }) => source === 'pixels')) return ranked
  const pixels = rank(
    pool.filter(({ source }) => source === 'pixels'),
    1,
    seen,
    false,
  )
  return [...ranked.slice(0, count - pixels.length), ...pixels]
}

/** Has the user's service draw the best picture's caption, and offers that first. */
async function withServicePicture(
  alternatives: Alternative[],
  count: number,
  service: PictureService,
  signal?: AbortSignal,
): Promise<Outcome> {
  const model = alternatives.find(({ source }) => source)
  if (!model) return { alternatives }
  const index = model.changes.findLastIndex(pictureIn)
  try {
    const picture = await service.draw(pictureIn(model.changes[index]!)!, signal)
    const drawn: Alternative = { ...model, source: 'service', changes: withPicture(model.changes, index, picture) }
    const spare =
      alternatives.length < count
        ? undefined
        : (alternatives.findLast(({ source }) => source !== 'pixels') ?? alternatives.at(-1))
    return { alternatives: [drawn, ...alternatives.filter((other) => other !== spare)] }
  } catch (error) {
    if (signal?.aborted) return { alternatives: [] }
    if (!(error instanceof PictureServiceError)) throw error
    return { alternatives, message: error.message }
  }
}

/** Lets messages such as a cancellation in, now and then. A timer at every step would cost more than the step. */
function createPause(): () => Promise<void> {
  let last = performance.now()
  return async () => {
    if (performance.now() - last < 40) return
    await new Promise((resolve) => setTimeout(resolve))
    last = performance.now()
  }
}
