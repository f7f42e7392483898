import type { Pixels } from '../draw/picture'

/** A square picture as the networks take it: planes of red, green, blue and alpha, from 0 to 1. */
export interface Planes {
  side: number
  values: Float32Array
}

export const CHANNELS = 4

export const emptyPlanes = (side: number): Planes => ({ side, values: new Float32Array(CHANNELS * side * side) })

/** Premultiplies a square picture. */
export function toPlanes({ width, rgba }: Pixels): Planes {
  const planes = emptyPlanes(width)
  const size = width * width
  for (let pixel = 0; pixel < size; pixel++) {
    const alpha = rgba[4 * pixel + 3]! / 255
    for (let channel = 0; channel < 3; channel++) {
      planes.values[channel * size + pixel] = (rgba[4 * pixel + channel]! / 255) * alpha
    }
    planes.values[3 * size + pixel] = alpha
  }
  return planes
}

/** Averages down to a side that divides the present one. */
export function shrinkPlanes(source: Planes, side: number): Planes {
  const factor = source.side / side
  const area = factor * factor
  const { values } = emptyPlanes(side)
  for (let row = 0, from = 0; row < CHANNELS * source.side; row++) {
    const to = Math.floor(row / factor) * side
    for (let x = to; x < to + side; x++) {
      for (const end = from + factor; from < end; from++) values[x]! += source.values[from]! / area
    }
  }
  return { side, values }
}

export const enlargePlanes = (source: Planes, side: number): Planes => ({ side, values: resample(source, side, side) })

/** Stretches planes to any size, and clamps only afterwards, which keeps a saturated edge crisp. */
export function planesToPixels(source: Planes, width: number, height: number): Pixels {
  const values = resample(source, width, height)
  const size = width * height
  const rgba = new Uint8ClampedArray(CHANNELS * size)
  for (let channel = 0; channel < CHANNELS; channel++) {
    for (let pixel = 0; pixel < size; pixel++) rgba[4 * pixel + channel] = values[channel * size + pixel]! * 255
  }
  return { width, height, rgba: new Uint8Array(rgba.buffer) }
}

/** Bilinear between pixel centres, exactly as in training. */
function resample({ side, values }: Planes, width: number, height: number): Float32Array {
  const neighbours = (count: number) =>
    Array.from({ length: count }, (_, index) => {
      const at = Math.max(0, ((index + 0.5) * side) / count - 0.5)
      const low = Math.floor(at)
      return { low, high: Math.min(low + 1, side - 1), share: at - low }
    })
  const [columns, rows] = [neighbours(width), neighbours(height)]
  const result = new Float32Array(CHANNELS * width * height)
  const line = new Float32Array(side)
  let to = 0
  for (let channel = 0; channel < CHANNELS; channel++) {
    for (const { low, high, share } of rows) {
      const [above, below] = [(channel * side + low) * side, (channel * side + high) * side]
      for (let x = 0; x < side; x++) line[x] = values[above + x]! * (1 - share) + values[below + x]! * share
      for (const column of columns) {
        result[to++] = line[column.low]! * (1 - column.share) + line[column.high]! * column.share
      }
    }
  }
  return result
}
