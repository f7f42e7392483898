/** The side of each grid of image tokens, coarse to fine. Within a grid, tokens run row by row. */
export const GRIDS = [1, 2, 4, 8, 16] as const

/** A token is an index, from 0, into the codebook of its own scale. */
export const CODES_PER_SCALE = 1024

export const CODE_DIMS = 16

/** The lengths at which tokens make a picture: 1, 5, 21, 85 and 341. */
export const PREFIX_LENGTHS = GRIDS.map((_, scale) =>
  GRIDS.slice(0, scale + 1).reduce((sum, grid) => sum + grid * grid, 0),
)

/** The first scales are a 4 × 4 sketch of colour and coverage, and alone describe a context image. */
export const SKETCH_SCALES = 2
export const SKETCH_TOKENS = PREFIX_LENGTHS[SKETCH_SCALES - 1]!

export function tokensOfScale(tokens: readonly number[], scale: number): number[] {
  return tokens.slice(PREFIX_LENGTHS[scale - 1] ?? 0, PREFIX_LENGTHS[scale])
}
