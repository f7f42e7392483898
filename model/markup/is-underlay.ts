import { area, shareInside } from './box'
import type { Box, Element } from './design'

/** A picture that is far larger than a text is as likely to be empty there, as a frame is. */
const LARGEST_PICTURE = 15

/** Whether a layer, in its box, is an underlay that hides from a text whatever lies further down. */
export function isUnderlay(element: Element, box: Box, text: Box): boolean {
  if (element.kind === 'text' || (element.opacity ?? 1) < 0.8 || shareInside(text, box) < 0.9) return false
  return element.kind === 'image' ? area(box) < LARGEST_PICTURE * area(text) : typeof element.fill === 'string'
}
