// The keys and values of every slot, laid out as decoder-graph.ts takes them.
import type { Tensor } from 'onnxruntime-web'
import type { Runtime } from '../runtime'
import type { Config } from './config'

export interface Cache {
  /** The inputs for a step that follows the first `past` slots, and how many slots they have, padding included. */
  feed(past: number): { feeds: Record<string, Tensor>; length: number }
  /** Takes in that step's outputs. */
  keep(outputs: Readonly<Record<string, Tensor>>, past: number): void
}

/** Slots are padded to this, so that the cache is seldom laid out anew. */
const PADDING = 32

/** Each tensor is `runs` runs, and each slot takes `cell` numbers of every run. */
export function cacheTensorsOf({ layers, width, heads, key_heads: keyHeads }: Config) {
  const size = width / heads
  return Array.from({ length: layers }, (_, layer) => [
    { name: `keys_${layer}`, runs: keyHeads * size, cell: 1, dims: (slots: number) => [1, keyHeads, size, slots] },
    { name: `values_${layer}`, runs: keyHeads, cell: size, dims: (slots: number) => [1, keyHeads, slots, size] },
  ]).flat()
}

/** For WASM, which can keep nothing from one step to the next. */
export function createHostCache({ Tensor }: Runtime['ort'], config: Config): Cache {
  const tensors = cacheTensorsOf(config).map((tensor) => ({ ...tensor, store: new Float32Array() }))
  let length = 0
  let feeds: Record<string, Tensor> = {}

  function fit(slots: number): void {
    const [before, after] = [length, Math.ceil(slots / PADDING) * PADDING]
    if (before === after) return
    length = after
    feeds = {}
    for (const tensor of tensors) {
      const { name, runs, cell, dims } = tensor
      if (tensor.store.length < runs * after * cell) {
        const larger = new Float32Array(runs * (after + 8 * PADDING) * cell)
        larger.set(tensor.store)
        tensor.store = larger
      }
      for (let step = 0; step < runs; step++) {
        const run = after > before ? runs - 1 - step : step
        tensor.store.copyWithin(
          run * after * cell,
          run * before * cell,
          (run * before + Math.min(before, after)) * cell,
        )
      }
      feeds[`past_${name}`] = new Tensor(tensor.store.subarray(0, runs * after * cell), dims(after))
    }
  }

  return {
    feed(past) {
      fit(past)
      return { feeds, length }
    },
    keep(outputs, past) {
      const added = outputs.added!.data as Float32Array
      const [, heads, count, size] = outputs.added!.dims as [number, number, number, number]
      fit(past + count)
      let from = 0
      for (const { cell, store } of tensors) {
        const stride = cell === 1 ? length : 1
        for (let head = 0; head < heads; head++) {
          for (let slot = past; slot < past + count; slot++) {
            const first = head * size * length + slot * cell
            for (let at = 0; at < size; at++) store[first + at * stride] = added[from++]!
          }
        }
      }
    },
  }
}

/** For WebGPU: one step's outputs are the next one's inputs, and are never read back. */
export function createDeviceCache({ Tensor }: Runtime['ort'], config: Config): Cache {
  const tensors = cacheTensorsOf(config)
  let held: Record<string, Tensor> = Object.fromEntries(
    tensors.map(({ name, runs, cell, dims }) => [`past_${name}`, new Tensor(new Float32Array(runs * cell), dims(1))]),
  )
  return {
    feed: (past) => ({ feeds: { ...held, kept: new Tensor(Int32Array.of(past)) }, length: past }),
    keep(outputs) {
      for (const tensor of Object.values(held)) tensor.dispose()
      held = Object.fromEntries(tensors.map(({ name }) => [`past_${name}`, outputs[name]!]))
    },
  }
}
