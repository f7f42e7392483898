// Boxes for what goes with a layer: its label, its underlay, its icon, its next line.
import { bottom, centerY, grow, overlapArea, right, union } from '../markup/box'
import type { Anchor, Box, TextElement } from '../markup/design'
import type { Layer, Layout } from './layout'
import { alignedWith, centredOn, type Hint, type Origin } from './spot'

/** The height of a usual line of small text, as a share of the canvas. */
const SMALL_TEXT = 0.032

export function* accompanyLayers(layout: Layout): Generator<Hint> {
  for (const source of layout.layers) {
    const { element } = source
    const hints = element.kind === 'text' ? withText(source.box, element, layout) : withFigure(source, layout)
    for (const hint of hints) yield { ...hint, source }
  }
}

function stacked(on: Box, origin: Origin, width: number, height: number, gap: number, align: Anchor): Hint {
  const y = origin === 'above' ? on.y - gap - height : bottom(on) + gap
  return { origin, box: { x: alignedWith(on, width, align), y, width, height } }
}

function beside(by: Box, side: 'left' | 'right', width: number, height: number, gap: number): Hint {
  const x = side === 'left' ? by.x - gap - width : right(by) + gap
  return { origin: 'beside', box: { x, y: centerY(by) - height / 2, width, height } }
}

function* withText(box: Box, { fontSize: em, anchor }: TextElement, { unit }: Layout): Generator<Hint> {
  const small = SMALL_TEXT * unit
  for (const side of ['above', 'below'] as const) {
    const text = (width: number, height: number, gap: number) => ({
      ...stacked(box, side, width, height, gap, anchor),
      anchor,
    })
    yield { ...text(Math.max(box.width, 3 * em), 0.94 * em, 0.35 * em), isCopy: true }
    yield text(Math.max(box.width * 0.7, 4 * em), 0.5 * em, 0.45 * em)
    yield text(Math.max(box.width, 8 * em), 2 * em, 0.8 * em)
    yield text(Math.max(box.width, 12 * small), 3.5 * small, 1.2 * small)
    yield text(9 * small, small, 2 * small)
    yield stacked(box, side, Math.min(box.width, unit * 0.3), unit * 0.007, Math.max(0.4 * em, 0.7 * small), anchor)
    yield stacked(box, side, unit * 0.1, unit * 0.1, small, anchor)
    yield stacked(box, side, Math.max(box.width, unit * 0.2), unit * 0.22, small, anchor)
  }
  yield stacked(box, 'below', unit * 0.26, unit * 0.075, 1.5 * small, anchor)
  for (const side of ['left', 'right'] as const) {
    yield beside(box, side, 1.3 * em, 1.3 * em, 0.5 * em)
    yield { ...beside(box, side, 4 * em, 0.94 * em, em), anchor: side === 'left' ? 'end' : 'start' }
  }
  yield beside(box, 'left', 3 * em, 3 * em, 0.7 * em)
  yield { origin: 'around', box: grow(box, 0.5 * em, 0.3 * em) }
  yield { origin: 'around', box: grow(box, 1.4 * em, 0.8 * em) }
}

function* withFigure({ box }: Layer, { unit }: Layout): Generator<Hint> {
  const small = SMALL_TEXT * unit
  const side = Math.min(box.width, box.height)
  const inside = (width: number, height: number): Hint => ({ origin: 'inside', box: centredOn(box, width, height) })
  if (side > 0.6 * small) {
    const line = Math.min(box.height * 0.36, box.width * 0.3, 4 * small)
    yield { ...inside(box.width * 0.66, line), anchor: 'middle' }
    if (box.height > 4 * small) yield { ...inside(box.width * 0.75, box.height * 0.5), anchor: 'middle' }
    yield inside(side * 0.55, side * 0.55)
    if (side > 4 * small) yield inside(box.width - side * 0.16, box.height - side * 0.16)
  }
  if (side > unit * 0.6) return
  yield { origin: 'around', box: grow(box, side * 0.1) }
  if (side < unit * 0.2) yield { origin: 'around', box: grow(box, side * 0.4) }
  const line = Math.max(0.6 * small, Math.min(small, box.height * 0.6))
  for (const origin of ['above', 'below'] as const) {
    const anchor = box.width > 12 * line ? 'start' : 'middle'
    yield { ...stacked(box, origin, Math.max(box.width * 0.6, 6 * line), line, 0.7 * line, anchor), anchor }
    yield { ...stacked(box, origin, Math.max(box.width, 12 * line), 2.6 * line, line, anchor), anchor }
  }
  yield { ...beside(box, 'right', 9 * line, line, 0.7 * line), anchor: 'start' }
  if (side > unit * 0.2) return
  for (const to of ['left', 'right'] as const)
    yield { ...beside(box, to, box.width, box.height, side * 0.4), isCopy: true }
}

/** Panels for texts that stand together, and for all of them. */
export function* encloseGroups({ layers, unit }: Layout): Generator<Hint> {
  let groups = layers.filter(({ isText }) => isText).map(({ box }) => box)
  for (const reach of [0.025, 0.07, 2]) {
    const joined: Box[] = []
    for (const box of groups) {
      const near = joined.findIndex((other) => overlapArea(grow(box, reach * unit), other))
      if (near < 0) joined.push(box)
      else joined[near] = union([joined[near]!, box])
    }
    for (const box of joined.filter((group) => !groups.includes(group))) {
      for (const air of [0.03, 0.08]) yield { origin: 'aroundGroup', box: grow(box, air * unit) }
    }
    groups = joined
  }
}
