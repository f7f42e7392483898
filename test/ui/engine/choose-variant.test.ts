import { expect, test } from 'vitest'
import type { Speed } from '../../../model/measure/speed'
import type { PageInfo, Variant } from '../../../ui/engine/api'
import { chooseVariant } from '../../../ui/engine/choose-variant'
import type { Settings } from '../../../ui/state/settings'

const taking = (first: number, all: number): Speed => ({ start: 0, read: 0, first, all })
const FAILED: Speed = { failure: 'The GPU was lost.' }
const nameOf = ({ model, backend }: Variant) => `${model} ${backend}`

async function choose(
  {
    gpu = false,
    isPrepared = false,
    model = 'auto',
    backend = 'auto',
  }: { gpu?: boolean; isPrepared?: boolean } & Partial<Settings>,
  speeds: Record<string, Speed> = {},
) {
  const info = { backends: gpu ? ['wasm', 'webgpu'] : ['wasm'], base: { isPrepared } } as PageInfo
  const measured: string[] = []
  const chosen = await chooseVariant(info, { model, backend }, async (variants) => {
    measured.push(...variants.map(nameOf))
    return variants.map((variant) => speeds[nameOf(variant)]!)
  })
  expect(measured).toEqual(Object.keys(speeds))
  return nameOf(chosen)
}

test('nothing is measured where there is nothing to choose', async () => {
  expect(await choose({ model: 'base', backend: 'webgpu' })).toBe('small wasm')
  expect(await choose({ isPrepared: true, model: 'small' })).toBe('small wasm')
  expect(await choose({ isPrepared: true, model: 'base' })).toBe('base wasm')
  expect(await choose({ gpu: true, backend: 'webgpu' })).toBe('small webgpu')
})

test.each([
  [taking(100, 400), 'small webgpu'],
  [taking(300, 900), 'small wasm'],
  [FAILED, 'small wasm'],
])('the faster backend is taken: %j on the GPU gives %s', async (onGpu, chosen) => {
  expect(await choose({ gpu: true }, { 'small wasm': taking(200, 600), 'small webgpu': onGpu })).toBe(chosen)
})

test('base is the default only where it is fast enough, but can always be asked for', async () => {
  const slow = { 'base wasm': taking(6000, 9000), 'base webgpu': taking(4000, 5000) }
  const small = { 'small wasm': taking(200, 600), 'small webgpu': FAILED }
  expect(await choose({ isPrepared: true }, { 'base wasm': taking(1900, 4000) })).toBe('base wasm')
  expect(await choose({ isPrepared: true }, { 'base wasm': FAILED })).toBe('small wasm')
  expect(await choose({ isPrepared: true, gpu: true }, { ...slow, ...small })).toBe('small wasm')
  expect(await choose({ isPrepared: true, gpu: true, model: 'base' }, slow)).toBe('base webgpu')
})
