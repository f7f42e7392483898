import type { InferenceSession, Tensor } from 'onnxruntime-web'
import { remember } from '../remember'
import type { Runtime } from '../runtime'
import type { Position, Token } from '../tokenizer/vocabulary'
import { cacheTensorsOf, createDeviceCache, createHostCache } from './cache'
import type { Config } from './config'
import { buildDecoderGraph } from './decoder-graph'
import type { DecoderWeights } from './decoder-weights'
import type { Arithmetic } from './multiply'

/** The tree of all that has been read. Slot 0 is the root, which no position sees. */
export interface Slots {
  parents: number[]
  depths: number[]
  positions: Position[]
}

/** Reads the slots from `past` on, and returns the logits that are wanted after some of them. */
export type Step = (slots: Slots, past: number, asks: Ask[]) => Promise<Float32Array[]>

export interface Ask {
  slot: number
  wanted: ArrayLike<Token>
}

const HIDDEN = -1e4

export async function openStep({ ort, backend }: Runtime, weights: DecoderWeights, chosen?: Arithmetic): Promise<Step> {
  const { config, frequencies, addEmbedding } = weights
  const onDevice = backend === 'webgpu'
  const arithmetic = chosen ?? (onDevice ? 'floats' : config.pretrained ? 'integers by row' : 'integers')
  const { model, externalData } = buildDecoderGraph(weights, arithmetic, onDevice)
  const kept = cacheTensorsOf(config).map(({ name }) => [name, 'gpu-buffer' as const])
  const session = await ort.InferenceSession.create(model, {
    executionProviders: [backend],
    externalData,
    // The graph is fused already, and the optimizer would only slow the start.
    graphOptimizationLevel: 'disabled',
    preferredOutputLocation: onDevice ? Object.fromEntries(kept) : undefined,
    logSeverityLevel: 3,
  })
  const starts = weights.outputs.map(({ start }) => start)
  // Made in a function of its own, so that it holds on to none of the weights.
  return createStep({ ort, backend }, session, { config, frequencies, addEmbedding, starts })
}

function createStep(
  { ort, backend }: Pick<Runtime, 'ort' | 'backend'>,
  session: InferenceSession,
  network: Pick<DecoderWeights, 'frequencies' | 'addEmbedding'> & { config: Config; starts: Token[] },
): Step {
  const { config, frequencies, addEmbedding, starts } = network
  const { Tensor } = ort
  const cache = (backend === 'webgpu' ? createDeviceCache : createHostCache)(ort, config)
  // Queries and keys are both turned, so this scales their products, at no cost.
  const scale = (config.width / config.heads) ** -0.25

  function describe({ parents, depths, positions }: Slots, past: number, length: number): Record<string, Tensor> {
    const count = positions.length - past
    const [{ width }, pairs, all] = [config, frequencies.length, length + count]
    const embeddings = new Float32Array(count * width)
    const [cos, sin] = [new Float32Array(count * pairs), new Float32Array(count * pairs)]
    const mask = new Float32Array(count * all).fill(HIDDEN)
    for (let row = 0; row < count; row++) {
      const sum = embeddings.subarray(row * width, (row + 1) * width)
      for (const token of positions[past + row]!) addEmbedding(token, sum)
      for (let pair = 0; pair < pairs; pair++) {
        const angle = (depths[past + row]! - 1) * frequencies[pair]!
        cos[row * pairs + pair] = scale * Math.cos(angle)
        sin[row * pairs + pair] = scale * Math.sin(angle)
      }
      for (let slot = past + row; slot; slot = parents[slot]!)
        mask[row * all + (slot < past ? slot : slot - past + length)] = 0
    }
    return {
      embeddings: new Tensor(embeddings, [count, width]),
      cos: new Tensor(cos, [count, pairs]),
      sin: new Tensor(sin, [count, pairs]),
      mask: new Tensor(mask, [count, all]),
    }
  }

  /** A list of wanted tokens as runs of consecutive ones within a head. The long lists come again at every word. */
  const runsOf = remember((wanted: ArrayLike<Token>) => {
    const runs: { head: number; column: number; at: number; length: number }[] = []
    for (let at = 0; at < wanted.length; at++) {
      const token = wanted[at]!
      if (token === wanted[at - 1]! + 1 && token !== starts[runs.at(-1)!.head + 1]) runs.at(-1)!.length++
      else {
        const head = starts.findLastIndex((start) => start <= token)
        runs.push({ head, column: token - starts[head]!, at, length: 1 })
      }
    }
    return runs
  })

  return async (slots, past, asks) => {
    const ends = [...new Set([slots.positions.length - 1, ...asks.map(({ slot }) => slot)])]
    const rows = starts.map((): number[] => [])
    for (const { slot, wanted } of asks) {
      const end = ends.indexOf(slot)
      for (const { head } of runsOf(wanted)) if (!rows[head]!.includes(end)) rows[head]!.push(end)
    }
    const { feeds, length } = cache.feed(past)
    const outputs = await session.run({
      ...feeds,
      ...describe(slots, past, length),
      ends: new Tensor(Int32Array.from(ends, (slot) => slot - past)),
      ...Object.fromEntries(rows.map((own, head) => [`rows_${head}`, new Tensor(Int32Array.from(own))])),
    })
    cache.keep(outputs, past)
    const heads = starts.map((_, head) => outputs[`logits_${head}`]!)
    return asks.map(({ slot, wanted }) => {
      const logits = new Float32Array(wanted.length)
      const firsts = rows.map((own, head) => own.indexOf(ends.indexOf(slot)) * heads[head]!.dims[1]!)
      for (const { head, column, at, length } of runsOf(wanted)) {
        const [data, from] = [heads[head]!.data as Float32Array, firsts[head]! + column]
        if (length === 1) logits[at] = data[from]!
        else logits.set(data.subarray(from, from + length), at)
      }
      return logits
    })
  }
}
