// What the grammar requires of a value, and what it prefers.
import { boundsOf } from '../markup/bounds-of'
import { bottom, canvasOf, grow, overlapArea, right } from '../markup/box'
import type { Box, Design, Element, Field, TextElement } from '../markup/design'
import { remember } from '../remember'
import { backdropFor, type Backdrop } from '../spatial/backdrop'
import { colorDistance, colorTraits, contrastOf } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'
import { aimsFor } from './aim'
import type { Draft } from './draft'
import { layoutsOf } from './layouts-of'
import { meeting, placedById, type Placed } from './placed-in'

export const LEAST_CONTRAST = 3
const VISIBLE_CONTRAST = 1.3
const MARGIN = 0.025
const SLACK = 0.51

type Test = (element: Element) => boolean

const within = (box: Box, bounds: Box, field: Field): boolean => {
  if (field === 'x') return box.x >= bounds.x - SLACK && right(box) <= right(bounds) + SLACK
  if (field === 'y') return box.y >= bounds.y - SLACK && bottom(box) <= bottom(bounds) + SLACK
  return (field !== 'width' && field !== 'height') || box[field] <= bounds[field] + SLACK
}

export const fits = (box: Box, bounds: Box) => within(box, bounds, 'width') && within(box, bounds, 'height')

export const safeArea = (design: Design) => grow(canvasOf(design), -MARGIN * unitOf(design))

/** The boxes of the other texts in an area, with the little air that an element should leave them. */
export const textBoxesIn = (design: Design, area: Box, exceptId: string): Box[] =>
  meeting(design, grow(area, unitOf(design) / 20)).flatMap(({ element, box }) => {
    const aired = element.kind === 'text' && element.id !== exceptId && grow(box, element.fontSize * 0.1)
    return aired && overlapArea(aired, area) ? [aired] : []
  })

const frontOf = (design: Design, { behind }: Draft['brief']) =>
  behind ? placedById(design).get(behind)?.element : undefined

export function requirements({ brief, scene, element, unknown }: Draft, field: Field): Test[] {
  const tests: Test[] = []
  const allows = brief.allows?.[field]
  if (allows) tests.push(allows)
  const { region } = brief
  if (region && field === 'fontSize') tests.push(fitsSomehow(element as TextElement, unknown, region))
  else if (region) tests.push((candidate) => within(boundsOf(candidate), region, field))

  const front = element.kind !== 'text' && frontOf(scene.design, brief)
  if (front) {
    const air = front.kind === 'text' ? front.fontSize * 0.25 : unitOf(scene.design) / 200
    const inner = grow(boundsOf(front), air)
    tests.push((candidate) => within(inner, boundsOf(candidate), field))
  }
  return tests
}

export function preferences(draft: Draft, field: Field): Test[] {
  const { opening } = draft.brief
  if (!opening) return tidiness(draft, field)
  const { first, last } = aimsFor(opening, draft.element, field)
  return [...first, ...tidiness(draft, field), ...last]
}

function tidiness(draft: Draft, field: Field): Test[] {
  const { scene, design, element, unknown, brief, tidy } = draft
  const backdrop = backdropFor(design, element.id, scene.assets)
  if (!tidy) {
    // Even for a mask, text must show at all, unless it lies on a picture whose pixels are unknown.
    const isUnknown = ({ element: other }: Placed) => other.kind === 'image' && !other.href
    const canTell = field === 'fill' && element.kind === 'text' && !meeting(design, boundsOf(element)).some(isUnknown)
    return canTell ? [(candidate) => isLegible(candidate as TextElement, VISIBLE_CONTRAST)] : []
  }
  const isText = element.kind === 'text'
  const bounds = isText ? safeArea(design) : canvasOf(design)
  const tests: Test[] = []
  if (field === 'fontSize') {
    tests.push(fitsSomehow(element as TextElement, unknown, bounds))
    tests.push((candidate) => (candidate as TextElement).fontSize >= smallestLegible(design))
  } else tests.push((candidate) => within(boundsOf(candidate), bounds, field))

  const front = frontOf(design, brief)
  if (front && element.kind !== 'text' && element.kind !== 'image') tests.push(...underlayTests(front, field))
  else if ((field === 'x' || field === 'y') && !unknown.includes('y') && !front) {
    const { width, height } = design
    const lane = {
      ...boundsOf(element),
      ...(field === 'x' ? { x: -width, width: 3 * width } : { y: -height, height: 3 * height }),
    }
    const boxes = textBoxesIn(design, lane, element.id)
    // A shape may hold a text whole, but never cut across it.
    const isClear = (own: Box, box: Box) =>
      !overlapArea(own, box) || (!isText && within(box, own, 'x') && within(box, own, 'y'))
    tests.push((candidate) => {
      const own = boundsOf(candidate)
      return boxes.every((box) => isClear(own, box))
    })
    const color = brief.given?.fill
    if (isText && typeof color === 'string')
      tests.push((candidate) => isLegible({ ...candidate, fill: color } as TextElement))
  }
  if (field === 'fill' && isText) tests.push((candidate) => isLegible(candidate as TextElement))
  if (field === 'fill' && !isText) tests.push(...shapeFillTests(draft, backdrop))
  return tests

  function isLegible(text: TextElement, contrast = LEAST_CONTRAST * 1.05): boolean {
    const { luminance } = backdrop.under(boundsOf(text))
    return contrastOf(luminance, colorTraits(text.fill).luminance) >= contrast
  }
}

/** A little under the design's own smallest text, or a hundredth of the canvas. */
const smallestLegible = remember((design: Design): number => {
  const sizes = design.elements.flatMap((element) => (element.kind === 'text' ? [element.fontSize * 0.8] : []))
  return sizes.reduce((least, size) => Math.min(least, size), unitOf(design) * 0.016)
})

function fitsSomehow(text: TextElement, unknown: readonly Field[], bounds: Box): Test {
  const layouts = unknown.includes('anchor') ? layoutsOf(text) : [text]
  const boxes = layouts.map(boundsOf)
  return (candidate) => {
    const scale = (candidate as TextElement).fontSize / text.fontSize
    return boxes.some((box) => fits({ ...box, width: box.width * scale, height: box.height * scale }, bounds))
  }
}

/** An underlay hugs what it lies behind, and is centred on it. */
function underlayTests(front: Element, field: Field): Test[] {
  const inner = boundsOf(front)
  const air = 2 * (front.kind === 'text' ? front.fontSize : Math.min(inner.width, inner.height) / 4)
  if (field === 'width' || field === 'height')
    return [(candidate) => boundsOf(candidate)[field] <= inner[field] + 2 * air]
  if (field !== 'x' && field !== 'y') return []
  const length = field === 'x' ? 'width' : 'height'
  const middle = (box: Box) => box[field] + box[length] / 2
  return [(candidate) => Math.abs(middle(boundsOf(candidate)) - middle(inner)) <= 1]
}

/** A shape leaves the text on it legible, and shows against the design's background. */
function shapeFillTests({ design, element }: Draft, backdrop: Backdrop): Test[] {
  const box = boundsOf(element)
  const texts = meeting(design, box).flatMap(({ element: other }) => (other.kind === 'text' ? [other] : []))
  const { luminance, spread } = backdrop.under(box)
  const beneath = backdrop.palette.filter(
    (color) => spread < 0.03 && contrastOf(colorTraits(color).luminance, luminance) < 1.05,
  )
  const colorOf = (candidate: Element) => (candidate as TextElement).fill
  return [
    (candidate) =>
      texts.every(
        ({ fill }) =>
          contrastOf(colorTraits(fill).luminance, colorTraits(colorOf(candidate)).luminance) >= LEAST_CONTRAST,
      ),
    (candidate) => beneath.every((color) => colorDistance(color, colorOf(candidate)) > 0.04),
  ]
}
