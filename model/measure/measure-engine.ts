import type { Engine } from '../request'
import { sampleFrame } from './sample-frame'
import { medianTiming, timeRequest, type Timing } from './time-request'

const ROUNDS = 3
/** No round begins after this long, since a slow engine is plain from one. */
const PATIENCE_MS = 8000

/** The median time that eight alternatives of a missing text take on the sample frame, after one round to warm up. */
export async function measureEngine(engine: Engine, signal?: AbortSignal): Promise<Timing> {
  const time = async (round: number, count: number) => {
    const request = { task: { kind: 'add', element: 'text' }, count, seed: round } as const
    const timing = await timeRequest(engine, sampleFrame(round), request, { signal })
    signal?.throwIfAborted()
    if (!timing.alternatives) throw new Error('The model proposed nothing for the sample frame.')
    return timing
  }
  const start = performance.now()
  await time(0, 1)
  const timings: Timing[] = []
  do timings.push(await time(timings.length + 1, 8))
  while (timings.length < ROUNDS && performance.now() - start < PATIENCE_MS)
  return medianTiming(timings)
}
