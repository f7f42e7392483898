// The first two scales need no network: each code is a patch of 2 × 2 pixels that is added to the picture so far.
import type { Codebook } from './codebook'
import { emptyPlanes, enlargePlanes, shrinkPlanes, type Planes } from './planes'
import { GRIDS, SKETCH_SCALES, tokensOfScale } from './scales'

export function encodeSketch(codebook: Codebook, image: Planes): number[] {
  const tokens: number[] = []
  for (let scale = 0; scale < SKETCH_SCALES; scale++) {
    const side = 2 * GRIDS[scale]!
    const base = enlargePlanes(decodeSketch(codebook, tokens), side)
    const lack = new Float32Array(base.values.length)
    shrinkPlanes(image, side).values.forEach((value, at) => (lack[placeInCodes(at, side)] = value - base.values[at]!))
    tokens.push(...codebook.nearest(scale, lack))
  }
  return tokens
}

export function decodeSketch(codebook: Codebook, tokens: readonly number[]): Planes {
  let picture = emptyPlanes(1)
  for (let scale = 0; scale < SKETCH_SCALES && tokensOfScale(tokens, scale).length; scale++) {
    const side = 2 * GRIDS[scale]!
    const codes = codebook.lookUp(scale, tokensOfScale(tokens, scale))
    const values = enlargePlanes(picture, side).values.map((value, at) => value + codes[placeInCodes(at, side)]!)
    picture = { side, values }
  }
  return picture
}

/** Where a value of the planes lies among the code vectors, whose dimensions run by channel, row and column. */
function placeInCodes(at: number, side: number): number {
  const [x, y, channel] = [at % side, Math.floor(at / side) % side, Math.floor(at / side ** 2)]
  const grid = side / 2
  const dim = 4 * channel + 2 * (y % 2) + (x % 2)
  return (dim * grid + (y >> 1)) * grid + (x >> 1)
}
