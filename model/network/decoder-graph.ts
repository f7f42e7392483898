// The network of model/training/language/network.py, as one step over a cache, for any tokens under any mask.
import type { DecoderWeights, Stacked } from './decoder-weights'
import { createGraph } from './graph'
import { multiply, type Arithmetic } from './multiply'

/**
 * Keys are [1, key heads, head size, slots] and values [1, key heads, slots, head size], as their products need them.
 * A cache on the device goes in and comes out whole, cut to `kept` slots. Otherwise only the new part comes out.
 */
export function buildDecoderGraph(weights: DecoderWeights, arithmetic: Arithmetic, isCacheOnDevice: boolean) {
  const { width, heads, key_heads: keyHeads, epsilon } = weights.config
  const size = width / heads
  const graph = createGraph()
  const { op, ops, input, output, constant, integers } = graph
  const times = (x: string, matrix: Stacked) => multiply(graph, x, matrix, arithmetic)
  const normalize = (x: string, gain: Float32Array) =>
    op('SimplifiedLayerNormalization', [x, constant(gain)], { epsilon: { float: epsilon } })
  const reshape = (x: string, ...dims: number[]) => op('Reshape', [x, integers(...dims)])
  const split = (x: string, ...counts: number[]) =>
    ops(2, 'Split', [x, integers(...counts)], { axis: 1 }) as [string, string]
  const forEachQueryHead = (mask: string) => op('Tile', [mask, integers(heads / keyHeads, 1)])

  let x = input('embeddings', ['new', width])
  const turns = [integers(0), input('cos', ['new', size / 2]), input('sin', ['new', size / 2])]
  const mask = input('mask', ['new', 'all'])
  const ends = input('ends', ['ends'], 'Int32Array')
  const kept = isCacheOnDevice ? input('kept', [1], 'Int32Array') : undefined
  let bias = forEachQueryHead(mask)

  function withPast(name: string, fresh: string, axis: 2 | 3): string {
    const past = input(`past_${name}`, [1, keyHeads, ...(axis === 3 ? [size, 'past'] : ['past', size])])
    const bounds = kept && [constant(Int32Array.of(0)), kept, constant(Int32Array.of(axis))]
    const all = op('Concat', [bounds ? op('Slice', [past, ...bounds]) : past, fresh], { axis })
    output(name, kept ? all : fresh)
    return all
  }

  weights.blocks.forEach((block, layer) => {
    const projected = reshape(times(normalize(x, block.attentionNorm), block.qkv), 1, -1, heads + 2 * keyHeads, size)
    const [turning, newValues] = split(op('Transpose', [projected], { perm: [0, 2, 1, 3] }), heads + keyHeads, keyHeads)
    const [everyQuery, newKeys] = split(op('com.microsoft.RotaryEmbedding', [turning, ...turns]), heads, keyHeads)
    const keys = withPast(`keys_${layer}`, op('Transpose', [newKeys], { perm: [0, 1, 3, 2] }), 3)
    const values = withPast(`values_${layer}`, newValues, 2)
    let queries = everyQuery
    // From here on nothing goes into the cache, so only the positions that need logits go on.
    if (layer === weights.blocks.length - 1) {
      queries = op('Gather', [queries, ends], { axis: 2 })
      bias = forEachQueryHead(op('Gather', [mask, ends]))
      x = op('Gather', [x, ends])
    }
    const grouped = reshape(op('Mul', [queries, constant(Float32Array.of(size ** -0.5))]), 1, keyHeads, -1, size)
    const chances = op('Softmax', [op('Add', [op('MatMul', [grouped, keys]), bias])])
    const mixed = op('Transpose', [reshape(op('MatMul', [chances, values]), heads, -1, size)], { perm: [1, 0, 2] })
    x = op('Add', [x, times(reshape(mixed, -1, width), block.out)])

    const { hidden } = weights.config
    const [gate, up] = split(times(normalize(x, block.mlpNorm), [...block.gate, ...block.up]), hidden, hidden)
    const opened = op('Mul', [op('com.microsoft.QuickGelu', [gate], { alpha: { float: 1 } }), up])
    x = op('Add', [x, times(opened, block.down)])
  })

  const last = normalize(x, weights.norm)
  weights.outputs.forEach(({ factors }, head) => {
    const own = op('Gather', [last, input(`rows_${head}`, [`rows_${head}`], 'Int32Array')])
    output(
      `logits_${head}`,
      factors.reduce((sum, factor) => times(sum, [factor]), own),
    )
  })
  return graph.finish()
}
