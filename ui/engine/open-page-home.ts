import { transfer, wrap, type Remote } from 'comlink'
import type { Greeting, Home, PageApi, Setup } from './api'
import { startHome } from './start-home'

/** A page that is not there, or that Figma blocks, fires no event. */
const GREETING_TIMEOUT_MS = 30_000
const HEARTBEAT_MS = 1000
/** Beats are counted, not timed, so that a machine waking from sleep does not lose its page. */
const MOST_MISSED_BEATS = 6

/** Starts the engine in a hidden child frame. Resolves to nothing if no page answers at `engineUrl`. */
export async function openPageHome(engineUrl: string, setup: Setup): Promise<Home | undefined> {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-')
  const url = new URL(`#${nonce}`, engineUrl)
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: url.href })
  frame.allow = 'cross-origin-isolated'
  document.body.append(frame)

  const greeting = await awaitGreeting(frame, url.origin, nonce)
  if (greeting?.version !== BUILD.version) {
    frame.remove()
    if (greeting) throw new Error(`The engine page is not version ${BUILD.version}, as the plugin is.`)
    return undefined
  }

  const toPage = new MessageChannel()
  const toWorker = new MessageChannel()
  frame.contentWindow!.postMessage(greeting, url.origin, [toPage.port2])
  const page = wrap<PageApi>(toPage.port1)
  const heartbeat = watchHeartbeat(page)
  const lost = Promise.race([heartbeat.stopped, page.runWorker(transfer(toWorker.port2, [toWorker.port2]))])
  const close = () => {
    heartbeat.end()
    frame.remove()
  }
  return startHome(toWorker.port1, setup, { place: 'page', lost, close })
}

function awaitGreeting(frame: HTMLIFrameElement, origin: string, nonce: string): Promise<Greeting | undefined> {
  const signal = AbortSignal.timeout(GREETING_TIMEOUT_MS)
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

function watchHeartbeat(page: Remote<PageApi>) {
  let timer: ReturnType<typeof setInterval>
  const stopped = new Promise<string>((resolve) => {
    let missed = 0
    timer = setInterval(() => {
      if (missed++ === MOST_MISSED_BEATS) resolve('The engine page stopped answering.')
      void page.ping().then(() => (missed = 0))
    }, HEARTBEAT_MS)
  })
  return { stopped, end: () => clearInterval(timer) }
}
