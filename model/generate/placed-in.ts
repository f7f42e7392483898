import { boundsOf } from '../markup/bounds-of'
import { overlapArea } from '../markup/box'
import type { Box, Design, Element } from '../markup/design'
import { remember } from '../remember'

export interface Placed {
  element: Element
  box: Box
  /** Its place in the stack. */
  index: number
}

/** A design's elements with their boxes, which are measured only once. */
export const placedIn = remember((design: Design): Placed[] =>
  design.elements.map((element, index) => ({ element, index, box: boundsOf(element) })),
)

export const placedById = remember((design: Design) => new Map(placedIn(design).map((own) => [own.element.id, own])))

/** The elements that a box meets, bottom first. */
export const meeting = (design: Design, box: Box) => placedIn(design).filter((other) => overlapArea(box, other.box) > 0)
