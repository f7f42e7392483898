import type { GapFinder } from './gaps/gap-finder'
import { surveyGaps } from './gaps/survey-gaps'
import { pictureIn, withPicture, type createPictureDeveloper } from './generate/develop-pictures'
import { prepareJob, type Job } from './generate/prepare-job'
import { writeBatch, type Judges } from './generate/write-batch'
import { PictureServiceError, type PictureService } from './image/picture-service'
import type { Alternative } from './markup/design'
import { createRandom } from './random'
import { createJudge, type Judged } from './rank/create-judge'
import { createInspector } from './rank/inspect'
import { rank } from './rank/rank'
import type { Reading } from './read-design'
import { remember } from './remember'
import type { Engine, Outcome, Request } from './request'
import { encodeDocument } from './tokenizer/encode-document'
import type { Scene } from './tokenizer/scene'

export interface Parts extends Judges {
  develop: ReturnType<typeof createPictureDeveloper>
  findGaps: GapFinder
  pictureService?: PictureService
  /** Whether drawing the candidates has a say in their order. */
  inspect: boolean
}

type Watch = NonNullable<Parameters<Engine['complete']>[1]>

export const MAX_ALTERNATIVES = 32
const MOST_BATCHES = 5
/** How many more are written, at the least, when there are too few or the best has a defect. */
const SPARES = 3

export const prefixOf = (scene: Scene) => encodeDocument(scene).flatMap((part) => part.positions)

const wholeSceneOf = remember((reading: Reading) => reading.sceneOf(reading.design))
const inspectorOf = remember(({ design, beside }: Reading) => createInspector(design, beside))

/** Does ahead of time all that most requests about a design have in common. */
export async function prepare(parts: Parts, reading: Reading): Promise<void> {
  const scene = await wholeSceneOf(reading)
  await parts.decoder.readPrefix(prefixOf(scene))
  await parts.findGaps(scene)
  inspectorOf(reading).prepare()
}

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
  const isAsRead = job.design === reading.design
  const { gaps, focus } = job.view
  const isWhole = isAsRead && !gaps && !focus?.region && !focus?.ids?.length
  const scene = await (isWhole ? wholeSceneOf(reading) : reading.sceneOf(job.design, job.view))
  const slot = await parts.decoder.readPrefix(prefixOf(scene))
  const survey = job.sought && surveyGaps(await parts.findGaps(scene, job.sought.region), job.sought)
  const inspector = isAsRead ? inspectorOf(reading) : createInspector(job.design, { assets: reading.beside.assets })
  const judge = createJudge(job, parts.inspect ? inspector : undefined, survey)
  const pause = createPause()
  const pool: Judged[] = []
  let ranked: Judged[] = []
  let message: string | undefined

  function branchFor(index: number) {
    const variant = job.isOneValue ? index : index + seen.length
    return {
      writing: job.write(scene, variant, survey?.openingAt(variant)),
      random: createRandom(Math.imul(seed, 7919) + index),
      peak: job.isOneValue || !index ? index : undefined,
    }
  }
  /** Only those that would rank are drawn. */
  function rankPool(): Judged[] {
    ranked = withPixels(rank(pool, count, seen, !job.isOneValue), pool, request)
    if (!ranked.some(({ inspect }) => inspect)) return ranked
    for (const own of ranked) own.inspect?.()
    return rankPool()
  }
  // A draft is never shown, since it could be kept.
  const report = (done: number) =>
    onProgress?.({ done, alternatives: ranked.filter(({ finish }) => !finish).map(unscored) })

  for (let batch = 0, first = 0, size = sizeOfFirstBatch(job, request); size > 0 && batch < MOST_BATCHES; batch++) {
    const before = ranked
    const branches = Array.from({ length: size }, (_, index) => branchFor(first + index))
    const doneWith = (open: number) => Math.min(0.95, (0.9 * (first + size - open)) / count)
    for await (const { finished, open } of writeBatch(parts, slot, branches)) {
      for (const { result, likelihood, branch } of finished) {
        if ('message' in result) message ??= result.message
        else if (result.changes.length) {
          const developed = await parts.develop(scene, result.changes, { drafts: true })
          const judged = developed.map((own) => judge({ source: result.source, ...own }, likelihood, first + branch))
          pool.push(...judged.filter(({ changes }) => changes.length))
        }
      }
      if (finished.length && open && onProgress) {
        rankPool()
        report(doneWith(open))
      }
      await pause()
      if (signal?.aborted) return { alternatives: [] }
    }
    // Only pictures that rank are finished. One may then prove to have been seen, which lets another in.
    for (let draft; (draft = rankPool().find(({ finish }) => finish));) {
      Object.assign(draft, { changes: await draft.finish!(), finish: undefined })
    }
    report(doneWith(0))
    first += size
    const isSpent =
      batch > 0 && size >= SPARES && (message ? !pool.length : batch > 1 && ranked.length === before.length)
    size = isSpent ? 0 : sizeOfNextBatch(ranked, first, count)
    if (signal?.aborted) return { alternatives: [] }
  }
  const alternatives = ranked.map(unscored)
  if (!alternatives.length) return { alternatives, message: message ?? job.ifNone }
  return parts.pictureService ? withServicePicture(alternatives, count, parts.pictureService, signal) : { alternatives }
}

/** The likeliest goes alone, so that it is shown soonest. The values of one field all come from one step. */
const sizeOfFirstBatch = ({ isOneValue }: Job, { count, seen = [] }: Request) => (isOneValue ? count + seen.length : 1)

/** One branch for each alternative, and then more only while they are needed. */
function sizeOfNextBatch(ranked: Judged[], written: number, count: number): number {
  if (written < count) return count - written
  if (ranked.length < count) return Math.max(SPARES, 2 * (count - ranked.length))
  return ranked[0]!.isSound ? 0 : SPARES
}

const unscored = ({ changes, label, source }: Judged): Alternative => ({ changes, label, ...(source && { source }) })

/** For a masked `href`, the model's own pixels are always among the alternatives. */
function withPixels(ranked: Judged[], pool: Judged[], { task, count, seen = [] }: Request): Judged[] {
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
