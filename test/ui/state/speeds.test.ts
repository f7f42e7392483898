import { signal } from '@preact/signals'
import { expect, test } from 'vitest'
import type { PageInfo, Variant } from '../../../ui/engine/api'
import { parseSettings } from '../../../ui/state/settings'
import { Speeds } from '../../../ui/state/speeds'

const wasm: Variant = { model: 'base', backend: 'wasm' }
const webgpu: Variant = { model: 'base', backend: 'webgpu' }
const timed = { start: 1, read: 2, first: 3, all: 4 }
const failed = { failure: 'No.' }

function open() {
  const info = signal<PageInfo | undefined>({ backends: ['wasm', 'webgpu'], hardware: 'two threads', edition: 'a' })
  const settings = signal(parseSettings(undefined, undefined))
  const store = (change: object) => void (settings.value = parseSettings({ ...settings.value, ...change }, undefined))
  return { info, speeds: new Speeds({ info }, settings, store) }
}

test.each([{ edition: 'b' }, { hardware: 'a new GPU' }])('speeds are stored, and hold until %j', (change) => {
  const { info, speeds } = open()
  speeds.remember([wasm, webgpu], [timed, failed])
  expect([speeds.of(wasm), speeds.of(webgpu)]).toEqual([timed, failed])
  info.value = { ...info.value!, ...change }
  expect(speeds.of(wasm)).toBeUndefined()
})

test('a model that failed everywhere is tried again, unless it was too slow', () => {
  const { speeds } = open()
  speeds.remember([wasm, webgpu], [failed, failed])
  expect(speeds.of(wasm)).toBeUndefined()
  speeds.remember([wasm], [{ ...failed, isTooSlow: true }])
  expect(speeds.of(wasm)).toMatchObject(failed)
})
