import { boundsOf } from '../markup/bounds-of'
import { bottom, right } from '../markup/box'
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

/** Four numbers for each element, which are far quicker to go through than thousands of objects. */
const edgesIn = remember((design: Design) =>
  Float64Array.from(placedIn(design).flatMap(({ box }) => [box.x, box.y, right(box), bottom(box)])),
)

/** The elements that a box meets, bottom first. */
export function meeting(design: Design, box: Box): Placed[] {
  const [all, edges] = [placedIn(design), edgesIn(design)]
  const [left, top, toRight, toBottom] = [box.x, box.y, right(box), bottom(box)]
  const met: Placed[] = []
  for (let at = 0; at < edges.length; at += 4) {
    if (edges[at]! < toRight && edges[at + 1]! < toBottom && edges[at + 2]! > left && edges[at + 3]! > top)
      met.push(all[at / 4]!)
  }
  return met
}
