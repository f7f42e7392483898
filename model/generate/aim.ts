// What an element prefers when it is written for a gap.
import type { Opening } from '../gaps/opening'
import { alignedWith } from '../gaps/spot'
import { ANCHOR_SHARE, boundsOf, CAP_HEIGHT, DESCENT } from '../markup/bounds-of'
import { centerX, centerY, intersectionOverUnion } from '../markup/box'
import type { Box, Element, Field, TextElement } from '../markup/design'
import { isRagged, layoutsOf } from './layouts-of'

type Test = (element: Element) => boolean
type Size = Pick<Box, 'width' | 'height'>

/** The preferences that come before the rules of tidiness, and those that come after. */
export interface Aims {
  first: Test[]
  last: Test[]
}

const MOST_LINES = 4
/** Font sizes at which one to four lines about fill a gap, as shares of its height. */
const SIZES_IN_GAP = [1.05, 0.8, 0.47, 0.3, 0.22]

/** The IoU of two sizes at one place. */
const matchOf = (a: Size, b: Size) => intersectionOverUnion({ ...a, x: 0, y: 0 }, { ...b, x: 0, y: 0 })

/** Whether a text of this size, held at its anchor, stays in the gap's room. */
function hasRoom({ width, height }: Size, { box, room, anchor, isExact }: Opening): boolean {
  if (height > Math.max(room.height, box.height) * 1.02) return false
  if (!anchor || !isExact) return width <= room.width
  const x = alignedWith(box, width, anchor)
  return x >= Math.min(room.x, box.x) - 1 && x + width <= Math.max(room.x + room.width, box.x + box.width) + 1
}

const tidyLayoutsOf = (text: TextElement) =>
  layoutsOf(text).filter((layout, index) => !index || (index < MOST_LINES && !isRagged(layout)))

/** How well a text can fill the gap at each font size, with the best breaks that have room. */
function matchBySize(text: TextElement, opening: Opening): (fontSize: number) => number {
  const boxes = tidyLayoutsOf({ ...text, fontSize: 1, letterSpacing: 0 }).map(boundsOf)
  return (fontSize) =>
    boxes
      .map(({ width, height }) => ({ width: width * fontSize, height: height * fontSize }))
      .reduce((best, size) => (hasRoom(size, opening) ? Math.max(best, matchOf(size, opening.box)) : best), 0)
}

/** From 0 to 1: how well words of this length fill the gap, at the size of its like or else at some size. */
export function matchOfWords(text: TextElement, opening: Opening): number {
  const { like, box } = opening
  if (like?.kind !== 'text')
    return Math.max(...SIZES_IN_GAP.map((share) => share * box.height).map(matchBySize(text, opening)))
  const { fontFamily, fontWeight, fontSize } = like
  return matchBySize({ ...text, fontFamily, fontWeight }, opening)(fontSize)
}

export function layoutAims(opening: Opening): Test[] {
  const matches = (least: number) => (text: Element) => matchOf(boundsOf(text), opening.box) > least
  return [(text) => hasRoom(boundsOf(text), opening), ...[0.1, 0.2, 0.3, 0.42, 0.55].map(matches)]
}

/** The `x` or `y` that puts an element exactly in the gap. */
export function placeIn({ box, like }: Opening, element: Element, field: 'x' | 'y'): number {
  const own = boundsOf(element)
  const round = (value: number) => Math.round(value * 100) / 100
  if (element.kind !== 'text')
    return round(field === 'x' ? centerX(box) - own.width / 2 : centerY(box) - own.height / 2)
  if (field === 'x') return round(box.x + box.width * ANCHOR_SHARE[element.anchor])
  if (like?.kind === 'text') return round(box.y + CAP_HEIGHT * like.fontSize)
  // The eye centres the capitals, and hardly counts the descenders.
  return round(centerY(box) - own.height / 2 + (CAP_HEIGHT + DESCENT * 0.45) * element.fontSize)
}

export function aimsFor(opening: Opening, element: Element, field: Field): Aims {
  const { box, like, anchor } = opening
  const valueOf = (of: Element) => of[field as keyof Element]
  const sameAsLike: Test[] = like?.kind === element.kind ? [(own) => valueOf(own) === valueOf(like)] : []
  switch (field) {
    case 'x':
    case 'y':
      return placeAims(opening, element, field)
    case 'width':
    case 'height': {
      const isWithin = (ratio: number) => (own: Element) =>
        Math.abs(Math.log(boundsOf(own)[field] / box[field])) < ratio
      return { first: [isWithin(0.6)], last: [isWithin(0.15)] }
    }
    case 'fontSize': {
      const matchAt = matchBySize(element as TextElement, opening)
      const matches = (least: number) => (own: Element) => matchAt((own as TextElement).fontSize) > least
      const notLarger: Test[] = like?.kind === 'text' ? [(own) => (own as TextElement).fontSize <= like.fontSize] : []
      return { first: [], last: [matches(0), ...sameAsLike, ...notLarger, ...[0.15, 0.3, 0.42, 0.55].map(matches)] }
    }
    case 'anchor':
      return { first: [], last: anchor ? [(own) => valueOf(own) === anchor] : [] }
    default:
      return { first: [], last: sameAsLike }
  }
}

function placeAims(opening: Opening, element: Element, field: 'x' | 'y'): Aims {
  const { box, room, isExact } = opening
  const length = field === 'x' ? 'width' : 'height'
  const shareOn = (own: Box, other: Box) =>
    (Math.min(own[field] + own[length], other[field] + other[length]) - Math.max(own[field], other[field])) /
    Math.min(own[length], other[length])
  const overlaps =
    (least: number, other = box): Test =>
    (own) =>
      shareOn(boundsOf(own), other) >= least
  const place = placeIn(opening, element, field)
  const exactly: Test[] = isExact ? [(own) => own[field] === place] : []
  // Text would sooner leave its gap than run into other text.
  return element.kind === 'text'
    ? {
        first: [],
        last: [...exactly, overlaps(-2), overlaps(0.3), overlaps(0.99, room), overlaps(0.7), overlaps(0.85)],
      }
    : { first: [overlaps(0.5)], last: [...exactly, overlaps(0.85)] }
}
