import { bottom, right } from '../markup/box'
import type { Box } from '../markup/design'
import { remember } from '../remember'
import type { Axis } from './axis'

/** The left, right, top and bottom of each, flat, since every candidate is measured against them all. */
export const edgesOf = remember((placed: readonly { box: Box }[]) => {
  const edges = new Float64Array(4 * placed.length)
  placed.forEach(({ box }, index) => edges.set([box.x, right(box), box.y, bottom(box)], 4 * index))
  return edges
})

/** The room from a box to the nearest edge before it and after it, or 0 where there is none. */
export function roomAround({ x, y, width, height }: Box, edges: Float64Array, axis: Axis): [number, number] {
  return axis === 'x'
    ? roomAlong(edges, 0, x, x + width, y, y + height)
    : roomAlong(edges, 2, y, y + height, x, x + width)
}

function roomAlong(
  edges: Float64Array,
  along: number,
  start: number,
  end: number,
  laneStart: number,
  laneEnd: number,
): [number, number] {
  const across = 2 - along
  let before = Infinity
  let after = Infinity
  for (let at = 0; at < edges.length; at += 4) {
    if (edges[at + across]! >= laneEnd || edges[at + across + 1]! <= laneStart) continue
    const from = edges[at + along]!
    const to = edges[at + along + 1]!
    if (from === start && to === end) continue
    if (from <= start) before = Math.min(before, start - (to <= start ? to : from))
    if (to >= end) after = Math.min(after, (from >= end ? from : to) - end)
  }
  return [before < Infinity ? before : 0, after < Infinity ? after : 0]
}
