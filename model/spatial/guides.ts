// The values that each neighbour suggests for a field. The scorer learns how far to trust each one.
import { boundsOf, CAP_HEIGHT, DESCENT } from '../markup/bounds-of'
import type { Box, Element } from '../markup/design'
import { remember } from '../remember'
import { ANCHORS } from '../tokenizer/encode-field'
import { unitOf } from '../tokenizer/scales'
import { AXES, endOf, lengthOf, middleOf, startOf, type Axis } from './axis'
import type { Question, Value } from './candidates'
import { areOneSort, distanceBetween, lastBaseline, leadingOf, leastBy, sizeOf, USUAL_LINE_HEIGHT } from './neighbours'
import { colorOf } from './traits'

/** Each place in these lists has one meaning for a field, so a guide that does not apply is NaN or undefined. */
export interface Guides {
  /** Values to be taken as they are, such as the neighbour's left edge. */
  exact: (Value | undefined)[]
  /** Values to be near, such as the neighbour's foot for what goes a little below it. */
  rough: (Value | undefined)[]
  /** For a position, the length that "near" is counted in, for each of `rough`. */
  reach?: number[]
}

export const EXACT_GUIDES = 14
export const ROUGH_GUIDES = 10

/** The guides of the element itself, which hold in any design, and then those of each neighbour. */
export const guidesOf = remember((question: Question): Guides[] => {
  const { field, neighbours } = question
  if (field === 'x' || field === 'y') return placeGuides(question, field)
  if (field === 'width' || field === 'height') return lengthGuides(question, field === 'width' ? 'x' : 'y')
  if (field === 'fontSize') return fontSizeGuides(question)
  if (field === 'fill') return colorGuides(question)
  const usual = { fontFamily: [], fontWeight: [400, 700], anchor: ANCHORS }[field]
  const slot = ['fontFamily', 'fontWeight', 'anchor'].indexOf(field)
  return [
    { exact: [], rough: usual },
    ...neighbours.map(({ element }) => ({
      exact: [...Array<undefined>(slot), element.kind === 'text' ? element[field] : undefined],
      rough: [],
    })),
  ]
})

/** Where an element leaves off: for text going down, its last baseline. */
const tailOf = (element: Element, axis: Axis) =>
  axis === 'y' && element.kind === 'text' ? lastBaseline(element) : element[axis]

function placeGuides(question: Question, axis: Axis): Guides[] {
  const { element, neighbours, scene } = question
  const own = boundsOf(element)
  const length = lengthOf(own, axis)
  const whole = lengthOf(scene.design, axis)
  const inset = element[axis] - startOf(own, axis)
  const startingAt = (start: number) => start + inset
  const centredOn = (middle: number) => startingAt(middle - length / 2)
  const endingAt = (end: number) => startingAt(end - length)
  const em = element.kind === 'text' ? element.fontSize : unitOf(scene.design) / 25
  // Text is not lined up by the tops and tails of its letters.
  const isBaseline = axis === 'y' && element.kind === 'text'
  const byEdge = (value: number) => (isBaseline ? NaN : value)
  const [previous, next] = [-1, 1].map((turn) => neighbours.find((other) => other.turn === turn)?.element)
  const run = tailOf(element, axis) - element[axis]

  const partners = partnersOf(question)

  const guides = neighbours.map((neighbour, index): Guides => {
    const { box, element: other, pitches, room, twin } = neighbour
    const at = other[axis]
    const start = startOf(box, axis)
    const middle = middleOf(box, axis)
    const end = endOf(box, axis)
    const isKin = other.kind === element.kind
    const before = (isKin && pitches[axis][0]) || NaN
    const after = (isKin && pitches[axis][1]) || NaN
    const [roomBefore, roomAfter] = room[axis]
    const partner = partners[index]
    const isLine = isBaseline && other.kind === 'text'
    const line = isLine ? Math.sqrt(em * other.fontSize) : em
    return {
      exact: [
        areOneSort(element, other) ? at : NaN,
        byEdge(startingAt(start)),
        centredOn(middle),
        byEdge(endingAt(end)),
        byEdge(startingAt(whole - end)),
        byEdge(endingAt(whole - start)),
        at + before,
        at - after,
        at + after / 2,
        // The step from one layer to the next, or from a twin to its partner, is taken again.
        isKin && previous && neighbour.previous
          ? tailOf(previous, axis) + at - tailOf(neighbour.previous.element, axis)
          : NaN,
        isKin && next && neighbour.next ? next[axis] + tailOf(other, axis) - neighbour.next.element[axis] - run : NaN,
        partner && twin ? at + partner.element[axis] - twin.element[axis] : NaN,
        isLine ? lastBaseline(other) + leadingOf(other) : element.kind === 'text' ? NaN : startingAt(end),
        isLine ? at - run - leadingOf(element) : element.kind === 'text' ? NaN : endingAt(start),
      ],
      rough: [
        startingAt(start + em),
        endingAt(end - em),
        startingAt(end + line / 2),
        endingAt(start - line / 2),
        centredOn(middle),
        areOneSort(element, other) ? at : centredOn(middle),
        centredOn(whole - middle),
        roomAfter > length ? centredOn(end + roomAfter / 2) : NaN,
        roomBefore ? startingAt(end + roomBefore) : NaN,
        roomAfter ? endingAt(start - roomAfter) : NaN,
      ],
      reach: [em, em, line / 2, line / 2, (end - start) / 6, em / 2, em / 2, em / 2, em / 4, em / 4],
    }
  })
  const anywhere = [startingAt(whole * 0.08), endingAt(whole * 0.92), NaN, NaN, centredOn(whole / 2)]
  return [{ exact: [], rough: anywhere, reach: [whole / 25, whole / 25, 0, 0, whole / 4] }, ...guides]
}

/** For each neighbour, what plays the judged element's part beside its twin: the nearest of its kind and size. */
export const partnersOf = remember(({ element, neighbours, field, unknown }: Question) => {
  const sizeField = element.kind === 'text' ? 'fontSize' : 'height'
  const isSized = field !== sizeField && !unknown.includes(sizeField)
  const size = sizeOf(element)
  const logSize = Math.log(size)
  const kin = neighbours.filter((other) => other.element.kind === element.kind)
  return neighbours.map(
    ({ twin }) =>
      twin &&
      leastBy(kin, (other) => {
        const unlikeness = isSized ? Math.abs(other.logSize - logSize) : 0
        return other === twin ? Infinity : (distanceBetween(twin.box, other.box) + size) * (1 + 5 * unlikeness)
      }),
  )
})

function lengthGuides({ element, neighbours, scene, unknown }: Question, axis: Axis): Guides[] {
  const whole = lengthOf(scene.design, axis)
  const across = axis === 'x' ? 'height' : 'width'
  const own = boundsOf(element)
  const side = unknown.includes(across) ? NaN : (element as Box)[across]
  const from = unknown.includes(axis) ? NaN : startOf(own, axis)
  return [
    { exact: [NaN, NaN, side, whole - 2 * from], rough: [whole / 12, whole / 3, side] },
    ...neighbours.map(({ box, element: other }) => {
      const length = lengthOf(box, axis)
      const toEnd = endOf(box, axis) - from
      const padded = other.kind === 'text' ? length + 1.5 * other.fontSize : NaN
      return {
        exact: [length, whole - 2 * startOf(box, axis), toEnd, 2 * (middleOf(box, axis) - from)],
        rough: [length, length / 3, (side * length) / box[across], padded, toEnd, startOf(box, axis) - from],
      }
    }),
  ]
}

function fontSizeGuides({ element, neighbours, scene, unknown }: Question): Guides[] {
  const own = boundsOf(element)
  const size = sizeOf(element)
  const unit = unitOf(scene.design)
  const [x, y] = AXES.map((axis) => (unknown.includes(axis) ? NaN : element[axis])) as [number, number]
  /** The size at which a point of the text, now at `point`, comes to `target` as the text grows about `origin`. */
  const reaching = (origin: number, point: number, target: number) => (size * (target - origin)) / (point - origin)
  const lines = element.kind === 'text' ? element.lines.length : 1
  return [
    { exact: [], rough: [unit / 50, unit / 12] },
    ...neighbours.map(({ box, element: other }) => {
      const theirs = other.kind === 'text' ? other.fontSize : NaN
      const isBelow = box.y > y
      const isAbove = endOf(box, 'y') < y
      return {
        exact: [theirs],
        rough: [
          theirs * 1.4,
          theirs / 1.4,
          theirs || box.height / (CAP_HEIGHT + DESCENT) / 2,
          (size * box.width) / own.width,
          isAbove ? (y - endOf(box, 'y')) / USUAL_LINE_HEIGHT : reaching(y, own.y, box.y),
          isBelow ? (other.y - y) / lines / USUAL_LINE_HEIGHT : NaN,
          reaching(x, own.x, box.x),
          reaching(x, endOf(own, 'x'), endOf(box, 'x')),
          reaching(x, middleOf(own, 'x'), middleOf(box, 'x')),
          reaching(y, middleOf(own, 'y'), middleOf(box, 'y')),
        ],
      }
    }),
  ]
}

function colorGuides({ neighbours }: Question): Guides[] {
  return [
    { exact: [undefined, '#ffffff', '#000000'], rough: ['#f4f4f4', '#222222', '#808080'] },
    ...neighbours.map(({ element }) => {
      const color = colorOf(element)
      // Twice, since the colour may be lightened or darkened.
      return { exact: [element.kind === 'image' ? undefined : color], rough: [color, color] }
    }),
  ]
}
