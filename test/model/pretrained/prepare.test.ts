import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { diskStore } from '../../../model/cli/disk-store'
import { unpackWeights } from '../../../model/network/safetensors'
import { filesFromFolder, filesFromHub } from '../../../model/pretrained/hub-files'
import { prepare, type Preparation } from '../../../model/pretrained/prepare'
import { keyOf, PreparedCopy } from '../../../model/pretrained/prepared-copy'
import { describeFiles, floats, startHub, toSafetensors, type TinyHub } from './tiny-hub'

// Taller than one block of rows, and of a rank that is no multiple of four.
const [HEIGHT, WIDTH, RANK] = [1100, 512, 5]
const wave = (length: number, pitch: number) =>
  Array.from({ length }, (_, at) => Math.round(64 * Math.sin(at * pitch)) / 64)
const [matrix, up, down] = [wave(HEIGHT * WIDTH, 0.37), wave(HEIGHT * RANK, 1.3), wave(RANK * WIDTH, 2.1)]
const bfloats = Uint16Array.from(new Uint32Array(Float32Array.from(matrix).buffer), (bits) => bits >>> 16)

const files = {
  'tokenizer.json': Buffer.from('{"made":"up"}'),
  'model-1.safetensors': toSafetensors(
    { tuned: { dtype: 'BF16', shape: [HEIGHT, WIDTH], data: bfloats }, plain: floats([2, 2], [127, -63.4, 0, 0]) },
    { format: 'pt' },
  ),
  'model-2.safetensors': toSafetensors({
    norm: { dtype: 'F16', shape: [4], data: Uint16Array.of(0x3c00, 0xc100, 1, 0x7bff) },
  }),
}
const pretrained = describeFiles(files)
const adapter = toSafetensors({ 'tuned.up': floats([HEIGHT, RANK], up), 'tuned.down': floats([RANK, WIDTH], down) })

let folder: string
let hub: TinyHub
let copy: PreparedCopy
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'markupdm-'))
  hub = await startHub(files)
  copy = new PreparedCopy(diskStore(folder), keyOf(pretrained, adapter))
})
afterEach(() => {
  hub.stop()
  rmSync(folder, { recursive: true })
})

const run = (change: Partial<Preparation> = {}) =>
  prepare(copy, { pretrained, adapter, files: filesFromHub(pretrained, hub.url), ...change })

test('shards of each float type become one file, tuned and in 8 bits', async () => {
  const progress: number[] = []
  await run({ onProgress: (done) => progress.push(done) })
  expect([await copy.isWhole(), progress.length > 1, progress.at(-1)]).toEqual([true, true, 1])
  expect(Buffer.from(await copy.read('tokenizer.json'))).toEqual(files['tokenizer.json'])

  const weights = unpackWeights(await copy.read('pretrained.safetensors'))
  expect([...weights.get('norm')!]).toEqual([1, -2.5, 2 ** -24, 65504])
  expect([...weights.get('plain')!]).toEqual([127, -63, 0, 0])
  for (const row of [0, 1023, 1024, HEIGHT - 1]) {
    const exact = matrix.slice(row * WIDTH, (row + 1) * WIDTH).map((value, column) => {
      return up
        .slice(row * RANK, (row + 1) * RANK)
        .reduce((sum, weight, part) => sum + weight * down[part * WIDTH + column]!, value)
    })
    const errors = exact.map((value, column) => Math.abs(value - weights.get('tuned')![row * WIDTH + column]!))
    expect(Math.max(...errors)).toBeLessThan((0.501 * Math.max(...exact.map(Math.abs))) / 127)
  }
})

const flipped = (bytes: Buffer, at: number) => bytes.map((byte, index) => (index === at ? ~byte : byte))

test.each<[string, (response: ServerResponse, bytes: Buffer) => unknown, RegExp]>([
  ['a changed value', (response, bytes) => response.end(flipped(bytes, 9000)), /model-1.* checksum is wrong/],
  ['a changed header', (response, bytes) => response.end(flipped(bytes, 8)), /no safetensors header/],
  ['a sign-in page', (response) => response.end('<!doctype html><title>Sign in</title>'), /damaged/],
  ['a short file', (response, bytes) => response.end(bytes.subarray(0, -1)), /ends early/],
  ['a long file', (response, bytes) => response.end(Buffer.concat([bytes, Buffer.of(0)])), /too long/],
  [
    'a lost connection',
    (response, bytes) => response.write(bytes.subarray(0, 9000), () => response.destroy()),
    /interrupted/,
  ],
  ['a refusal', (response) => response.writeHead(403).end(), /answered 403 for model-1/],
])('%s is named, and leaves nothing', async (_, spoil, message) => {
  hub.send = (response, bytes, name) => (name === 'model-1.safetensors' ? spoil(response, bytes) : response.end(bytes))
  await expect(run()).rejects.toThrow(message)
  expect(readdirSync(folder)).toEqual([])
})

test('a stalled download can be cancelled, and leaves nothing', async () => {
  hub.send = (response, bytes, name) =>
    name === 'tokenizer.json' ? response.end(bytes) : response.write(bytes.subarray(0, -1))
  const cancel = new AbortController()
  const onProgress = () => void setTimeout(() => cancel.abort(), 20)
  await expect(run({ signal: cancel.signal, onProgress })).rejects.toMatchObject({ name: 'AbortError' })
  expect(readdirSync(folder)).toEqual([])
})

test('an adapter of another shape is refused', async () => {
  const other = toSafetensors({ 'plain.up': floats([2, 1], [1, 2]), 'plain.down': floats([1, 3], [1, 2, 3]) })
  await expect(run({ adapter: other })).rejects.toThrow('does not fit plain')
})

test('a new adapter or revision has another key, and clears the old copy and any draft', async () => {
  await run()
  const keys = [
    keyOf(pretrained, adapter),
    keyOf({ ...pretrained, revision: 'b' }, adapter),
    keyOf(pretrained, toSafetensors({})),
  ]
  expect(new Set(keys).size).toBe(3)
  copy = new PreparedCopy(diskStore(folder), keys[2]!)
  writeFileSync(join(folder, `${keys[2]}.pretrained.safetensors.left.tmp`), 'half')
  expect(await copy.isWhole()).toBe(false)
  await run({ adapter: toSafetensors({}) })
  expect(readdirSync(folder).map((name) => name.split('.')[0])).toEqual([keys[2], keys[2], keys[2]])
})

test('a copy that has lost bytes since is not trusted', async () => {
  await run()
  truncateSync(join(folder, `${keyOf(pretrained, adapter)}.pretrained.safetensors`), 600_000)
  expect(await copy.isWhole()).toBe(false)
})

test('a folder gives what the hub gives, and a wrong one is refused at once', async () => {
  await run()
  const downloaded = Buffer.from(await copy.read('pretrained.safetensors'))
  await copy.remove()
  const blobs = new Map(Object.entries(files).map(([name, bytes]) => [name, new Blob([new Uint8Array(bytes)])]))
  const open = () => filesFromFolder(pretrained, (name) => blobs.get(name))
  await run({ files: open() })
  expect(downloaded.equals(await copy.read('pretrained.safetensors'))).toBe(true)

  blobs.set('model-2.safetensors', new Blob(['version https://git-lfs']))
  expect(open).toThrow('model-2.safetensors is not that of made-up/tiny')
  blobs.delete('tokenizer.json')
  expect(open).toThrow('has no tokenizer.json')
})
