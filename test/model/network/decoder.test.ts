import { expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { loadDecoder } from '../../../model/network/decoder'

const runtime = await nodeRuntime()
const decoder = await loadDecoder(runtime)
const exact = await loadDecoder(runtime, 'small', 'floats')
const positions = (length: number, from: number) => Array.from({ length }, (_, index) => [from + ((index * 37) % 900)])
const wanted = [5, 200, 1200, 3000, 7000]

async function alone(all: number[][], model = exact): Promise<Float32Array> {
  const after = await model.readPrefix(all.slice(0, -1))
  return (await model.advance([{ after, positions: all.slice(-1), wanted }]))[0]!.logits
}

const furthest = (a: Float32Array, b: Float32Array) => Math.max(...a.map((value, index) => Math.abs(value - b[index]!)))

test('branches of one batch see the prefix and themselves, and not one another', async () => {
  const [prefix, first, second] = [positions(130, 1), positions(3, 50), positions(6, 700)]
  const after = await exact.readPrefix(prefix)
  const started = await exact.advance([first, second].map((own) => ({ after, positions: own.slice(0, 2), wanted })))
  const ended = await exact.advance(
    [first, second].map((own, index) => ({ after: started[index]!.slot, positions: own.slice(2), wanted })),
  )
  expect(furthest(ended[0]!.logits, ended[1]!.logits)).toBeGreaterThan(0.05)
  expect(furthest(ended[0]!.logits, await alone([...prefix, ...first]))).toBeLessThan(1e-3)
  expect(furthest(ended[1]!.logits, await alone([...prefix, ...second]))).toBeLessThan(1e-3)
})

test('logits are the same to the bit whatever was read before', async () => {
  const document = positions(250, 1)
  await alone(positions(20, 9), decoder)
  const cold = await alone(document, decoder)
  await alone([...document.slice(0, 150), ...positions(1100, 300)], decoder)
  expect(await alone(document, decoder)).toEqual(cold)
})

test('a branch that repeats an earlier one, in part or whole, gets the same logits', async () => {
  const [prefix, own] = [positions(40, 1), positions(5, 50)]
  const after = await exact.readPrefix(prefix)
  const read = async (length: number) =>
    (await exact.advance([{ after, positions: own.slice(0, length), wanted }]))[0]!.logits
  const [first, longer, again] = [await read(3), await read(5), await read(3)]
  expect(furthest(first, again)).toBeLessThan(1e-3)
  expect(furthest(longer, await alone([...prefix, ...own]))).toBeLessThan(1e-3)
})

test('8-bit arithmetic stays close to floats', async () => {
  const document = positions(100, 1)
  const apart = furthest(await alone(document, decoder), await alone(document))
  expect(apart).toBeGreaterThan(0)
  expect(apart).toBeLessThan(0.3)
})

test('a package of format 1, which has no rotary frequencies, gives the same logits', async () => {
  async function readFile(path: string): Promise<Uint8Array> {
    const file = Buffer.from(await runtime.readFile(path))
    if (path.endsWith('config.json')) return Buffer.from(JSON.stringify({ ...JSON.parse(String(file)), format: 1 }))
    file.write('"not_in_here"', file.indexOf('"frequencies"'))
    return new Uint8Array(file)
  }
  const earlier = await loadDecoder({ ...runtime, readFile }, 'small', 'floats')
  expect(furthest(await alone(positions(100, 1), earlier), await alone(positions(100, 1)))).toBeLessThan(1e-3)
})

test('a package of a later format is refused by name', async () => {
  const config = { format: 3, width: 8, layers: 1, heads: 1, key_heads: 1 }
  const readFile = async () => new TextEncoder().encode(JSON.stringify(config))
  await expect(loadDecoder({ ...runtime, readFile })).rejects.toThrow('format 3')
})
