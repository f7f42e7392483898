// The hidden engine page. It takes one port, from the frame that opened it, and then listens to no window.
import { expose, proxy, wrap } from 'comlink'
import type { Greeting, PageApi, PreparerApi } from './api'
import { describePage } from './describe-page'
import { BASE_PLACE, openStoredBase } from './stored-base'
import { unlessLost } from './unless-lost'

const greeting: Greeting = { nonce: location.hash.slice(1), version: BUILD.version }
const engines = new Map<number, Worker>()
let preparer: PreparerApi | undefined

function startWorker(script: string) {
  const worker = new Worker(script, { type: 'module' })
  const lost = new Promise<string>((resolve) => {
    worker.onerror = (event) => resolve(event.message || 'The engine page could not start its worker.')
  })
  return { worker, lost }
}

const api: PageApi = {
  describe: describePage,
  runWorker(port, id) {
    const { worker, lost } = startWorker('worker.js')
    engines.set(id, worker)
    worker.postMessage(null, [port])
    return lost
  },
  stopWorker(id) {
    engines.get(id)?.terminate()
    engines.delete(id)
  },
  async prepareBase(files, onProgress) {
    const { worker, lost } = startWorker('prepare.js')
    preparer = wrap<PreparerApi>(worker)
    const relay = proxy((done: number) => void onProgress(done))
    await unlessLost(preparer.prepareBase(files, relay), lost).finally(() => worker.terminate())
  },
  cancelBase: async () => void preparer?.cancelBase(),
  removeBase: async () => navigator.locks.request(BASE_PLACE, async () => (await openStoredBase()).remove()),
  ping() {},
}

function acceptPanel({ source, data, ports: [port] }: MessageEvent<Partial<Greeting> | null>) {
  if (source !== parent || data?.nonce !== greeting.nonce || !port) return
  removeEventListener('message', acceptPanel)
  expose(api, port)
}

if (parent !== window && greeting.nonce) {
  addEventListener('message', acceptPanel)
  // The panel's origin is opaque, so it cannot be named. The greeting holds only what the panel itself sent.
  parent.postMessage(greeting, '*')
}
