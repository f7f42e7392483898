// Numbers become one token each, relative to the canvas so that a design reads the same at any size.
import { RANGES, type Range, type Token } from './vocabulary'

export interface Scale {
  token(value: number): Token
  /** The value in the middle of each bin. */
  values: number[]
}

export type Scales = ReturnType<typeof createScales>

function scale(range: Range, toBin: (value: number) => number, fromBin: (bin: number) => number): Scale {
  return {
    token: (value) => range.start + Math.max(0, Math.min(range.size - 1, Math.round(toBin(value)) || 0)),
    values: Array.from({ length: range.size }, (_, bin) => fromBin(bin)),
  }
}

const linear = (range: Range, first: number, step: number) =>
  scale(
    range,
    (value) => (value - first) / step,
    (bin) => first + bin * step,
  )

const geometric = (range: Range, first: number, ratio: number) =>
  scale(
    range,
    (value) => Math.log(value / first) / Math.log(ratio),
    (bin) => first * ratio ** bin,
  )

/** Finer for small values, and with `whole` itself in the middle of a bin. */
const quadratic = (range: Range, whole: number, binOfWhole: number) =>
  scale(
    range,
    (value) => Math.sqrt(value / whole) * binOfWhole - 1,
    (bin) => ((bin + 1) / binOfWhole) ** 2 * whole,
  )

/** The length that sizes are measured against. */
export const unitOf = (canvas: { width: number; height: number }) => Math.sqrt(canvas.width * canvas.height)

export function createScales(canvas: { width: number; height: number }) {
  const { width, height } = canvas
  const unit = unitOf(canvas)
  return {
    x: linear(RANGES.x, -width / 8, width / 128),
    y: linear(RANGES.y, -height / 8, height / 128),
    width: quadratic(RANGES.width, width, 72),
    height: quadratic(RANGES.height, height, 72),
    fontSize: geometric(RANGES.fontSize, unit * 0.004, 1.07),
    aspect: geometric(RANGES.aspect, 1 / 4, 2 ** (1 / 4)),
    fontWeight: linear(RANGES.fontWeight, 100, 100),
    lineCount: linear(RANGES.lineCount, 1, 1),
    strokeWidth: geometric(RANGES.strokeWidth, unit * 0.001, 1.6),
    opacity: linear(RANGES.opacity, 0.1, 0.1),
    rotation: linear(RANGES.rotation, -165, 15),
    /** In font sizes. */
    letterSpacing: linear(RANGES.letterSpacing, -0.05, 0.05),
    /** As a share of the shorter side, so the last bin is a pill. */
    radius: scale(
      RANGES.radius,
      (share) => Math.sqrt(share * 2) * 11,
      (bin) => (bin / 11) ** 2 / 2,
    ),
    /** Between a button's edge and its label, in font sizes. */
    padding: geometric(RANGES.padding, 0.45, 1.4),
  }
}
