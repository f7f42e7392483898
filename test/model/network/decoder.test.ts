import { expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { loadDecoder } from '../../../model/network/decoder'

const runtime = await nodeRuntime()
const decoder = await loadDecoder(runtime)
const positions = (length: number, from: number) => Array.from({ length }, (_, index) => [from + ((index * 37) % 900)])
const wanted = [5, 200, 1200, 3000, 7000]

async function alone(all: number[][]): Promise<Float32Array> {
  const after = await decoder.readPrefix(all.slice(0, -1))
  return (await decoder.advance([{ after, positions: all.slice(-1), wanted }]))[0]!.logits
}

const furthest = (a: Float32Array, b: Float32Array) => Math.max(...a.map((value, index) => Math.abs(value - b[index]!)))

test('branches of one batch see the prefix and themselves, and not one another', async () => {
  const [prefix, first, second] = [positions(130, 1), positions(3, 50), positions(6, 700)]
  const after = await decoder.readPrefix(prefix)
  const started = await decoder.advance([first, second].map((own) => ({ after, positions: own.slice(0, 2), wanted })))
  const ended = await decoder.advance(
    [first, second].map((own, index) => ({ after: started[index]!.slot, positions: own.slice(2), wanted })),
  )
  expect(furthest(ended[0]!.logits, ended[1]!.logits)).toBeGreaterThan(0.05)
  expect(furthest(ended[0]!.logits, await alone([...prefix, ...first]))).toBeLessThan(1e-3)
  expect(furthest(ended[1]!.logits, await alone([...prefix, ...second]))).toBeLessThan(1e-3)
})

test('logits are the same to the bit whatever was read before', async () => {
  const document = positions(250, 1)
  await alone(positions(20, 9))
  const cold = await alone(document)
  await alone([...document.slice(0, 150), ...positions(1100, 300)])
  expect(await alone(document)).toEqual(cold)
})

test('a package of a later format is refused by name', async () => {
  const config = { format: 2, width: 8, layers: 1, heads: 1, key_heads: 1 }
  const readFile = async () => new TextEncoder().encode(JSON.stringify(config))
  await expect(loadDecoder({ ...runtime, readFile })).rejects.toThrow('format 2')
})
