import { transfer } from 'comlink'
import type { Home, Setup } from './api'
import type { Page } from './connect-page'
import { startHome } from './start-home'

let workers = 0

/** Starts an engine in a worker of the engine page. */
export function openPageHome({ api, lost }: Page, setup: Setup, signal: AbortSignal): Promise<Home> {
  const id = ++workers
  const { port1, port2 } = new MessageChannel()
  const failed = api.runWorker(transfer(port2, [port2]), id)
  const close = () => void api.stopWorker(id)
  return startHome(port1, { place: 'page', lost: Promise.race([lost, failed]), close }, { setup, signal })
}
