// The hidden engine page. It takes one port, from the frame that opened it, and then listens to no window.
import { expose } from 'comlink'
import type { Greeting, PageApi } from './api'

const greeting: Greeting = { nonce: location.hash.slice(1), version: BUILD.version }

const api: PageApi = {
  runWorker: (port) =>
    new Promise((resolve) => {
      const worker = new Worker('worker.js', { type: 'module' })
      worker.onerror = (event) => resolve(event.message || 'The engine page could not start its worker.')
      worker.postMessage(null, [port])
    }),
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
