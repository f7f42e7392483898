import { formatHex } from 'culori'
import { drawDesign } from '../draw/draw-design'
import type { Pixels } from '../draw/picture'
import type { Box, Color, Design } from '../markup/design'
import { colorTraits } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'

/** What lies behind the text of a design, drawn once and then measured under any box in constant time. */
export interface Backdrop {
  /** The mean relative luminance, how much it varies, and how much detail there is. */
  under(box: Box): { luminance: number; spread: number; detail: number }
  /** The commonest colours, commonest first. */
  palette: Color[]
}

const SIDE = 96
const PALETTE_SIZE = 6
const LINEAR = Array.from(
  { length: 256 },
  (_, value) => colorTraits(formatHex({ mode: 'rgb', r: value / 255, g: value / 255, b: value / 255 })).luminance,
)

/** The relative luminance of each pixel, on white. */
export function luminancesOf({ rgba }: Pixels): Float32Array {
  const found = new Float32Array(rgba.length / 4)
  for (let at = 0; at < rgba.length; at += 4) {
    const own = 0.2126 * LINEAR[rgba[at]!]! + 0.7152 * LINEAR[rgba[at + 1]!]! + 0.0722 * LINEAR[rgba[at + 2]!]!
    found[at / 4] = 1 + ((own - 1) * rgba[at + 3]!) / 255
  }
  return found
}

export function drawBackdrop(design: Design, assets?: Record<string, Uint8Array>): Backdrop {
  const elements = design.elements.filter((element) => element.kind !== 'text')
  const pixels = drawDesign(
    { ...design, elements },
    { width: Math.ceil((SIDE * design.width) / unitOf(design)), assets },
  )
  const { width, height } = pixels
  const luminance = luminancesOf(pixels)
  const shade = luminance.map(Math.sqrt)
  const detail = shade.map(
    (value, at) =>
      Math.abs(value - shade[at % width ? at - 1 : at]!) + Math.abs(value - shade[at < width ? at : at - width]!),
  )
  const [meanLuminance, meanShade, meanDetail] = [luminance, shade, detail].map((plane) =>
    meansOf(plane, width, height),
  )
  const span = (from: number, length: number, scale: number, limit: number) => {
    const first = Math.max(0, Math.min(limit - 1, Math.round(from * scale)))
    return [first, Math.max(first + 1, Math.min(limit, Math.round((from + length) * scale)))] as const
  }
  return {
    palette: paletteOf(pixels),
    under(box) {
      const columns = span(box.x, box.width, width / design.width, width)
      const rows = span(box.y, box.height, height / design.height, height)
      const mean = meanLuminance!(columns, rows)
      const spread = Math.sqrt(Math.max(0, mean - meanShade!(columns, rows) ** 2))
      return { luminance: mean, spread, detail: meanDetail!(columns, rows) }
    },
  }
}

type Span = readonly [number, number]

/** A summed-area table. */
function meansOf(plane: Float32Array, width: number, height: number): (columns: Span, rows: Span) => number {
  const stride = width + 1
  const sums = new Float64Array(stride * (height + 1))
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      row += plane[y * width + x]!
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1]! + row
    }
  }
  const at = (x: number, y: number) => sums[y * stride + x]!
  return ([left, right], [top, bottom]) =>
    (at(right, bottom) - at(left, bottom) - at(right, top) + at(left, top)) / ((right - left) * (bottom - top))
}

/** The commonest exact colour of each of the fullest cells of a coarse colour cube, so flat colours come back exactly. */
function paletteOf({ rgba }: Pixels): Color[] {
  const cells = new Map<number, { total: number; colors: Map<number, number> }>()
  for (let at = 0; at < rgba.length; at += 12) {
    if (rgba[at + 3]! < 255) continue
    const color = (rgba[at]! << 16) | (rgba[at + 1]! << 8) | rgba[at + 2]!
    let cell = cells.get(color & 0xc0c0c0)
    if (!cell) cells.set(color & 0xc0c0c0, (cell = { total: 0, colors: new Map() }))
    cell.total++
    cell.colors.set(color, (cell.colors.get(color) ?? 0) + 1)
  }
  return [...cells.values()]
    .sort((a, b) => b.total - a.total)
    .slice(0, PALETTE_SIZE)
    .map(({ colors }) => [...colors].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0])
    .map((color) => `#${color.toString(16).padStart(6, '0')}`)
}

const drawn = new WeakMap<Design, Map<string, Backdrop>>()

/** The backdrop for an element: the design without it. Drawn once for each design. */
export function backdropFor(design: Design, id: string, assets?: Record<string, Uint8Array>): Backdrop {
  const own = design.elements.find((element) => element.id === id && element.kind !== 'text')
  if (!drawn.has(design)) drawn.set(design, new Map())
  const backdrops = drawn.get(design)!
  const key = own?.id ?? ''
  if (!backdrops.has(key)) {
    backdrops.set(key, drawBackdrop({ ...design, elements: design.elements.filter((other) => other !== own) }, assets))
  }
  return backdrops.get(key)!
}
