import { boundsOf } from '../../../markup/bounds-of'
import { canvasOf, shareInside } from '../../../markup/box'
import type { Box, Element, ImageElement, ShapeElement, TextElement } from '../../../markup/design'
import { differVisibly, drawOnWhite } from '../pixels'
import { isText, without } from '../suite'
import type { Check, Result } from './scene'

type OfKind<Kind> = Kind extends 'text' ? TextElement : Kind extends 'image' ? ImageElement : ShapeElement

export const PLACE = ['x', 'y', 'anchor']
export const SIZE = [...PLACE, 'width', 'height', 'radius', 'fontSize', 'letterSpacing', 'lines']

/** Lines may be broken anywhere, and nothing else may differ. */
export function says({ lines }: TextElement, words: string): boolean {
  const escaped = lines.map((line) => line.trim().replace(/[.*+?^${}()|[\]\\]/g, '\\$&'))
  return new RegExp(`^${escaped.join(' ?')}$`).test(words)
}

/** On the canvas, and making a difference to the drawn design. */
export function shows(element: Element, { design }: Result): boolean {
  const isOnCanvas = shareInside(boundsOf(element), canvasOf(design)) >= (isText(element) ? 0.9 : 0.5)
  return isOnCanvas && differVisibly(drawOnWhite(design), drawOnWhite(without(design, element)))
}

/** Exactly one element is added. It is of this kind, shows, and passes the test. */
export function adds<Kind extends Element['kind']>(
  kind: Kind,
  test: (element: OfKind<Kind>, box: Box, result: Result) => boolean = () => true,
): Check {
  return (result) => {
    const [element, ...more] = result.added
    return (
      element?.kind === kind &&
      more.length === 0 &&
      test(element as OfKind<Kind>, boundsOf(element), result) &&
      shows(element, result)
    )
  }
}

export function addsWords(words: string, test: (text: TextElement, box: Box) => boolean = () => true): Check {
  return adds('text', (text, box) => says(text, words) && test(text, box))
}

/** The layer is changed in place so that it passes the test. It keeps every property but those that `mayChange`. */
export function edits<Edited extends Element>(
  from: Edited,
  mayChange: string[],
  test: (to: Edited, box: Box) => boolean,
): Check {
  return ({ design, added }) => {
    const to = design.elements.find(({ id }) => id === from.id) as Edited | undefined
    if (!to || added.length > 0) return false
    const keys = Object.keys({ ...from, ...to }).filter(
      (key) => key !== 'widthInEms' && !mayChange.includes(key),
    ) as (keyof Edited)[]
    return keys.every((key) => JSON.stringify(from[key]) === JSON.stringify(to[key])) && test(to, boundsOf(to))
  }
}
