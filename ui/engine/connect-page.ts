import { wrap, type Remote } from 'comlink'
import type { Greeting, PageApi } from './api'
import { whenAborted } from './unless-lost'

/** A page that is not there, or that Figma blocks, fires no event. */
const GREETING_TIMEOUT_MS = 30_000
const HEARTBEAT_MS = 1000
/** Beats are counted, not timed, so that a machine waking from sleep does not lose its page. */
const MOST_MISSED_BEATS = 6
/** A page that is there has greeted by then, unless the network is slow. */
const PROMPT_MS = 500

export interface Page {
  api: Remote<PageApi>
  /** Resolves, with the cause, when the page is closed or stops answering. */
  lost: Promise<string>
}

/** Opens the engine page in a hidden child frame, until `closing`. `page` resolves to nothing if none answers. */
export function connectPage(engineUrl: string, closing: AbortSignal) {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-')
  const url = new URL(`#${nonce}`, engineUrl)
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: url.href })
  frame.allow = 'cross-origin-isolated'
  document.body.append(frame)
  closing.addEventListener('abort', () => frame.remove())

  let hasGreeted = false
  const seemsAbsent = new Promise<void>((resolve) => {
    const check = () => hasGreeted || resolve()
    setTimeout(check, PROMPT_MS)
    // The browser's error page loads too, and at once where nothing listens on a local port.
    frame.onload = () => setTimeout(check, 30)
  })
  const page = awaitGreeting(frame, url.origin, nonce, closing).then((greeting): Page | undefined => {
    if (!greeting) return undefined
    hasGreeted = true
    if (greeting.version !== BUILD.version) {
      throw new Error(`The engine page is not version ${BUILD.version}, as the plugin is.`)
    }
    const { port1, port2 } = new MessageChannel()
    frame.contentWindow!.postMessage(greeting, url.origin, [port2])
    const api = wrap<PageApi>(port1)
    return {
      api,
      lost: Promise.race([watchHeartbeat(api, closing), whenAborted(closing, 'The engine page was closed.')]),
    }
  })
  return { page, seemsAbsent }
}

function awaitGreeting(
  frame: HTMLIFrameElement,
  origin: string,
  nonce: string,
  closing: AbortSignal,
): Promise<Greeting | undefined> {
  const signal = AbortSignal.any([closing, AbortSignal.timeout(GREETING_TIMEOUT_MS)])
  return new Promise((resolve) => {
    const listen = (event: MessageEvent<Greeting | null>) => {
      if (event.source === frame.contentWindow && event.origin === origin && event.data?.nonce === nonce) {
        resolve(event.data)
      }
    }
    addEventListener('message', listen, { signal })
    signal.onabort = () => resolve(undefined)
  })
}

function watchHeartbeat(page: Remote<PageApi>, closing: AbortSignal): Promise<string> {
  return new Promise((resolve) => {
    let missed = 0
    const timer = setInterval(() => {
      if (missed++ === MOST_MISSED_BEATS) resolve('The engine page stopped answering.')
      void page.ping().then(() => (missed = 0))
    }, HEARTBEAT_MS)
    closing.addEventListener('abort', () => clearInterval(timer))
  })
}
