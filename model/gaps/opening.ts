import { bottom, grow, overlapArea, right, shareInside } from '../markup/box'
import type { Anchor, Box, Element } from '../markup/design'
import type { Guess, GuessKind } from './gap-finder'
import type { Layout } from './layout'
import type { Origin } from './spot'

/** A gap, as the element that fills it is told of it. */
export interface Opening {
  kind: GuessKind
  box: Box
  origin: Origin
  /** Its place follows from other layers to the pixel. Otherwise it is only about right. */
  isExact: boolean
  /** The free space around the box, which text may spread into. */
  room: Box
  anchor?: Anchor
  /** The layer whose look it should have. */
  like?: Element
  /** The text on `like`, for a button. */
  likeLabel?: Element
  /** An earlier alternative fills it too, so this one should be another idea. */
  isRepeat: boolean
}

const ROUGH: Origin[] = ['above', 'below', 'beside', 'free', 'clearOfText', 'grid']

export function openingFor({ kind, hint }: Guess, layout: Layout, bounds: Box, isRepeat: boolean): Opening {
  const { box, origin, anchor, source, isCopy } = hint
  const like = isCopy ? source : undefined
  return {
    kind,
    box,
    origin,
    isExact: !ROUGH.includes(origin),
    room: roomAround(box, layout, bounds),
    // The middle of a free area says nothing of how the design aligns its text.
    anchor: origin === 'free' ? undefined : anchor,
    like: like?.element,
    likeLabel: like?.held.find(({ isText }) => isText)?.element,
    isRepeat,
  }
}

/** Grows a box sideways and then up and down, until it meets a layer or the edge of one that it lies on. */
function roomAround(box: Box, { layers }: Layout, bounds: Box): Box {
  const core = grow(box, -box.width * 0.3, -box.height * 0.2)
  let [left, top, toRight, toBottom] = [bounds.x, bounds.y, right(bounds), bottom(bounds)]
  const obstacles: Box[] = []
  for (const layer of layers) {
    if (!overlapArea(core, layer.box)) obstacles.push(grow(layer.box, Math.min(box.height, layer.box.height) * 0.25))
    else if (!layer.isText && shareInside(box, layer.box) > 0.9) {
      const inner = grow(layer.box, -Math.min(box.height * 0.6, layer.box.width * 0.08), 0)
      ;[left, top] = [Math.max(left, inner.x), Math.max(top, inner.y)]
      ;[toRight, toBottom] = [Math.min(toRight, right(inner)), Math.min(toBottom, bottom(inner))]
    }
  }
  const isInRow = (other: Box) => other.y < bottom(core) && bottom(other) > core.y
  for (const other of obstacles.filter(isInRow)) {
    if (other.x < core.x) left = Math.max(left, Math.min(core.x, right(other)))
    else toRight = Math.min(toRight, Math.max(right(core), other.x))
  }
  for (const other of obstacles) {
    if (isInRow(other) || other.x >= Math.min(toRight, right(box)) || right(other) <= Math.max(left, box.x)) continue
    if (other.y < core.y) top = Math.max(top, bottom(other))
    else toBottom = Math.min(toBottom, other.y)
  }
  return { x: left, y: top, width: toRight - left, height: toBottom - top }
}
