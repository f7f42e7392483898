import { readFileSync } from 'node:fs'
import type { Browser } from 'playwright-core'

/** In megabytes. */
export const MEMORY_TARGETS = { small: 400, base: 1200 }

export async function processesOf(browser: Browser) {
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  await session.detach()
  return processInfo
}

/** The most memory that any page's process has held, in words. Only Linux keeps that figure where it can be read. */
export async function describePeakMemory(browser: Browser): Promise<string> {
  if (process.platform !== 'linux') return 'unmeasured on this system'
  const pages = (await processesOf(browser)).filter(({ type }) => type === 'renderer')
  const peaks = pages.map(({ id }) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]))
  return `${Math.round((Math.max(...peaks) * 1024) / 1e6)} MB`
}
