import type { Speed } from '../../model/measure/speed'
import { messageOf } from '../message-of'
import type { Home } from './api'
import { unlessLost, whenAborted } from './unless-lost'

const LIMIT_SECONDS = 60
const TOO_SLOW = `It took more than ${LIMIT_SECONDS} seconds.`

/** Opens a home, times it and closes it. Rejects only if `signal` ends that. */
export async function measureHome(open: () => Promise<Home>, signal: AbortSignal): Promise<Speed> {
  let home: Home | undefined
  try {
    const began = performance.now()
    home = await open()
    const start = performance.now() - began
    const late = whenAborted(AbortSignal.timeout(1000 * LIMIT_SECONDS), TOO_SLOW)
    return { start, ...(await unlessLost(home.engine.measure(), Promise.race([home.lost, late, whenAborted(signal)]))) }
  } catch (error) {
    signal.throwIfAborted()
    const failure = messageOf(error)
    return { failure, isTooSlow: failure === TOO_SLOW }
  } finally {
    home?.close()
  }
}
