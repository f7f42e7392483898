import { proxy, wrap, type Endpoint } from 'comlink'
import type { Home, ReadPacked, Setup, WorkerApi } from './api'
import { unlessLost, whenAborted } from './unless-lost'

/** Starts the engine behind `endpoint`, and closes its home if that fails or `signal` ends it first. */
export async function startHome(
  endpoint: Endpoint,
  { place, lost, close }: Pick<Home, 'place' | 'lost' | 'close'>,
  { setup, readPacked, signal }: { setup: Setup; readPacked?: ReadPacked; signal?: AbortSignal },
): Promise<Home> {
  const worker = wrap<WorkerApi>(endpoint)
  try {
    const ended = signal ? Promise.race([lost, whenAborted(signal)]) : lost
    const hardware = await unlessLost(worker.start(setup, readPacked && proxy(readPacked)), ended)
    const engine: Home['engine'] = {
      read: (frame) => worker.read(frame),
      complete: (request, onProgress) => worker.complete(request, proxy(onProgress)),
      cancel: () => worker.cancel(),
      measure: () => worker.measure(),
    }
    return { ...hardware, place, engine, lost: Promise.race([lost, worker.whenLost()]), close }
  } catch (error) {
    close()
    throw error
  }
}
