// The network of model/training/language/network.py, as one step over a cache, for any tokens under any mask.
import type { DecoderWeights, Stacked } from './decoder-weights'
import { createGraph } from './graph'
import { multiply, type Arithmetic } from './multiply'

/**
 * Keys are [1, key heads, head size, slots] and values [1, key heads, slots, head size], as their products need them.
 * A cache on the device goes in and comes out whole, cut to `kept` slots. Otherwise only the new slots come out, all in
 * one tensor, since every operator and every output costs time.
 */
export function buildDecoderGraph(weights: DecoderWeights, arithmetic: Arithmetic, isCacheOnDevice: boolean) {
  const { width, heads, key_heads: keyHeads, epsilon } = weights.config
  const size = width / heads
  const graph = createGraph()
  const { op, ops, input, output, constant, integers } = graph
  const times = (x: string, matrix: Stacked) => multiply(graph, x, matrix, arithmetic)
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
  let update: string | undefined
  const added: string[] = []

  /** Adds the last update to `x`, and returns it normalized. */
  function normalize(gain: Float32Array): string {
    const how = { epsilon: { float: epsilon } }
    if (!update) return op('SimplifiedLayerNormalization', [x, constant(gain)], how)
    const [normalized, sum] = [graph.fresh(), graph.fresh()]
    graph.node(
      'com.microsoft.SkipSimplifiedLayerNormalization',
      [x, update, constant(gain)],
      [normalized, '', '', sum],
      how,
    )
    x = sum
    return normalized
  }

  function withPast(name: string, fresh: string, axis: 2 | 3): string {
    const past = input(`past_${name}`, [1, keyHeads, ...(axis === 3 ? [size, 'past'] : ['past', size])])
    const bounds = kept && [constant(Int32Array.of(0)), kept, constant(Int32Array.of(axis))]
    const all = op('Concat', [bounds ? op('Slice', [past, ...bounds]) : past, fresh], { axis })
    if (kept) output(name, all)
    return all
  }

  weights.blocks.forEach((block, layer) => {
    const projected = reshape(times(normalize(block.attentionNorm), block.qkv), 1, -1, heads + 2 * keyHeads, size)
    const [turning, newValues] = split(op('Transpose', [projected], { perm: [0, 2, 1, 3] }), heads + keyHeads, keyHeads)
    const [everyQuery, newKeys] = split(op('com.microsoft.RotaryEmbedding', [turning, ...turns]), heads, keyHeads)
    const keys = withPast(`keys_${layer}`, op('Transpose', [newKeys], { perm: [0, 1, 3, 2] }), 3)
    const values = withPast(`values_${layer}`, newValues, 2)
    added.push(newKeys, newValues)
    let queries = everyQuery
    // From here on nothing goes into the cache, so only the positions that need logits go on.
    if (layer === weights.blocks.length - 1) {
      queries = op('Gather', [queries, ends], { axis: 2 })
      bias = forEachQueryHead(op('Gather', [mask, ends]))
      x = op('Gather', [x, ends])
    }
    const grouped = reshape(queries, 1, keyHeads, -1, size)
    const chances = op('Softmax', [op('Add', [op('MatMul', [grouped, keys]), bias])])
    const mixed = op('Transpose', [reshape(op('MatMul', [chances, values]), heads, -1, size)], { perm: [1, 0, 2] })
    update = times(reshape(mixed, -1, width), block.out)

    const { hidden } = weights.config
    const [gate, up] = split(times(normalize(block.mlpNorm), [...block.gate, ...block.up]), hidden, hidden)
    const opened = op('Mul', [op('com.microsoft.QuickGelu', [gate], { alpha: { float: 1 } }), up])
    update = times(opened, block.down)
  })

  if (!kept) output('added', op('Concat', added, { axis: 0 }))
  const last = normalize(weights.norm)
  weights.outputs.forEach(({ factors }, head) => {
    const own = op('Gather', [last, input(`rows_${head}`, [`rows_${head}`], 'Int32Array')])
    output(
      `logits_${head}`,
      factors.reduce((sum, factor) => times(sum, [factor]), own),
    )
  })
  return graph.finish()
}
