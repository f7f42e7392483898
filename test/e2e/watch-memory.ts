import { readFile } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import type { Browser } from 'playwright-core'
import { processesOf } from '../bench/memory'

const SAMPLE_MS = 100

/** On Linux: the most megabytes of their own that the pages' renderers held together during `work`, without shared code. */
export async function peakMemoryOf<Result>(browser: Browser, work: () => Promise<Result>) {
  let [peak, last, isWorking] = [0, 0, true]
  async function sample() {
    const processes = await processesOf(browser)
    const sizes = await Promise.all(processes.filter(({ type }) => type === 'renderer').map(({ id }) => sizeOf(id)))
    last = sizes.reduce((sum, size) => sum + size, 0)
    peak = Math.max(peak, last)
  }
  const sampling = (async () => {
    for (; isWorking; await setTimeout(SAMPLE_MS)) await sample()
  })()
  const result = await work().finally(() => (isWorking = false))
  await sampling
  return { result, peak, last }
}

async function sizeOf(process: number): Promise<number> {
  const [status, command] = await Promise.all(
    ['status', 'cmdline'].map((file) => readFile(`/proc/${process}/${file}`, 'utf8').catch(() => '')),
  )
  // The browser draws its own toolbar with one.
  if (command!.includes('--top-chrome-webui')) return 0
  return Number(/RssAnon:\s*(\d+)/.exec(status!)?.[1] ?? 0) / 1000
}
