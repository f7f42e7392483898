import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { preparePackage } from '../../../model/cli/prepare-package'
import { writeFolder } from '../../../scripts/build/folder'
import { describeFiles, floats, startHub, toSafetensors, type TinyHub } from '../pretrained/tiny-hub'

const files = {
  'tokenizer.json': Buffer.from('{}'),
  'model.safetensors': toSafetensors({ matrix: floats([1, 2], [1, 2]) }),
}
const pretrained = describeFiles(files)

let root: string
let hub: TinyHub
beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'markupdm-'))
  hub = await startHub(files)
  vi.stubEnv('HF_ENDPOINT', `${hub.url}/`)
  vi.stubEnv('HF_HUB_CACHE', join(root, 'hub'))
  vi.stubEnv('MARKUPDM_CACHE', join(root, 'cache'))
})
afterEach(() => {
  vi.unstubAllEnvs()
  hub.stop()
  rmSync(root, { recursive: true })
})

/** Prepares a package whose adapter holds `value`, and returns what the user is told. */
async function prepare(name: string, value: number, pretrainedFolder?: string): Promise<string> {
  await writeFolder(join(root, name), { 'adapter.safetensors': toSafetensors({ own: floats([1], [value]) }) })
  let told = ''
  const stderr = { write: (text: string) => (told += text) }
  const copy = await preparePackage(join(root, name), pretrained, { pretrainedFolder, stderr })
  expect(await copy.isWhole()).toBe(true)
  return told
}

test('each package is downloaded once, and again when its adapter changes', async () => {
  expect(await prepare('a', 1)).toMatch(/^Downloading made-up\/tiny \(1 MB\)/)
  await prepare('b', 2)
  hub.requests.length = 0
  expect([await prepare('a', 1), await prepare('b', 2), hub.requests]).toEqual(['', '', []])
  expect(await prepare('a', 3)).toMatch(/^Downloading/)
  const models = join(root, 'cache/models')
  expect(readdirSync(models).map((place) => readdirSync(join(models, place)).length)).toEqual([3, 3])
})

test("a named folder, or the hub's own cache, saves the download", async () => {
  mkdirSync(join(root, 'own'))
  await expect(prepare('a', 1, join(root, 'own'))).rejects.toThrow('has no tokenizer.json')
  await writeFolder(join(root, 'own'), files)
  await prepare('a', 1, join(root, 'own'))
  await writeFolder(join(root, 'hub/models--made-up--tiny/snapshots', pretrained.revision), files)
  await prepare('b', 1)
  expect(hub.requests).toEqual([])
})

test('two runs at once both get the model', async () => {
  await prepare('a', 1)
  await Promise.all([prepare('a', 2), prepare('a', 2)])
})

test('a hub that is not there is named', async () => {
  hub.stop()
  await expect(prepare('a', 1)).rejects.toThrow(/localhost:\d+ cannot be reached/)
})
