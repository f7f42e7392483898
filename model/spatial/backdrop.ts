import { formatHex } from 'culori'
import { drawDesign } from '../draw/draw-design'
import type { Pixels } from '../draw/picture'
import type { Box, Color, Design } from '../markup/design'
import { remember } from '../remember'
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
  const [across, down] = [width / design.width, height / design.height]
  const within = (value: number, least: number, most: number) => Math.max(least, Math.min(most, Math.round(value)))
  return {
    palette: paletteOf(pixels),
    under(box) {
      const left = within(box.x * across, 0, width - 1)
      const top = within(box.y * down, 0, height - 1)
      const cells = {
        left,
        top,
        right: within((box.x + box.width) * across, left + 1, width),
        bottom: within((box.y + box.height) * down, top + 1, height),
      }
      const mean = meanLuminance!(cells)
      const spread = Math.sqrt(Math.max(0, mean - meanShade!(cells) ** 2))
      return { luminance: mean, spread, detail: Math.max(0, meanDetail!(cells)) }
    },
  }
}

type Cells = Record<'left' | 'top' | 'right' | 'bottom', number>

/** A summed-area table. */
function meansOf(plane: Float32Array, width: number, height: number): (cells: Cells) => number {
  const stride = width + 1
  const sums = new Float64Array(stride * (height + 1))
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      row += plane[y * width + x]!
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1]! + row
    }
  }
  const at = (x: number, y: number) => sums[y * stride + x]!
  return ({ left, top, right, bottom }) =>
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

const groundIds = remember(
  (design: Design) => new Set(design.elements.filter((element) => element.kind !== 'text').map(({ id }) => id)),
)

/** The backdrop for an element: the design without it. Drawn once for each design. */
export function backdropFor(design: Design, id: string, assets?: Record<string, Uint8Array>): Backdrop {
  if (!drawn.has(design)) drawn.set(design, new Map())
  const backdrops = drawn.get(design)!
  const own = groundIds(design).has(id) ? id : ''
  if (!backdrops.has(own)) {
    backdrops.set(
      own,
      drawBackdrop({ ...design, elements: design.elements.filter((other) => other.id !== own) }, assets),
    )
  }
  return backdrops.get(own)!
}
