import { BIN_COLORS, colorTraits } from '../../tokenizer/colors'
import { IMAGE_CELLS, RANGES, TEXT_TOKENS, type Range } from '../../tokenizer/vocabulary'

const waves = (value: number, periods: number[]) =>
  periods.flatMap((period) => [Math.sin((2 * Math.PI * value) / period), Math.cos((2 * Math.PI * value) / period)])

const ordered = (range: Range, periods: number[]): [Range, (bin: number) => number[]] => [
  range,
  (bin) => [1, (2 * bin) / range.size - 1, ...waves(bin, periods)],
]

/** What each token is known to be like. The network projects these into its embeddings, so near values start near. */
export function tokenTraits(): { width: number; values: Float32Array } {
  const described: [Range, (bin: number) => number[]][] = [
    ordered(RANGES.x, [256, 128, 64, 32, 16, 8, 4.5]),
    ordered(RANGES.y, [256, 128, 64, 32, 16, 8, 4.5]),
    ordered(RANGES.width, [160, 80, 40, 20, 10, 5]),
    ordered(RANGES.height, [160, 80, 40, 20, 10, 5]),
    ordered(RANGES.fontSize, [128, 64, 32, 16, 8, 4.5]),
    ordered(RANGES.layer, [96, 48, 24, 12, 6, 3]),
    [
      RANGES.color,
      (bin) => {
        const { l, a, b } = colorTraits(BIN_COLORS[bin]!)
        return [
          1,
          2 * l - 1,
          a * 8,
          b * 8,
          Math.hypot(a, b) * 8,
          ...waves(l, [1, 0.4]),
          ...waves(a, [0.3]),
          ...waves(b, [0.3]),
        ]
      },
    ],
    [
      RANGES.cell,
      (bin) => {
        const { scale, side, column, row } = IMAGE_CELLS[bin]!
        return [1, ...waves(scale, [5]), ...[column, row].flatMap((at) => waves((at + 0.5) / side, [2, 1, 0.5, 0.25]))]
      },
    ],
  ]
  const width = described.reduce((sum, [, traits]) => sum + traits(0).length, 0)
  const values = new Float32Array(TEXT_TOKENS * width)
  let column = 0
  for (const [range, traits] of described) {
    for (let bin = 0; bin < range.size; bin++) values.set(traits(bin), (range.start + bin) * width + column)
    column += traits(0).length
  }
  return { width, values }
}
