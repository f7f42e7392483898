import { readDecoderWeights, type Stacked } from '../../../model/network/decoder-weights'
import { expand, type Packed } from '../../../model/network/safetensors'
import type { Runtime } from '../../../model/runtime'
import { ALL_TOKENS } from '../../../model/tokenizer/vocabulary'

/** A row for each output. */
export interface Matrix {
  rows: number
  columns: number
  values: Float32Array
}

export type Llama = Awaited<ReturnType<typeof readLlama>>

export const ROPE_BASE = 100_000
export const CONTEXT = 2048

/** The shipped weights of `small` as a standard Llama, with one plain table to embed all tokens and one head. */
export async function readLlama(readFile: Runtime['readFile']) {
  const { config, blocks, norm, addEmbedding, outputs } = await readDecoderWeights({ readFile }, 'small')
  const embedding = zeros(ALL_TOKENS, config.width)
  const head = zeros(ALL_TOKENS, config.width)
  for (let token = 0; token < ALL_TOKENS; token++) addEmbedding(token, rowsOf(embedding, token, 1).values)
  for (const { start, factors } of outputs) {
    head.values.set(factors.map(matrixOf).reduce(followedBy).values, start * config.width)
  }
  // `small` stores each of them whole.
  const whole = ([only]: Stacked) => matrixOf(only!)
  return {
    config,
    embedding,
    blocks: blocks.map(({ qkv, out, gate, up, down, ...norms }) => ({
      ...norms,
      qkv: whole(qkv),
      out: whole(out),
      gate: whole(gate),
      up: whole(up),
      down: whole(down),
    })),
    norm,
    head,
  }
}

const zeros = (rows: number, columns: number): Matrix => ({ rows, columns, values: new Float32Array(rows * columns) })
const matrixOf = (packed: Packed): Matrix => ({
  rows: packed.shape[0]!,
  columns: packed.shape[1]!,
  values: expand(packed),
})

export const rowsOf = ({ columns, values }: Matrix, first: number, rows: number): Matrix => ({
  rows,
  columns,
  values: values.subarray(first * columns, (first + rows) * columns),
})

/** The one matrix that does what `first` and then `second` do. */
function followedBy(first: Matrix, second: Matrix): Matrix {
  const both = zeros(second.rows, first.columns)
  second.values.forEach((share, at) => {
    const to = Math.floor(at / second.columns) * first.columns
    const from = (at % second.columns) * first.columns
    for (let column = 0; column < first.columns; column++)
      both.values[to + column]! += share * first.values[from + column]!
  })
  return both
}

/** Integers from −127 to 127, with a scale for each row. */
export function quantizeRows({ rows, columns, values }: Matrix) {
  const scales = new Float32Array(rows)
  values.forEach((value, at) => {
    const row = Math.floor(at / columns)
    scales[row] = Math.max(scales[row]!, Math.abs(value) / 127)
  })
  const integers = new Int8Array(values.length).map((_, at) =>
    Math.round(values[at]! / scales[Math.floor(at / columns)]!),
  )
  return { integers, scales }
}
