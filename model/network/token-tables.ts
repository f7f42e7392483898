// What goes into the network for a token, and what its logit is read with. Training has them in network.py's `tables`.
import { ALL_TOKENS, RANGES, TEXT_TOKENS, type Token } from '../tokenizer/vocabulary'
import { expand, rowsOf, type Packed } from './safetensors'

/** The logits of the tokens from `start` on are the hidden state times each of `factors`, as [outputs, inputs]. */
export interface Head {
  start: Token
  factors: Packed[]
}

export interface TokenTables {
  /** Adds a token's embedding to `sum`. */
  addEmbedding(token: Token, sum: Float32Array): void
  /** In the order of their tokens. They are apart so that a step computes only those that its grammar can use. */
  outputs: Head[]
}

export function createTokenTables(
  tensor: (name: string) => Packed,
  subwords?: { embedding: Packed; head: Packed },
): TokenTables {
  // Copied, or they would keep their whole files in memory.
  const text = detached(tensor('text_table'))
  const pieces = subwords && detached(subwords.embedding)
  const imageEmbedding = detached(tensor('image_embedding'))
  const [textRows, width] = text.shape as [number, number]
  const codes = describeCodes(tensor)
  const codeWidth = codes.shape[1]!
  const scale = subwords ? 1 : Math.sqrt(width)
  const firstWord = RANGES.unknownWord.start
  return {
    addEmbedding(token, sum) {
      if (token >= ALL_TOKENS) addRow(pieces!, token - ALL_TOKENS, 1, sum)
      else if (token >= TEXT_TOKENS) {
        const code = (token - TEXT_TOKENS) * codeWidth
        for (let row = 0; row < codeWidth; row++) addRow(imageEmbedding, row, scale * codes.values[code + row]!, sum)
      } else if (token) addRow(text, token, scale, sum)
    },
    outputs: [
      { start: 0, factors: [rowsOf(text, 0, firstWord)] },
      ...(subwords ? [] : [{ start: firstWord, factors: [rowsOf(text, firstWord, textRows)] }]),
      { start: TEXT_TOKENS, factors: [tensor('image_head'), codes] },
      ...(subwords ? [{ start: ALL_TOKENS, factors: [subwords.head] }] : []),
    ],
  }
}

const detached = (packed: Packed) => ({ ...packed, values: packed.values.slice() }) as Packed

function addRow({ values, scales }: Packed, row: number, times: number, sum: Float32Array): void {
  const factor = times * (scales?.[row] ?? 1)
  for (let at = 0, from = row * sum.length; at < sum.length; at++) sum[at]! += factor * values[from + at]!
}

/** A row for each image token: its frozen codebook entry, through the projection of its scale. */
function describeCodes(tensor: (name: string) => Packed): Packed {
  const [scales, count, dims] = tensor('codebook').shape as [number, number, number]
  const width = tensor('code_offset').shape[2]!
  const floats = (name: string) => expand(tensor(name))
  const [codebook, projection, offset] = [floats('codebook'), floats('code_projection'), floats('code_offset')]
  const values = new Float32Array(scales * count * width)
  for (let code = 0; code < scales * count; code++) {
    const scale = Math.floor(code / count)
    for (let column = 0; column < width; column++) {
      let sum = offset[scale * width + column]!
      for (let dim = 0; dim < dims; dim++)
        sum += codebook[code * dims + dim]! * projection[(scale * dims + dim) * width + column]!
      values[code * width + column] = sum / (1 + Math.exp(-sum))
    }
  }
  return { shape: [scales * count, width], values }
}
