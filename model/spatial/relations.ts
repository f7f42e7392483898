// How the judged element relates to each neighbour, in all that is known of it.
import { boundsOf } from '../markup/bounds-of'
import { shareInside } from '../markup/box'
import type { Element, Field } from '../markup/design'
import { colorDistance, colorTraits, contrastOf } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'
import { endOf, lengthOf, middleOf, sharedLength, startOf, type Axis } from './axis'
import type { Question } from './candidates'
import { spike, squash } from './describe'
import { partnersOf } from './guides'
import { distanceBetween, lastBaseline, leadingOf, leastBy, sizeOf, type Neighbour } from './neighbours'
import { colorOf, wordingOf } from './traits'

const ALONG_AXIS = 12
export const RELATIONS = 2 * ALONG_AXIS + 32

export function knownOf({ element, field, unknown }: Question) {
  const knows = (own: Field) => own !== field && !unknown.includes(own)
  return {
    x: knows('x'),
    y: knows('y'),
    size: element.kind === 'text' ? knows('fontSize') : knows('width') && knows('height'),
    fill: knows('fill'),
    fontFamily: knows('fontFamily'),
    fontWeight: knows('fontWeight'),
    anchor: knows('anchor'),
  }
}

const NOT_ALONG = Array<number>(ALONG_AXIS).fill(0)

const logRatio = (a: number, b: number) => Math.log((a + 1e-6) / (b + 1e-6))

function wordingDifference(a: Element, b: Element): number {
  const ours = wordingOf(a)
  const theirs = wordingOf(b)
  let sum = 0
  for (let at = 0; at < ours.length; at++) sum += Math.abs(ours[at]! - theirs[at]!)
  return sum
}

/** From 0 to 1: whether two elements look as if they play the same part. */
function likeness(a?: Element, b?: Element): number {
  if (!a || !b || a.kind !== b.kind) return 0
  const sameColor = colorOf(a) === colorOf(b) ? 1 : 0.6
  return spike(logRatio(sizeOf(a), sizeOf(b)), 0.1) * spike(wordingDifference(a, b), 3) * sameColor
}

export function relationsFor(question: Question): (index: number) => number[][] {
  const { element, neighbours, scene, backdrop } = question
  const known = knownOf(question)
  const unit = unitOf(scene.design)
  const hair = unit / 300
  const own = boundsOf(element)
  const isPlaced = known.x && known.y
  const placed = Number(isPlaced)
  const sized = Number(known.size)
  const ground = backdrop.under(own).luminance
  const color = known.fill ? colorOf(element) : undefined
  const [previous, next] = [-1, 1].map((turn) => neighbours.find((other) => other.turn === turn)?.element)
  const nearest = leastBy(neighbours, (other) =>
    other.element.kind === element.kind ? distanceBetween(own, other.box) : Infinity,
  )

  const partners = partnersOf(question)
  const { x, y } = element
  const twinSteps = neighbours.flatMap(({ element: host, twin }) =>
    twin ? [{ twin, across: twin.element.x - host.x, down: twin.element.y - host.y }] : [],
  )

  /** Whether a step from the element leads to a place, as far as its own is known. */
  function leadsTo(across: number, down: number, toX: number, toY: number): number {
    const miss = (known.x ? Math.abs(x + across - toX) : 0) + (known.y ? Math.abs(y + down - toY) : 0)
    return known.x || known.y ? spike(miss, 3 * hair) : 0
  }

  /** Whether the element stands to `host` as `other` stands to `theirs`. */
  const echo = (host: Element, other: Element, theirs: Element) =>
    leadsTo(theirs.x - host.x, theirs.y - host.y, other.x, other.y)

  function along(axis: Axis, { element: other, box }: Neighbour): number[] {
    if (!known[axis]) return NOT_ALONG
    const middle = middleOf(own, axis) - middleOf(box, axis)
    const start = startOf(own, axis) - startOf(box, axis)
    const end = endOf(own, axis) - endOf(box, axis)
    const anchor = axis === 'x' ? x - other.x : y - other.y
    const shared = sharedLength(own, box, axis)
    return [
      squash(start, unit / 16),
      squash(end, unit / 16),
      squash(anchor, unit / 16),
      spike(start, hair),
      spike(end, hair),
      spike(middle, 2 * hair),
      spike(anchor, hair),
      spike(anchor, 8 * hair),
      spike(middleOf(own, axis) + middleOf(box, axis) - lengthOf(scene.design, axis), 3 * hair),
      squash(shared, unit / 25),
      Math.max(0, shared) / (lengthOf(own, axis) || 1),
      Math.max(0, shared) / (lengthOf(box, axis) || 1),
    ]
  }

  return (index) => {
    const neighbour = neighbours[index]!
    const { element: other, box } = neighbour
    const twin = neighbour.twin!
    const theirColor = colorOf(other)
    const sizes = logRatio(sizeOf(element), sizeOf(other))
    const widths = logRatio(own.width, box.width)
    const partner = partners[index]
    const colors = color && theirColor ? colorDistance(color, theirColor) : Infinity
    const luminance = theirColor ? colorTraits(theirColor).luminance : ground
    const { x: theirX, y: theirY } = other
    let echoes = 0
    for (const step of other.kind === element.kind ? twinSteps : []) {
      if (step.twin !== neighbour) echoes = Math.max(echoes, leadsTo(step.across, step.down, theirX, theirY))
    }
    const whole = [
      placed * shareInside(own, box),
      placed * shareInside(box, own),
      placed * spike(distanceBetween(own, box), unit / 8),
      placed * Number(neighbour === nearest),
      placed * spike(Math.sqrt(ground) - Math.sqrt(backdrop.under(box).luminance), 0.05),
      placed * Math.log(contrastOf(ground, luminance)),
      sized * squash(sizes, 0.7),
      sized * spike(sizes, 0.02),
      sized * spike(sizes, 0.2),
      squash(widths, 0.7),
      spike(widths, 0.05),
      spike(colors, 0.01),
      spike(colors, 0.15),
      color ? Math.log(contrastOf(colorTraits(color).luminance, luminance)) / 2 : 0,
      likeness(previous, neighbour.previous?.element),
      likeness(next, neighbour.next?.element),
      echoes,
      previous && neighbour.previous ? echo(previous, other, neighbour.previous.element) : 0,
      next && neighbour.next ? echo(next, other, neighbour.next.element) : 0,
      partner ? echo(other, partner.element, twin.element) : 0,
      partner ? spike(distanceBetween(twin.box, partner.box), unit / 8) : 0,
      partner ? spike(wordingDifference(element, partner.element), 1) : 0,
      partner ? sized * spike(logRatio(sizeOf(element), sizeOf(partner.element)), 0.1) : 0,
    ]
    return [along('x', neighbour), along('y', neighbour), whole, betweenTexts(element, other, known)]
  }
}

const agreement = (isKnown: boolean, isSame: boolean) => (!isKnown ? 0 : isSame ? 1 : -1)

const NOT_TEXTS = Array<number>(9).fill(0)

function betweenTexts(own: Element, other: Element, known: ReturnType<typeof knownOf>): number[] {
  if (own.kind !== 'text' || other.kind !== 'text') return NOT_TEXTS
  return [
    agreement(known.fontFamily, own.fontFamily === other.fontFamily),
    agreement(known.fontWeight, own.fontWeight === other.fontWeight),
    agreement(known.anchor, own.anchor === other.anchor),
    spike(wordingDifference(own, other), 1),
    Number(wordingOf(own)[2] === wordingOf(other)[2]),
    squash(logRatio(own.lines[0]!.length, other.lines.at(-1)!.length), 0.5),
    Number(own.lines[0] === other.lines[0]),
    // In the neighbour's lines, since the element's own size may be what is asked for.
    known.y ? spike((own.y - lastBaseline(other)) / leadingOf(other) - 1, 0.05) : 0,
    known.y ? spike((other.y - own.y) / own.lines.length / leadingOf(other) - 1, 0.05) : 0,
  ]
}
