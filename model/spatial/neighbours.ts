import { boundsOf } from '../markup/bounds-of'
import { bottom, canvasOf, right } from '../markup/box'
import type { Box, Design, Element, TextElement } from '../markup/design'
import { remember } from '../remember'
import { chooseLayers } from '../tokenizer/scene'

/** Another element, as a value is judged against it. */
export interface Neighbour {
  element: Element
  box: Box
  /** Its place in the stack less the judged element's, or 0 where that is not known. */
  order: number
  /** How far its own nearest like lies up, down, left and right, or 0. Rows and columns go on at the same pitch. */
  pitches: [number, number, number, number]
}

export const MAX_NEIGHBOURS = 28
const USUAL_LINE_HEIGHT = 1.2

/** The step to a next line. One line has no spacing of its own to go by. */
export const leadingOf = (text: TextElement) =>
  text.fontSize * (text.lines.length > 1 ? text.lineHeight : USUAL_LINE_HEIGHT)

export const lastBaseline = (text: TextElement) => text.y + (text.lines.length - 1) * leadingOf(text)

/** The canvas and the design's elements, except the one with `id`, which need not be in the design. */
export const neighboursOf = remember(findNeighbours)

function findNeighbours(design: Design, id: string): Neighbour[] {
  const own = design.elements.findIndex((element) => element.id === id)
  const order = new Map(design.elements.map((element, index) => [element, own < 0 ? 0 : index - own]))
  // Chosen without sight of the element itself, whose place may be what is asked for.
  const others = { ...design, elements: design.elements.filter((element) => element.id !== id) }
  const adjacent = others.elements.slice(Math.max(0, own - 3), own < 0 ? 0 : own + 3).map((element) => element.id)
  const canvas: Element = { id: '', kind: 'rect', fill: null, ...canvasOf(design) }
  const placed = [canvas, ...chooseLayers(others, adjacent, undefined, MAX_NEIGHBOURS - 1)].map((element) => ({
    element,
    box: boundsOf(element),
  }))
  return placed.map(({ element, box }) => {
    const likes = placed.filter((other) => other.element !== element && areAlike(element, other.element))
    const column = likes.filter((other) => other.box.x < right(box) && right(other.box) > box.x)
    const row = likes.filter((other) => other.box.y < bottom(box) && bottom(other.box) > box.y)
    const nearest = (among: typeof likes, axis: 'x' | 'y', sign: number) => {
      const steps = among.map((other) => sign * (other.element[axis] - element[axis])).filter((step) => step > 0)
      return steps.length ? Math.min(...steps) : 0
    }
    return {
      element,
      box,
      order: order.get(element) ?? 0,
      pitches: [nearest(column, 'y', -1), nearest(column, 'y', 1), nearest(row, 'x', -1), nearest(row, 'x', 1)],
    }
  })
}

function areAlike(a: Element, b: Element): boolean {
  const size = (element: Element) => (element.kind === 'text' ? element.fontSize : element.height)
  return a.kind === b.kind && Math.abs(Math.log(size(a) / size(b))) < 0.2
}
