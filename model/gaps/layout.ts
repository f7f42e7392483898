import { boundsOf } from '../markup/bounds-of'
import { area, canvasOf, centerX, centerY, overlapArea, shareInside } from '../markup/box'
import type { Box, Design, Element } from '../markup/design'
import type { Backdrop } from '../spatial/backdrop'
import { colorTraits, contrastOf } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'

/** An element, with what the gap finder needs to know of it. */
export interface Layer {
  element: Element
  box: Box
  isText: boolean
  /** The layers of its kind and about its size, nearest first. */
  likes: Layer[]
  /** The smallest shape or picture that holds it. */
  holder?: Layer
  /** The layers whose holder it is. */
  held: Layer[]
  /** For text, from 0 where it is legible to 1 where it cannot be seen. */
  faintness: number
}

export interface Layout {
  canvas: Box
  unit: number
  /** Bottom first, without a plain background. */
  layers: Layer[]
  backdrop: Backdrop
}

/** The most that two sizes differ, as a log ratio, in layers that are alike. */
const ALIKE = { text: 0.15, figure: 0.4 }

export function layoutOf(design: Design, elements: readonly Element[], backdrop: Backdrop): Layout {
  const canvas = canvasOf(design)
  const layers = elements
    .map((element): Layer => {
      const box = boundsOf(element)
      const isText = element.kind === 'text'
      const contrast = isText
        ? contrastOf(backdrop.under(box).luminance, colorTraits(element.fill).luminance)
        : Infinity
      return { element, box, isText, likes: [], held: [], faintness: 1 / contrast ** 2 }
    })
    .filter(({ box }) => overlapArea(box, canvas) > 0)
    .filter(({ element, box }, index) => index > 0 || element.kind !== 'rect' || shareInside(canvas, box) < 0.99)
  const smallestFirst = layers.filter(({ isText }) => !isText).sort((a, b) => area(a.box) - area(b.box))
  for (const layer of layers) {
    layer.likes = nearestTo(layer, layers).filter((other) => unlikeness(layer, other) < 1)
    layer.holder = smallestFirst.find(({ box }) => area(box) > area(layer.box) && shareInside(layer.box, box) > 0.8)
    layer.holder?.held.push(layer)
  }
  return { canvas, unit: unitOf(design), layers, backdrop }
}

/** 0 for layers of one kind and size, and 1 or more for those that are not alike. */
export function unlikeness({ element: a, box: ours }: Layer, { element: b, box: theirs }: Layer): number {
  if (a.kind !== b.kind) return Infinity
  const apart = (first: number, second: number) => Math.abs(Math.log(first / second))
  if (a.kind !== 'text' || b.kind !== 'text')
    return Math.max(apart(ours.width, theirs.width), apart(ours.height, theirs.height)) / ALIKE.figure
  const isRestyled = a.fontWeight !== b.fontWeight || a.fontFamily !== b.fontFamily || a.fill !== b.fill
  return apart(a.fontSize, b.fontSize) / ALIKE.text + (isRestyled ? 0.5 : 0)
}

/** The point that stays put when a layer's content changes: a text's anchor, or anything else's centre. */
export const pivotOf = ({ element, box }: Layer) =>
  element.kind === 'text' ? { x: element.x, y: element.y } : { x: centerX(box), y: centerY(box) }

export function nearestTo(layer: Layer, layers: readonly Layer[]): Layer[] {
  const distance = ({ box }: Layer) => Math.hypot(centerX(box) - centerX(layer.box), centerY(box) - centerY(layer.box))
  return layers
    .filter((other) => other !== layer)
    .map((other) => ({ other, distance: distance(other) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ other }) => other)
}
