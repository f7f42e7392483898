import { boundsOf } from '../markup/bounds-of'
import { area, canvasOf, centerY, grow, overlapArea, shareInside } from '../markup/box'
import type { Box, Color, Element } from '../markup/design'
import { remember } from '../remember'
import type { Scene } from '../tokenizer/scene'
import { keysOf } from './split-instruction'

/** What descriptions of a layer are checked against. */
export interface LayerFacts {
  element: Element
  box: Box
  /** Its words or its caption's, with a space on both sides of each. */
  wording: string
  /** The share of the canvas that it covers. */
  cover: number
  /** For a button's shape its label, and for the label its shape. */
  partner?: Element
}

/** A layer that covers this much of the canvas is a background. */
export const BACKGROUND_COVER = 0.9

/** A button's label is at most this far above its shape in the stack, which keeps the search linear. */
const LABEL_REACH = 48

/** For every element of the design, bottom first, whether or not the model's context has room for it. */
export const factsOf = remember(gather)

export const factsAbout = (scene: Scene, { id }: Element) => factsOf(scene).find(({ element }) => element.id === id)!

function gather({ design }: Scene): LayerFacts[] {
  const canvas = canvasOf(design)
  const facts = design.elements.map((element): LayerFacts => {
    const box = boundsOf(element)
    const words = element.kind === 'text' ? element.lines.join(' ') : element.kind === 'image' ? element.caption : ''
    return {
      element,
      box,
      wording: ` ${keysOf(words ?? '').join(' ')} `,
      cover: overlapArea(box, canvas) / area(canvas),
    }
  })
  facts.forEach((shape, index) => {
    if (shape.element.kind === 'text' || shape.cover > 0.15) return
    const room = grow(shape.box, shape.box.height * 0.1)
    const texts = facts
      .slice(index, index + LABEL_REACH)
      .filter(({ element, box }) => element.kind === 'text' && shareInside(box, room) > 0.8)
    const [label] = texts
    if (texts.length !== 1 || !label || label.wording.length > 40 || shape.box.height > label.box.height * 5) return
    if (shape.box.width < shape.box.height * 1.3) return
    if (Math.abs(centerY(label.box) - centerY(shape.box)) > shape.box.height * 0.25) return
    // Of two shapes under one label, the upper one is the button.
    const beneath = label.partner && facts.findLast(({ element }) => element === label.partner)
    if (beneath) beneath.partner = undefined
    shape.partner = label.element
    label.partner = shape.element
  })
  return facts
}

export type Test = (layer: LayerFacts) => boolean

/** Those that pass, or all of them when none does. */
export function prefer(layers: LayerFacts[], test: Test): LayerFacts[] {
  const passing = layers.filter(test)
  return passing.length ? passing : layers
}

/** Those within `tolerance` of the highest measure. */
export function most(layers: LayerFacts[], measure: (layer: LayerFacts) => number, tolerance = 0): LayerFacts[] {
  const highest = Math.max(...layers.map(measure))
  return layers.filter((layer) => measure(layer) >= highest - tolerance)
}

export const wordsOf = ({ element }: LayerFacts) => (element.kind === 'text' ? element.lines.join(' ') : '')
export const sizeOf = ({ element, box }: LayerFacts) =>
  element.kind === 'text' ? element.fontSize : Math.sqrt(area(box))

/** The colour that someone would call the layer. */
export function mainColorOf(element: Element): Color | undefined {
  if (element.kind === 'image') return undefined
  if (element.kind === 'text') return element.fill
  return typeof element.fill === 'string' ? element.fill : (element.fill?.from ?? element.stroke?.color)
}
