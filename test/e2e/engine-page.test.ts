// The engine's second home, and what may and may not cross the network.
import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { bundle } from '../../scripts/build/bundle'
import { CARD, eventually, layersOf } from './checks'
import { openPlayground, PATIENCE_MS, type Designer } from './open-playground'
import { startMock, type Mock } from './start-mock'
import { startRig, type Rig } from './start-rig'

const options = { timeout: 3 * PATIENCE_MS }
let rig: Rig
let service: Mock

beforeAll(async () => {
  service = await startMock()
  rig = await startRig({ pictureUrl: service.url })
}, PATIENCE_MS)
afterAll(async () => {
  service?.stop()
  await rig?.stop()
})

const FOUR_CORES = `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });`

/** Passes the software adapter off as a real GPU, and lets the test take its devices away. */
const PRETEND_GPU = `
Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false })
{
  const { requestDevice } = GPUAdapter.prototype
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor)
    globalThis.loseDevice = () => device.destroy()
    return device
  }
}
`

async function open(): Promise<Designer> {
  const designer = await openPlayground(rig, { enginePage: true })
  onTestFinished(designer.close)
  await designer.openSvg('Card', CARD)
  return designer
}

/** Changes a file of the engine page for the length of the test. */
async function alter(path: string, change: (bytes: Buffer) => Buffer | string) {
  const file = join(rig.directory, 'engine', path)
  const original = await readFile(file)
  await writeFile(file, change(original))
  onTestFinished(() => writeFile(file, original))
}

const engineWorker = ({ page }: Designer) => page.workers().find((one) => one.url().endsWith('/engine/worker.js'))!

async function keepFirst(designer: Designer) {
  const before = layersOf(await designer.nodes())
  await designer.answers()
  await designer.field.press('Enter')
  await designer.panel.getByTitle('On the canvas now').waitFor()
  expect(layersOf(await designer.nodes())).not.toEqual(before)
}

async function fill({ panel, button }: Designer, kind: string) {
  await panel.getByText(kind, { exact: true }).first().click()
  await button('Fill').click()
}

test('the page refuses a software GPU, sends no design anywhere, and may die mid-request', options, async () => {
  await alter('worker.js', (code) => FOUR_CORES + code)
  const designer = await open()
  await designer.button('Settings').click()
  await designer.panel.getByText('In the engine page, on 2 processor threads (WASM)').waitFor()
  await designer.button('Back').click()
  await fill(designer, 'Image')
  await keepFirst(designer)
  await designer.panel.getByText('Page · WASM').waitFor()

  const sent = designer.requests.filter(({ url }) => !/^(data|blob):/.test(url))
  expect(sent.map(({ url }) => url)).toContainEqual(expect.stringContaining('/engine/weights/'))
  for (const { method, url, body } of sent) {
    const { origin, pathname, search } = new URL(url)
    const isBuilt = existsSync(join(rig.directory, pathname))
    expect({ method, origin, body, isBuilt }).toEqual({ method: 'GET', origin: rig.origin, body: null, isBuilt: true })
    expect(search).toMatch(/^(\?sha256-[\w%]+)?$/)
  }
  expect(service.received).toEqual([])

  const stranger = await startMock()
  onTestFinished(() => void stranger.stop())
  await expect(engineWorker(designer).evaluate((url) => fetch(url), stranger.url)).rejects.toThrow('Failed to fetch')
  expect(stranger.received).toEqual([])

  const enginePage = designer.page.frames().find((frame) => frame.url().includes('/engine/'))!
  // Deferred, because the frame's process goes with it, and could then not answer this call.
  await enginePage.evaluate("void setTimeout(() => (location.href = 'about:blank'))")
  await eventually(() => engineWorker(designer)).toBeUndefined()
  await fill(designer, 'Shape')
  await keepFirst(designer)
  await designer.panel.getByText('Plugin · WASM').waitFor()
  expect(designer.errors).toEqual([])
})

test('on WebGPU a layer is kept, and a lost device costs no request', options, async () => {
  for (const script of ['page.js', 'worker.js']) await alter(script, (code) => PRETEND_GPU + code)
  const designer = await open()
  await designer.button('Settings').click()
  await designer.panel.getByText('WebGPU', { exact: true }).click()
  await designer.button('Back').click()
  await designer.panel.getByText('Page · WebGPU').waitFor()
  // A colour takes few steps of the model, and each step takes a software GPU seconds.
  await designer.page.locator('.canvas text').click()
  await designer.button('Colour').click()
  await keepFirst(designer)
  expect(await designer.panel.getByText('Page · WebGPU').count()).toBe(1)

  await fill(designer, 'Shape')
  // Deferred, because the loss ends the worker, which could then not answer this call.
  await engineWorker(designer).evaluate('void setTimeout(loseDevice, 200)')
  await keepFirst(designer)
  await designer.panel.getByText('Plugin · WASM').waitFor()
})

test('a damaged download is named, and the picture service gets a caption and a size alone', options, async () => {
  await alter('weights/small/decoder.safetensors', (bytes) => bytes.subarray(1))
  const designer = await open()
  const { panel, button } = designer
  await button('Settings').click()
  await panel.getByText('decoder.safetensors failed or was damaged').waitFor()
  await panel.getByLabel(/^Also ask/).check()
  await button('Back').click()

  await designer.instruct('add a photo of a red bicycle')
  await designer.tiles.getByText('Service').first().waitFor()
  await eventually(() => service.received.length).toBeGreaterThan(0)
  for (const body of service.received.splice(0)) {
    expect(Object.keys(JSON.parse(body)).sort()).toEqual(['model', 'n', 'prompt', 'size'])
  }
})

test('the page answers only the frame that opened it, and only with its nonce', options, async () => {
  const page = await rig.browser.newPage()
  onTestFinished(() => page.close())
  await writeFile(join(rig.directory, 'playground/opener.html'), '<iframe></iframe>')
  await page.goto(`${rig.origin}/playground/opener.html`)
  const answered = await page.evaluate(async () => {
    document.body.append(Object.assign(document.createElement('iframe'), { src: '/engine/#secret' }))
    await new Promise((resolve) => addEventListener('message', resolve))
    const knock = (name: string, from: Window, nonce: string) => {
      const { port1, port2 } = new MessageChannel()
      const post = (from as typeof window).eval('(to, data, port) => to.postMessage(data, "*", [port])')
      post(frames[1], { nonce }, port2)
      port1.postMessage({ id: name, type: 'APPLY', path: ['ping'], argumentList: [] })
      return new Promise((resolve) => (port1.onmessage = () => resolve(name)))
    }
    return Promise.race([
      knock('sibling', frames[0]!, 'secret'),
      knock('guess', window, 'x'),
      knock('opener', window, 'secret'),
    ])
  })
  expect(answered).toBe('opener')
})

test('WebGPU gives the logits that WASM gives', options, async () => {
  const { js } = await bundle('test/e2e/logits-worker.ts', { format: 'esm' })
  await writeFile(join(rig.directory, 'engine/logits-worker.js'), js)
  const page = await rig.browser.newPage()
  onTestFinished(() => page.close())
  await page.goto(`${rig.origin}/engine/`)
  const measure = (backend: string) =>
    page.evaluate(
      (backend) =>
        new Promise<{ logits: number[]; dispatches: number }>((resolve, reject) => {
          const worker = new Worker('logits-worker.js', { type: 'module' })
          worker.onmessage = ({ data }) => resolve(data)
          worker.onerror = ({ message }) => reject(new Error(message))
          worker.postMessage(backend)
        }),
      backend,
    )
  const [wasm, webgpu] = [await measure('wasm'), await measure('webgpu')]
  expect([wasm.dispatches, webgpu.dispatches > 0]).toEqual([0, true])
  expect(Math.max(...wasm.logits) - Math.min(...wasm.logits)).toBeGreaterThan(1)
  expect(Math.max(...wasm.logits.map((logit, at) => Math.abs(logit - webgpu.logits[at]!)))).toBeLessThan(1e-3)
})

test('the server is on loopback and serves only the build', async () => {
  await writeFile(join(rig.directory, 'private.txt'), 'private')
  const statusOf = async (path: string) => (await fetch(rig.origin + path)).status
  expect(rig.server.address()).toMatchObject({ address: '127.0.0.1' })
  expect(await statusOf('/plugin/manifest.json')).toBe(200)
  for (const path of ['/private.txt', '/engine/..%2fprivate.txt', '/engine/%2e%2e%5cprivate.txt', '/engine/%']) {
    expect(await statusOf(path)).toBe(404)
  }
})
