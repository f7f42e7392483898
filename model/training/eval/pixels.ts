import { formatHex, wcagContrast } from 'culori'
import { drawDesign } from '../../draw/draw-design'
import type { Pixels } from '../../draw/picture'
import { boundsOf } from '../../markup/bounds-of'
import { bottom, canvasOf, right } from '../../markup/box'
import type { Box, Color, Design, Element, TextElement } from '../../markup/design'
import { median } from '../../measure/median'

const LONG_SIDE = 256

/** A design on white paper, at the one size that all measures use. */
export function drawOnWhite(design: Design): Pixels {
  const paper: Element = { kind: 'rect', id: 'paper', ...canvasOf(design), fill: '#ffffff' }
  const width = Math.max(8, Math.round((LONG_SIDE * design.width) / Math.max(design.width, design.height)))
  return drawDesign({ ...design, elements: [paper, ...design.elements] }, { width })
}

/** The mean squared error over red, green and blue, each from 0 to 1. */
export function pixelError(a: Pixels, b: Pixels): number {
  let sum = 0
  for (let at = 0; at < a.rgba.length; at++) if (at % 4 < 3) sum += ((a.rgba[at]! - b.rgba[at]!) / 255) ** 2
  return sum / (a.width * a.height * 3)
}

export const differVisibly = (a: Pixels, b: Pixels) => a.rgba.some((value, at) => Math.abs(value - b.rgba[at]!) >= 8)

/** The colours that a design has on an even grid of points in a box. */
export function colorsIn(design: Design, box: Box, grid = 12): Color[] {
  const { rgba, width, height } = drawOnWhite(design)
  const pixelAt = (from: number, to: number, step: number, side: number, pixels: number) =>
    Math.max(0, Math.min(pixels - 1, Math.floor(((from + ((to - from) * (step + 0.5)) / grid) / side) * pixels)))
  return Array.from({ length: grid * grid }, (_, point) => {
    const x = pixelAt(box.x, right(box), point % grid, design.width, width)
    const y = pixelAt(box.y, bottom(box), Math.floor(point / grid), design.height, height)
    const at = (y * width + x) * 4
    return formatHex({ mode: 'rgb', r: rgba[at]! / 255, g: rgba[at + 1]! / 255, b: rgba[at + 2]! / 255 })
  })
}

/** The median WCAG contrast between a text of a design and what is drawn beneath it. */
export function contrastOf(text: TextElement, design: Design): number {
  const beneath = design.elements.slice(0, design.elements.indexOf(text))
  return median(
    colorsIn({ ...design, elements: beneath }, boundsOf(text)).map((color) => wcagContrast(color, text.fill)),
  )
}
