// The values that a field may take: first those that follow from the design, exactly, then one for each token.
import { boundsOf } from '../markup/bounds-of'
import { bottom, centerX, centerY, right } from '../markup/box'
import type { Color, Element, Field } from '../markup/design'
import { BIN_COLORS, colorDistance, colorsOf } from '../tokenizer/colors'
import { ANCHORS } from '../tokenizer/encode-field'
import { unitOf } from '../tokenizer/scales'
import { COMMON_FONTS, type Scene } from '../tokenizer/scene'
import type { Backdrop } from './backdrop'
import { lastBaseline, leadingOf, type Neighbour } from './neighbours'

/** The fields that the spatial scorer judges. */
export const SCORED_FIELDS = [
  'x',
  'y',
  'width',
  'height',
  'fontSize',
  'fill',
  'fontFamily',
  'fontWeight',
  'anchor',
] as const
export type ScoredField = (typeof SCORED_FIELDS)[number]

export type Value = number | string

/** One field of one element, about to be written. */
export interface Question {
  scene: Pick<Scene, 'design' | 'scales' | 'hasFont'>
  element: Element
  field: ScoredField
  /** Other fields whose values mean nothing yet. */
  unknown: readonly Field[]
  neighbours: Neighbour[]
  backdrop: Backdrop
}

export interface Candidate {
  value: Value
  /** The element with this value. */
  element: Element
  /** It follows from the design, rather than being the middle of a bin. */
  related: boolean
}

export const isScored = (field: Field): field is ScoredField => (SCORED_FIELDS as readonly Field[]).includes(field)

export function candidatesFor(question: Question): Candidate[] {
  const { field, element, scene } = question
  const { related, plain } = valuesFor(question)
  const grain = field === 'fontSize' || field === 'fontWeight' ? 0.01 : unitOf(scene.design) / 2000
  const found = new Map<Value, Candidate>()
  ;[...related, ...plain].forEach((value, index) => {
    if (typeof value === 'number' && value <= 0 && field !== 'x' && field !== 'y') return
    const key = typeof value === 'number' ? Math.round(value / grain) : value
    if (!found.has(key))
      found.set(key, { value, element: withValue(element, field, value), related: index < related.length })
  })
  return [...found.values()]
}

export function withValue<Kind extends Element>(element: Kind, field: ScoredField, value: Value): Kind {
  const changed = { ...element, [field]: value }
  return field === 'fontFamily' || field === 'fontWeight' ? { ...changed, widthInEms: undefined } : changed
}

/** How far apart two values are, where 1 is about the least difference that makes another alternative. */
export function valueDistance({ field, scene }: Pick<Question, 'field' | 'scene'>, a: Value, b: Value): number {
  if (field === 'fill') return colorDistance(a as Color, b as Color) / 0.035
  if (typeof a === 'string' || typeof b === 'string') return a === b ? 0 : Infinity
  if (field === 'x' || field === 'y') return (Math.abs(a - b) * 128) / scene.design[field === 'x' ? 'width' : 'height']
  return Math.abs(Math.log(a / b)) / 0.095
}

export function designColors({ neighbours, backdrop }: Pick<Question, 'neighbours' | 'backdrop'>): Color[] {
  const used = neighbours.flatMap(({ element }) =>
    element.kind === 'image'
      ? []
      : [...colorsOf(element.fill), ...(element.kind !== 'text' && element.stroke ? [element.stroke.color] : [])],
  )
  return [...new Set([...used, '#ffffff', '#000000', ...backdrop.palette])]
}

function valuesFor(question: Question): { related: Value[]; plain: Value[] } {
  const { field, scene, neighbours } = question
  const texts = neighbours.flatMap(({ element }) => (element.kind === 'text' ? [element] : []))
  // Whole pixels, unless the canvas is too small for them.
  const steps = unitOf(scene.design) > 200 ? 1 : 100
  const tidy = (value: number) => Math.round(value * steps) / steps
  const lengths = (exact: number[], derived: number[], bins: number[]) => ({
    related: [...exact, ...derived.map(tidy)],
    plain: bins.map(tidy),
  })
  switch (field) {
    case 'x':
      return lengths(ownValues(question, 'x'), horizontalPlaces(question), scene.scales.x.values)
    case 'y':
      return lengths(ownValues(question, 'y'), verticalPlaces(question), scene.scales.y.values)
    case 'width':
    case 'height': {
      const whole = scene.design[field]
      const within = neighbours.map(({ box }) => whole - 2 * box[field === 'width' ? 'x' : 'y'])
      const { element, unknown } = question
      const other = field === 'width' ? 'height' : 'width'
      const square = element.kind !== 'text' && !unknown.includes(other) ? [element[other]] : []
      const boxes = neighbours.flatMap(({ element }) => (element.kind === 'text' ? [] : [element[field]]))
      return lengths(
        [...boxes, ...square],
        [...within, ...texts.map((text) => boundsOf(text)[field])],
        scene.scales[field].values,
      )
    }
    case 'fontSize':
      return lengths(
        texts.map((text) => text.fontSize),
        [],
        scene.scales.fontSize.values,
      )
    case 'fill':
      return { related: designColors(question), plain: BIN_COLORS }
    case 'fontFamily':
      return {
        related: texts.map((text) => text.fontFamily).filter(scene.hasFont),
        plain: COMMON_FONTS.filter(scene.hasFont),
      }
    case 'fontWeight':
      return { related: texts.map((text) => text.fontWeight), plain: [300, 400, 500, 600, 700, 800] }
    case 'anchor':
      return { related: [], plain: ANCHORS }
  }
}

/** Where the design's other elements of this sort sit. */
const ownValues = ({ element, neighbours }: Question, axis: 'x' | 'y') =>
  neighbours
    .filter((other) => (other.element.kind === 'text') === (element.kind === 'text'))
    .map((other) => other.element[axis])

function horizontalPlaces({ element, neighbours, scene }: Question): number[] {
  const own = boundsOf(element)
  const whole = scene.design.width
  return neighbours.flatMap(({ box, element: other, pitches: [, , before, after] }) => {
    const lefts = [
      box.x,
      centerX(box) - own.width / 2,
      right(box) - own.width,
      whole - right(box),
      whole - box.x - own.width,
    ]
    const continued = other.kind === element.kind ? [other.x + before, other.x - after, other.x + after / 2] : []
    return [...lefts.map((left) => left + element.x - own.x), ...continued]
  })
}

function verticalPlaces({ element, neighbours, scene }: Question): number[] {
  const own = boundsOf(element)
  return neighbours.flatMap(({ box, element: other, pitches: [above, below] }) => {
    const tops = [centerY(box) - own.height / 2]
    const continued = other.kind === element.kind ? [other.y + above, other.y - below, other.y + below / 2] : []
    if (element.kind !== 'text') {
      tops.push(
        box.y,
        bottom(box) - own.height,
        bottom(box),
        box.y - own.height,
        scene.design.height - box.y - own.height,
      )
    } else if (other.kind === 'text') {
      continued.push(lastBaseline(other) + leadingOf(other), other.y - element.lines.length * leadingOf(element))
    }
    return [...tops.map((top) => top + element.y - own.y), ...continued]
  })
}
