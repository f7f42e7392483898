import { proxy, wrap, type Endpoint } from 'comlink'
import type { Home, Setup, WorkerApi } from './api'

/** Starts the engine behind `endpoint`, and closes its home if that fails. */
export async function startHome(
  endpoint: Endpoint,
  setup: Setup,
  { place, lost, close }: Pick<Home, 'place' | 'lost' | 'close'>,
): Promise<Home> {
  const worker = wrap<WorkerApi>(endpoint)
  try {
    const hardware = await unlessLost(worker.start(setup), lost)
    const engine: Home['engine'] = {
      read: (frame) => worker.read(frame),
      complete: (request, onProgress) => worker.complete(request, proxy(onProgress)),
      cancel: () => worker.cancel(),
    }
    return { ...hardware, place, engine, lost: Promise.race([lost, worker.whenLost()]), close }
  } catch (error) {
    close()
    throw error
  }
}

function unlessLost<T>(work: Promise<T>, lost: Promise<string>): Promise<T> {
  return Promise.race([work, lost.then((cause) => Promise.reject(new Error(cause)))])
}
