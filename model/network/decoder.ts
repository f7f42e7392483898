import type { Runtime } from '../runtime'
import type { Position, Token } from '../tokenizer/vocabulary'
import type { Config, Topic } from './config'
import { readDecoderWeights } from './decoder-weights'
import type { Arithmetic } from './multiply'
import { openStep, type Slots, type Step } from './open-step'

/** Longer reads go in pieces, which skips most of the masked half of attention. */
const PIECE = 64

/** Positions to read after a slot of the cache, and the tokens whose logits are needed next. */
export interface Advance {
  after: number
  positions: Position[]
  wanted: ArrayLike<Token>
  /** Where there are two models, this says which is asked. With none, it is `small`. */
  topic?: Topic
}

export interface Decoder {
  /** Drops all branches and makes `positions` the prefix, reading only from where it differs. Returns its last slot. */
  readPrefix(positions: Position[]): Promise<number>
  /** Where reading the prefix is put off until it is needed, this does it now. */
  readAhead?(): Promise<void>
  /** Reads all advances in one step. Returns the last slot of each, and its logits. */
  advance(advances: Advance[]): Promise<{ slot: number; logits: Float32Array }[]>
}

export async function loadDecoder(
  runtime: Runtime,
  model = 'small',
  arithmetic?: Arithmetic,
): Promise<Decoder & { config: Config }> {
  const weights = await readDecoderWeights(runtime, model)
  return { ...createDecoder(await openStep(runtime, weights, arithmetic)), config: weights.config }
}

/**
 * The language model over a cache shaped as a tree: each slot follows one other, and a mask lets a token see only its
 * ancestors. So alternatives share the prefix and all else they have in common, and a step takes any number of tokens.
 */
function createDecoder(step: Step): Decoder {
  // The root keeps the past from being empty, which not every backend allows.
  const slots: Slots = { parents: [0], depths: [0], positions: [[]] }
  const { parents, depths, positions: read } = slots
  const branches = new Map<string, number>()
  let prefixLength = 0

  function grow(parent: number, position: Position): number {
    parents.push(parent)
    depths.push(depths[parent]! + 1)
    return read.push(position) - 1
  }

  return {
    async readPrefix(positions) {
      let same = 0
      while (same < prefixLength && String(read[same + 1]) === String(positions[same])) same++
      // Whole pieces are read again, so that the arithmetic, and so the result, never depends on what was read before.
      if (same < Math.max(positions.length, prefixLength)) prefixLength = same - (same % PIECE)
      parents.length = depths.length = read.length = prefixLength + 1
      branches.clear()
      while (prefixLength < positions.length) {
        const last = positions.slice(prefixLength, prefixLength + PIECE).reduce(grow, prefixLength)
        await step(slots, prefixLength + 1, [])
        prefixLength = last
      }
      return prefixLength
    },

    async advance(advances) {
      const past = read.length
      const asks = advances.map(({ after, positions, wanted }) => {
        const slot = positions.reduce((parent, position, index) => {
          const key = `${parent} ${position}`
          const known = branches.get(key)
          // The cache cannot give the logits after a slot of an earlier step.
          if (!known || (known < past && index === positions.length - 1)) branches.set(key, grow(parent, position))
          return branches.get(key)!
        }, after)
        return { slot, wanted }
      })
      return (await step(slots, past, asks)).map((logits, index) => ({ slot: asks[index]!.slot, logits }))
    },
  }
}
