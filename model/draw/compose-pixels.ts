// Lays premultiplied pixels over others. resvg would need each picture encoded as a PNG, and is far slower at drawing one.
import { applyToPoints, inverse, type Matrix } from 'transformation-matrix'
import type { Pixels } from './picture'

/** Lays `layer` over a canvas of the same size. */
export function layOver({ rgba: canvas }: Pixels, { rgba: layer }: Pixels): void {
  for (let at = 0; at < layer.length; at += 4) {
    if (!layer[at + 3]) continue
    const left = 1 - layer[at + 3]! / 255
    for (let channel = at; channel < at + 4; channel++)
      canvas[channel] = layer[channel]! + left * canvas[channel]! + 0.5
  }
}

/** Lays `picture` over the canvas. `matrix` takes its pixels to the canvas's, and must keep their size roughly. */
export function paintPicture(canvas: Pixels, picture: Pixels, matrix: Matrix, opacity: number): void {
  const { width, height, rgba } = picture
  const corners = applyToPoints(
    matrix,
    [0, width].flatMap((x) => [0, height].map((y) => ({ x, y }))),
  )
  const [left, right] = rangeOf(
    corners.map(({ x }) => x),
    canvas.width,
  )
  const [top, bottom] = rangeOf(
    corners.map(({ y }) => y),
    canvas.height,
  )
  const { a, b, c, d, e, f } = inverse(matrix)
  // How far across and down the picture one pixel of the canvas reaches.
  const [stepAcross, stepDown] = [Math.hypot(a, c), Math.hypot(b, d)]
  const target = canvas.rgba
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const across = a * (x + 0.5) + c * (y + 0.5) + e
      const down = b * (x + 0.5) + d * (y + 0.5) + f
      const strength = opacity * coverage(across, stepAcross, width) * coverage(down, stepDown, height)
      if (!(strength > 0)) continue
      const column = Math.min(width - 1, Math.max(0, across - 0.5))
      const row = Math.min(height - 1, Math.max(0, down - 0.5))
      const from = 4 * (Math.floor(row) * width + Math.floor(column))
      const rightward = column - Math.floor(column)
      const downward = row - Math.floor(row)
      const beside = rightward ? 4 : 0
      const below = downward ? 4 * width : 0
      const to = 4 * (y * canvas.width + x)
      // Alpha first, since it says how much of the canvas is left.
      for (let channel = 3, kept = 1; channel >= 0 && (channel === 3 || kept < 1); channel--) {
        const at = from + channel
        const upper = rgba[at]! + rightward * (rgba[at + beside]! - rgba[at]!)
        const lower = rgba[at + below]! + rightward * (rgba[at + below + beside]! - rgba[at + below]!)
        const value = strength * (upper + downward * (lower - upper))
        if (channel === 3) kept = 1 - value / 255
        target[to + channel] = value + kept * target[to + channel]! + 0.5
      }
    }
  }
}

const rangeOf = (values: number[], limit: number) =>
  [Math.max(0, Math.floor(Math.min(...values))), Math.min(limit, Math.ceil(Math.max(...values)))] as const

/** The share of a pixel, `step` wide about `centre`, that lies between 0 and `length`. */
const coverage = (centre: number, step: number, length: number) =>
  Math.max(0, Math.min(length, centre + step / 2) - Math.max(0, centre - step / 2)) / step
