import { boundsOf } from '../markup/bounds-of'
import { canvasOf } from '../markup/box'
import type { Box, Design, Element, TextElement } from '../markup/design'
import { remember } from '../remember'
import { chooseLayers } from '../tokenizer/scene'
import { AXES, middleOf, OTHER_AXIS, sharedLength, type Axis } from './axis'
import { edgesOf, roomAround } from './room'

/** For each axis, a length before an element and one after it. */
export type Sides = Record<Axis, [before: number, after: number]>

/** Another element, as a value is judged against it. */
export interface Neighbour {
  element: Element
  box: Box
  /** The log of `sizeOf` the element. */
  logSize: number
  /** Its place in the stack less the judged element's, or 0 where that is not known. */
  order: number
  /** The same, counting only texts for a text and only the rest for the rest. 0 for the other sort. */
  turn: number
  /** The elements of its sort before and after it in the stack, unless that is the judged one. */
  previous?: Neighbour
  next?: Neighbour
  /** The nearest that is like it. What stands beside one of them tends to stand beside the other. */
  twin?: Neighbour
  /** How far its nearest like lies in its row and its column, or 0. Rows and columns go on at the same pitch. */
  pitches: Sides
  /** The room from each of its edges to the next edge of anything. */
  room: Sides
}

export const MAX_NEIGHBOURS = 28
export const USUAL_LINE_HEIGHT = 1.2

/** The step to a next line. One line has no spacing of its own to go by. */
export const leadingOf = (text: TextElement) =>
  text.fontSize * (text.lines.length > 1 ? text.lineHeight : USUAL_LINE_HEIGHT)

export const lastBaseline = (text: TextElement) => text.y + (text.lines.length - 1) * leadingOf(text)

export const sizeOf = (element: Element) => (element.kind === 'text' ? element.fontSize : element.height)

export const areOneSort = (a: Element, b: Element) => (a.kind === 'text') === (b.kind === 'text')

export const areAlike = (a: Neighbour, b: Neighbour) =>
  Math.abs(a.logSize - b.logSize) < 0.2 && a.element.kind === b.element.kind

/** The canvas and the design's elements, except the one with `id`, which need not be in the design. */
export const neighboursOf = remember(findNeighbours)

function findNeighbours(design: Design, id: string): Neighbour[] {
  const own = design.elements.findIndex((element) => element.id === id)
  // Chosen without sight of the element itself, whose place may be what is asked for.
  const others = { ...design, elements: design.elements.filter((element) => element.id !== id) }
  const adjacent = others.elements.slice(Math.max(0, own - 3), own < 0 ? 0 : own + 3).map((element) => element.id)
  const canvas: Element = { id: '', kind: 'rect', fill: null, ...canvasOf(design) }
  const judged = design.elements[own]
  const sort = judged ? design.elements.filter((element) => areOneSort(element, judged)) : []
  const neighbours = [canvas, ...chooseLayers(others, adjacent, undefined, MAX_NEIGHBOURS - 1)].map(
    (element): Neighbour => ({
      element,
      box: boundsOf(element),
      logSize: Math.log(sizeOf(element)),
      order: stepsBetween(design.elements, judged, element),
      turn: stepsBetween(sort, judged, element),
      previous: undefined,
      next: undefined,
      twin: undefined,
      pitches: { x: [0, 0], y: [0, 0] },
      room: { x: [0, 0], y: [0, 0] },
    }),
  )
  const edges = edgesOf(neighbours)
  neighbours.forEach((neighbour, index) => {
    const { element, box, turn } = neighbour
    const likes = neighbours.filter((other) => other !== neighbour && areAlike(neighbour, other))
    for (const axis of AXES) {
      neighbour.pitches[axis] = pitchesOf(neighbour, likes, axis)
      neighbour.room[axis] = roomAround(box, edges, axis)
    }
    neighbour.twin = leastBy(likes, (other) => {
      const unlikeness = element.kind === 'text' ? 0 : Math.abs(Math.log(other.box.width / box.width))
      return distanceBetween(box, other.box) * (1 + 10 * unlikeness)
    })
    const previous = neighbours.findLast((other, at) => at > 0 && at < index && areOneSort(element, other.element))
    if (!previous || turn === 1) return
    neighbour.previous = previous
    previous.next = neighbour
  })
  return neighbours
}

function stepsBetween(list: Element[], from: Element | undefined, to: Element): number {
  const index = from ? list.indexOf(to) : -1
  return index < 0 ? 0 : index - list.indexOf(from!)
}

export const distanceBetween = (a: Box, b: Box) =>
  Math.abs(middleOf(a, 'x') - middleOf(b, 'x')) + Math.abs(middleOf(a, 'y') - middleOf(b, 'y'))

export function leastBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined
  let least = Infinity
  for (const item of items) {
    const own = cost(item)
    if (!(own < least)) continue
    best = item
    least = own
  }
  return best
}

function pitchesOf({ element, box }: Neighbour, likes: Neighbour[], axis: Axis): [number, number] {
  let [before, after] = [0, 0]
  for (const other of likes) {
    if (sharedLength(box, other.box, OTHER_AXIS[axis]) <= 0) continue
    const step = other.element[axis] - element[axis]
    if (step < 0) before = Math.min(before || Infinity, -step)
    if (step > 0) after = Math.min(after || Infinity, step)
  }
  return [before, after]
}
