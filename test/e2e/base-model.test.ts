// Getting, using and removing `base`, with a made-up model on a hub of our own.
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { writeFolder } from '../../scripts/build/folder'
import { hubFiles, packageFiles } from '../model/network/tiny-base'
import { startHub, type TinyHub } from '../model/pretrained/tiny-hub'
import { CARD, eventually } from './checks'
import { openPlayground, PATIENCE_MS, type Designer } from './open-playground'
import { startRig, type Rig } from './start-rig'

const options = { timeout: 3 * PATIENCE_MS }
let folder: string
let hub: TinyHub
let rig: Rig

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'markupdm-'))
  await writeFolder(join(folder, 'package'), packageFiles)
  await writeFolder(join(folder, 'hub'), hubFiles)
  hub = await startHub(hubFiles)
  rig = await startRig({ baseModel: join(folder, 'package'), hubUrl: hub.url })
}, PATIENCE_MS)
afterAll(async () => {
  hub?.stop()
  await rig?.stop()
  await rm(folder, { recursive: true })
})

async function open(enginePage = true): Promise<Designer> {
  hub.requests.length = 0
  const designer = await openPlayground(rig, { enginePage })
  onTestFinished(designer.close)
  return designer
}

/** The names of the files that the engine page has stored. */
function stored({ page }: Designer): Promise<string[]> {
  const enginePage = page.frames().find((frame) => frame.url().includes('/engine/'))!
  return enginePage.evaluate(async () => {
    const names: string[] = []
    for await (const folder of (await navigator.storage.getDirectory()).values()) {
      for await (const name of (folder as FileSystemDirectoryHandle).keys()) names.push(name)
    }
    return names
  })
}

test(
  'base is downloaded when asked for, survives a cancel and damage, and is kept until removed',
  options,
  async () => {
    const designer = await open()
    const { page, panel, button } = designer
    const download = button('Download base (1 MB)')
    await designer.openSvg('Card', CARD)
    await button('Get better words with the base model (1 MB)').click()
    expect(hub.requests).toEqual([])

    hub.send = (response, bytes, name) =>
      name === 'tokenizer.json' ? response.end(bytes) : response.write(bytes.subarray(0, -1))
    await download.click()
    await eventually(() => hub.requests).toContain('/cdn/model.safetensors')
    await button('Back').click()
    await designer.instruct('add a circle')
    await button('Settings').click()
    await button('Cancel').click()
    await download.waitFor()
    expect([await stored(designer), await panel.getByRole('alert').count()]).toEqual([[], 0])

    hub.send = (response, bytes) => response.end(Buffer.from(bytes).fill(1, bytes.length - 4))
    await download.click()
    await panel.getByText('its checksum is wrong').waitFor()
    expect(await stored(designer)).toEqual([])

    hub.send = (response, bytes) => response.end(bytes)
    await download.click()
    // What Automatic makes of its timing depends on this machine.
    await panel.getByText(/Here it takes [\d.]+ s/).waitFor()
    await panel.locator('label').getByText('base', { exact: true }).click()
    await panel.getByText('base is in use').waitFor()

    hub.requests.length = 0
    await page.evaluate(() => playground.launch())
    await panel.getByText('base · Page · WASM').waitFor()
    await designer.instruct('add a subtitle')
    await panel.getByText('base · Page · WASM').waitFor()
    expect(hub.requests).toEqual([])
    const engineWorker = page.workers().findLast((worker) => worker.url().endsWith('/engine/worker.js'))!
    await expect(engineWorker.evaluate((url) => fetch(url), hub.url)).rejects.toThrow('Failed to fetch')

    await button('Settings').click()
    await button('Remove base').click()
    await download.waitFor()
    await button('Back').click()
    await panel.getByText('small · Page · WASM').waitFor()
    expect([await stored(designer), hub.requests, designer.errors]).toEqual([[], [], []])
  },
)

test('base comes from a folder too, and Diagnostics times every model', options, async () => {
  const designer = await open()
  const { page, panel, button } = designer
  await button('Settings').click()
  await panel.locator('input[type=file]').setInputFiles(join(folder, 'package'))
  await panel.getByText('The folder has no model.safetensors').waitFor()
  await panel.locator('input[type=file]').setInputFiles(join(folder, 'hub'))
  await button('Remove base').waitFor()
  expect(hub.requests).toEqual([])

  await button('Diagnostics').click()
  await button('Measure').click()
  await button('Stop').waitFor()
  await button('Copy').click()
  await page.context().grantPermissions(['clipboard-read'])
  const report = await page.evaluate(() => navigator.clipboard.readText())
  const timed = [...report.matchAll(/^\| (\S.*?)(?: +\| +[1-9]\d*){4} \|$/gm)].map(([, label]) => label)
  expect(timed).toEqual(['small · Plugin · WASM', 'small · Page · WASM', 'base · Page · WASM'])

  await button('Back').click()
  await button('Back').click()
  await designer.instruct('add a circle')
  expect(designer.errors).toEqual([])
})

test('with no engine page, Settings says how to get base', options, async () => {
  const designer = await open(false)
  await designer.button('Settings').click()
  await designer.panel.getByText(/base is too large .* Run “npm start”/).waitFor()
})
