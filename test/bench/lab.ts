import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { chromium } from 'playwright-core'
import type { Runtime } from '../../model/runtime'
import { bundle } from '../../scripts/build/bundle'
import { findBrowser } from '../e2e/find-browser'

export type Lab = Awaited<ReturnType<typeof openLab>>
/** By the path at which each is served: its bytes, or where it is on disk. */
export type Files = Record<string, Uint8Array | string>

const WEIGHTS = 'weights/'
/** A page can reach nothing but its own server, and may start threads. */
const HEADERS = {
  'Content-Security-Policy': "default-src 'self' blob: data: 'unsafe-eval' 'unsafe-inline'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
}
const MEDIA_TYPES: Record<string, string> = { html: 'text/html', mjs: 'text/javascript', wasm: 'application/wasm' }

export async function inLab<Result>(work: (lab: Lab) => Promise<Result>, args: string[] = []): Promise<Result> {
  const lab = await openLab(args)
  try {
    return await work(lab)
  } finally {
    await lab.close()
  }
}

/** One Chromium and a loopback server, for modules that measure themselves. */
async function openLab(args: string[]) {
  const executablePath = findBrowser()
  if (!executablePath) throw new Error('No Chromium or Chrome was found. Install one, or set CHROME_PATH.')
  const files: Files = { 'index.html': Buffer.from('<!doctype html><link rel="icon" href="data:,">') }
  let readWeights: Runtime['readFile'] | undefined
  async function read(path: string): Promise<Uint8Array | undefined> {
    if (path.startsWith(WEIGHTS)) return readWeights?.(path.slice(WEIGHTS.length))
    const file = Object.hasOwn(files, path) ? files[path] : undefined
    return typeof file === 'string' ? readFile(file) : file
  }
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost')
    const bytes = await read(pathname.slice(1)).catch(() => undefined)
    const type = MEDIA_TYPES[pathname.split('.').at(-1)!] ?? 'application/octet-stream'
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': type, ...HEADERS }).end(bytes)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const browser = await chromium.launch({ executablePath, args })

  return {
    browser,
    serve: (more: Files) => void Object.assign(files, more),
    serveWeights: (reader: Runtime['readFile']) => void (readWeights = reader),
    /** Runs a module in a page of its own, and gives its exports, which must take and return plain data. */
    async open<Exports extends object>(entry: string, alias: Record<string, string> = {}): Promise<Exports> {
      const module = `${Object.keys(files).length}.mjs`
      files[module] = Buffer.from((await bundle(entry, { format: 'esm', alias })).js)
      const page = await browser.newPage()
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`)
      const names = await page.evaluate<string[]>(`import('./${module}').then((all) => Object.keys(self.lab = all))`)
      const call = (name: string, values: unknown[]) => page.evaluate(`lab.${name}(...${JSON.stringify(values)})`)
      return Object.fromEntries(names.map((name) => [name, (...values: unknown[]) => call(name, values)])) as Exports
    },
    async close() {
      await browser.close()
      server.close()
    },
  }
}
