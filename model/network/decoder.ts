import type { Tensor } from 'onnxruntime-web'
import * as v from 'valibot'
import type { Runtime } from '../runtime'
import { ALL_TOKENS, POSITION_WIDTH, type Position, type Token } from '../tokenizer/vocabulary'
import { openNetwork } from './open-network'

export const PACKAGE_FORMAT = 1

const Config = v.object({
  format: v.number(),
  width: v.number(),
  layers: v.number(),
  heads: v.number(),
  key_heads: v.number(),
})
const HIDDEN = -1e4
/** Longer reads go in pieces, which skips most of the masked half of attention. */
const PIECE = 96

/** Positions to read after a slot of the cache, and the tokens whose logits are needed next. */
export interface Advance {
  after: number
  positions: Position[]
  wanted: ArrayLike<Token>
}

export type Decoder = Awaited<ReturnType<typeof loadDecoder>>

/**
 * The language model over a cache shaped as a tree: each slot follows one other, and a mask lets a token see only its
 * ancestors. So alternatives share the prefix and all else they have in common, and a step takes any number of tokens.
 */
export async function loadDecoder(runtime: Runtime, model = 'small') {
  const config = v.parse(Config, JSON.parse(new TextDecoder().decode(await runtime.readFile(`${model}/config.json`))))
  if (config.format !== PACKAGE_FORMAT) {
    throw new Error(`The model package has format ${config.format}, and this release reads format ${PACKAGE_FORMAT}.`)
  }
  const session = await openNetwork(runtime, `${model}/decoder`)
  const { Tensor } = runtime.ort
  const headSize = config.width / config.heads
  const stride = config.key_heads * headSize
  const names = session.inputNames.filter((name) => name.startsWith('past_')).map((name) => name.slice('past_'.length))

  // Slot 0 is the root, which no token sees. It keeps the past from being empty, which not every backend allows.
  const parents = [0]
  const depths = [0]
  const prefix: Position[] = []
  let caches = names.map(() => new Float32Array(1024 * stride))

  /** Gives the positions their slots, and returns the last. */
  function grow(after: number, positions: Position[]): number {
    return positions.reduce((parent) => {
      depths.push(depths[parent]! + 1)
      return parents.push(parent) - 1
    }, after)
  }

  /** Reads the newest slots, and returns the logits of `wanted` at each of `ends`. */
  async function run(positions: Position[], ends: number[], wanted: Token[]): Promise<Float32Array> {
    const all = parents.length
    const past = all - positions.length
    const tokens = new Int32Array(positions.length * POSITION_WIDTH)
    const mask = new Float32Array(positions.length * all).fill(HIDDEN)
    positions.forEach((position, row) => {
      tokens.set(position, row * POSITION_WIDTH)
      for (let slot = past + row; slot; slot = parents[slot]!) mask[row * all + slot] = 0
    })
    const feeds: Record<string, Tensor> = {
      tokens: new Tensor(tokens, [positions.length, POSITION_WIDTH]),
      positions: new Tensor(Float32Array.from(depths.slice(past), (depth) => depth - 1)),
      mask: new Tensor(mask, [positions.length, all]),
      rows: new Tensor(Int32Array.from(ends, (slot) => slot - past)),
      wanted: new Tensor(Int32Array.from(wanted)),
    }
    names.forEach((name, index) => {
      feeds[`past_${name}`] = new Tensor(caches[index]!.subarray(0, past * stride), [past, config.key_heads, headSize])
    })
    const outputs = await session.run(feeds)
    if (all * stride > caches[0]!.length) caches = caches.map((cache) => enlarged(cache, 2 * all * stride))
    names.forEach((name, index) => caches[index]!.set(outputs[`new_${name}`]!.data as Float32Array, past * stride))
    return outputs.logits!.data as Float32Array
  }

  return {
    /** Drops all branches and makes `positions` the prefix, reading only from where it differs. Returns its last slot. */
    async readPrefix(positions: Position[]): Promise<number> {
      const differs = prefix.findIndex((position, index) => String(position) !== String(positions[index]))
      const same = differs < 0 ? prefix.length : differs
      // Whole pieces are read again, so that the arithmetic, and so the result, never depends on what was read before.
      if (same < Math.max(positions.length, prefix.length)) prefix.length = same - (same % PIECE)
      parents.length = depths.length = prefix.length + 1
      while (prefix.length < positions.length) {
        const piece = positions.slice(prefix.length, prefix.length + PIECE)
        await run(piece, [grow(prefix.length, piece)], [0])
        prefix.push(...piece)
      }
      return prefix.length
    },

    /** Reads all advances in one step, equal ones once. Returns the last slot of each, and its logits. */
    async advance(advances: Advance[]): Promise<{ slot: number; logits: Float32Array }[]> {
      const positions: Position[] = []
      const ends: number[] = []
      const rowsByKey = new Map<string, number>()
      const rows = advances.map((advance) => {
        const key = JSON.stringify([advance.after, advance.positions])
        if (!rowsByKey.has(key)) {
          positions.push(...advance.positions)
          rowsByKey.set(key, ends.push(grow(advance.after, advance.positions)) - 1)
        }
        return rowsByKey.get(key)!
      })
      const wanted: Token[] = []
      const columns = new Int32Array(ALL_TOKENS).fill(-1)
      for (const own of new Set(advances.map((advance) => advance.wanted))) {
        for (let index = 0; index < own.length; index++) {
          if (columns[own[index]!]! < 0) columns[own[index]!] = wanted.push(own[index]!) - 1
        }
      }
      const all = await run(positions, ends, wanted)
      return advances.map((advance, index) => {
        const start = rows[index]! * wanted.length
        const logits = new Float32Array(advance.wanted.length)
        for (let at = 0; at < logits.length; at++) logits[at] = all[start + columns[advance.wanted[at]!]!]!
        return { slot: ends[rows[index]!]!, logits }
      })
    },
  }
}

function enlarged(values: Float32Array, length: number): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(length)
  larger.set(values)
  return larger
}
