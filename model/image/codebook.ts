import { unpackWeights } from '../network/safetensors'
import { CODE_DIMS, CODES_PER_SCALE } from './scales'

/** Vectors are planar, as the networks have them: dimension by dimension, and within that cell by cell. */
export interface Codebook {
  nearest(scale: number, vectors: Float32Array): number[]
  lookUp(scale: number, tokens: readonly number[]): Float32Array
}

export function readCodebook(file: Uint8Array): Codebook {
  const codes = unpackWeights(file).get('codebook')!
  const startOf = (scale: number, token: number) => (scale * CODES_PER_SCALE + token) * CODE_DIMS

  function nearestCode(scale: number, vector: Float32Array): number {
    let [best, least] = [0, Infinity]
    for (let token = 0; token < CODES_PER_SCALE; token++) {
      const start = startOf(scale, token)
      let distance = 0
      for (let dim = 0; dim < CODE_DIMS && distance < least; dim++)
        distance += (vector[dim]! - codes[start + dim]!) ** 2
      if (distance < least) [best, least] = [token, distance]
    }
    return best
  }

  return {
    nearest(scale, vectors) {
      const cells = vectors.length / CODE_DIMS
      const vectorAt = (cell: number) => new Float32Array(CODE_DIMS).map((_, dim) => vectors[dim * cells + cell]!)
      return Array.from({ length: cells }, (_, cell) => nearestCode(scale, vectorAt(cell)))
    },
    lookUp: (scale, tokens) =>
      new Float32Array(CODE_DIMS * tokens.length).map(
        (_, at) => codes[startOf(scale, tokens[at % tokens.length]!) + Math.floor(at / tokens.length)]!,
      ),
  }
}
