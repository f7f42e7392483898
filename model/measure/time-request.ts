import type { Design } from '../markup/design'
import type { Engine, Request } from '../request'
import { median } from './median'

/** Milliseconds. `first` and `all` count from the request, with the frame already read. */
export interface Timing {
  read: number
  /** Until the first alternative could be shown. */
  first: number
  /** Until all are ranked. */
  all: number
}

/** Reads a design and completes it, as the panel does on a selection and then a key. */
export async function timeRequest(
  engine: Engine,
  design: Design,
  request: Request,
  { beside, signal }: { beside?: Parameters<Engine['read']>[1]; signal?: AbortSignal } = {},
): Promise<Timing & { alternatives: number }> {
  const selected = performance.now()
  await engine.read(design, beside)
  const asked = performance.now()
  let shown: number | undefined
  const { alternatives } = await engine.complete(request, {
    signal,
    onProgress(progress) {
      if (progress.alternatives.length) shown ??= performance.now()
    },
  })
  const ended = performance.now()
  return {
    read: asked - selected,
    first: (shown ?? ended) - asked,
    all: ended - asked,
    alternatives: alternatives.length,
  }
}

export function medianTiming(timings: Timing[]): Timing {
  const of = (part: keyof Timing) => median(timings.map((timing) => timing[part]))
  return { read: of('read'), first: of('first'), all: of('all') }
}
