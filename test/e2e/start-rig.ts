import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { buildLocal } from '../../scripts/build/build-local'
import type { SiteOptions } from '../../scripts/build/build-site'
import { serve } from '../../scripts/serve'
import { findBrowser } from './find-browser'

export type Rig = Awaited<ReturnType<typeof startRig>>

/** A fresh build, its server on a free port, and a browser that has a software WebGPU adapter. */
export async function startRig(options: SiteOptions = {}) {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('No Chromium or Chrome was found. `npm test` installs one, or set CHROME_PATH.')
  const directory = await mkdtemp(join(tmpdir(), 'markupdm-'))
  const { server, origin } = await serve(directory, 0, options)
  const args = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader', '--disable-quic']
  // In place of Playwright's own list, which turns off the partitioned storage that Chromium gives a child frame.
  args.push('--disable-features=HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate')
  const [browser] = await Promise.all([
    chromium.launch({ executablePath, args }),
    buildLocal(directory, origin, options),
  ])
  async function stop() {
    await browser.close()
    server.close().closeAllConnections()
    await rm(directory, { recursive: true })
  }
  return { browser, server, origin, directory, stop }
}
