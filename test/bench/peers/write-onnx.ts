// A Llama with the fused operators, inputs and outputs of the exports that are published for transformers.js.
import { createGraph, type Graph } from '../../../model/network/graph'
import { multiply as multiplyPacked } from '../../../model/network/multiply'
import type { Precision } from './contender'
import { CONTEXT, quantizeRows, ROPE_BASE, type Llama, type Matrix } from './llama'

export function writeOnnx({ config, embedding, blocks, norm, head }: Llama, precision: Precision) {
  const graph = createGraph()
  const { op, ops, constant, integers, input } = graph
  const headSize = config.width / config.heads
  const epsilon = { float: config.epsilon }
  const times = (x: string, matrix: Matrix) => multiply(graph, x, matrix, precision)
  const [cos, sin] = [Math.cos, Math.sin].map((wave) =>
    constant(rotations(headSize / 2, wave), [CONTEXT, headSize / 2]),
  )

  const ids = input('input_ids', ['batch_size', 'sequence_length'], 'BigInt64Array')
  const mask = input('attention_mask', ['batch_size', 'total_sequence_length'], 'BigInt64Array')
  const kept = input('num_logits_to_keep', [], 'BigInt64Array')
  const toInt32 = (value: string) => op('Cast', [value], { to: 6 })
  const lastPlaces = toInt32(op('Sub', [op('ReduceSum', [mask, integers(1)], { keepdims: 0 }), integers(1)]))
  const total = toInt32(op('Gather', [op('Shape', [mask]), constant(BigInt64Array.of(1n), [])]))

  let stream = op('Gather', [constant(embedding.values, [embedding.rows, embedding.columns]), ids])
  let normed = op('SimplifiedLayerNormalization', [stream, constant(blocks[0]!.attentionNorm)], { epsilon })
  function addAndNorm(added: string, weight: Float32Array): void {
    const results = ops(4, 'com.microsoft.SkipSimplifiedLayerNormalization', [stream, added, constant(weight)], {
      epsilon,
    })
    ;[normed, stream] = [results[0]!, results[3]!]
  }

  blocks.forEach((block, layer) => {
    const past = ['key', 'value'].map((kind) =>
      input(`past_key_values.${layer}.${kind}`, ['batch_size', config.key_heads, 'past_sequence_length', headSize]),
    )
    const [attended, keys, values] = ops(
      3,
      'com.microsoft.GroupQueryAttention',
      [times(normed, block.qkv), '', '', ...past, lastPlaces, total, cos!, sin!],
      { num_heads: config.heads, kv_num_heads: config.key_heads, do_rotary: 1 },
    )
    graph.output(`present.${layer}.key`, keys!)
    graph.output(`present.${layer}.value`, values!)
    addAndNorm(times(attended!, block.out), block.mlpNorm)
    const gate = op('com.microsoft.QuickGelu', [times(normed, block.gate)], { alpha: { float: 1 } })
    addAndNorm(times(op('Mul', [gate, times(normed, block.up)]), block.down), blocks[layer + 1]?.attentionNorm ?? norm)
  })

  const from = op('Neg', [op('Reshape', [kept, integers(1)])])
  graph.output('logits', times(op('Slice', [normed, from, integers(CONTEXT), integers(1)]), head))
  return graph.finish()
}

/** Eight-bit weights meet activations that are quantised at each step, as in ours. */
export function multiply(graph: Graph, x: string, matrix: Matrix, precision: Precision): string {
  const shape = [matrix.rows, matrix.columns]
  if (precision === '32-bit') return multiplyPacked(graph, x, [{ shape, values: matrix.values }], 'floats')
  const { integers, scales } = quantizeRows(matrix)
  return multiplyPacked(graph, x, [{ shape, values: integers, scales }], 'integers')
}

const rotations = (half: number, wave: (angle: number) => number) =>
  Float32Array.from({ length: CONTEXT * half }, (_, at) =>
    wave(Math.floor(at / half) * ROPE_BASE ** (-(at % half) / half)),
  )
