// The values that a field may take: first those that follow from the design, exactly, then one for each token.
import type { Color, Element, Field } from '../markup/design'
import { BIN_COLORS, colorDistance, colorsOf } from '../tokenizer/colors'
import { ANCHORS } from '../tokenizer/encode-field'
import { unitOf } from '../tokenizer/scales'
import { COMMON_FONTS, type Scene } from '../tokenizer/scene'
import type { Backdrop } from './backdrop'
import { guidesOf } from './guides'
import { areOneSort, type Neighbour } from './neighbours'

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
  const grain = field === 'fontSize' || field === 'fontWeight' ? 0.01 : unitOf(scene.design) / 2000
  const found = new Set<Value>()
  const candidates: Candidate[] = []
  const offer = (value: Value, related: boolean) => {
    if (typeof value === 'number' && value <= 0 && field !== 'x' && field !== 'y') return
    const key = typeof value === 'number' ? Math.round(value / grain) : value
    if (found.has(key)) return
    found.add(key)
    candidates.push({ value, element: withValue(element, field, value), related })
  }
  const { related, plain } = valuesFor(question)
  for (const value of related) offer(value, true)
  for (const value of plain) offer(value, false)
  return candidates
}

export function withValue<Kind extends Element>(element: Kind, field: ScoredField, value: Value): Kind {
  // A copy and a store are several times quicker than a literal with a computed key.
  const changed: Record<string, unknown> = { ...element }
  changed[field] = value
  if (field === 'fontFamily' || field === 'fontWeight') changed.widthInEms = undefined
  return changed as Kind
}

/** The least differences that make another alternative: in Oklab, as parts of the canvas, and as a log ratio. */
export const COLOR_STEP = 0.035
export const PLACE_STEPS = 128
export const RATIO_STEP = 0.095

/** How far apart two values are, where 1 is about the least difference that makes another alternative. */
export function valueDistance({ field, scene }: Pick<Question, 'field' | 'scene'>, a: Value, b: Value): number {
  if (field === 'fill') return colorDistance(a as Color, b as Color) / COLOR_STEP
  if (typeof a === 'string' || typeof b === 'string') return a === b ? 0 : Infinity
  if (field === 'x' || field === 'y')
    return (Math.abs(a - b) * PLACE_STEPS) / scene.design[field === 'x' ? 'width' : 'height']
  return Math.abs(Math.log(a / b)) / RATIO_STEP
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
  switch (field) {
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
    default:
      return lengthsFor(question, scene.scales[field].values)
  }
}

function lengthsFor(question: Question, bins: number[]): { related: number[]; plain: number[] } {
  const { field, scene, neighbours, element } = question
  // Whole pixels, unless the canvas is too small for them.
  const steps = unitOf(scene.design) > 200 ? 1 : 100
  const tidy = (value: number) => Math.round(value * steps) / steps
  // What the design itself has comes back exactly.
  const related = neighbours.flatMap(({ element: other }) =>
    areOneSort(element, other) ? [(other as unknown as Record<ScoredField, number>)[field]] : [],
  )
  if ((field === 'width' || field === 'height') && element.kind !== 'text') {
    const across = field === 'width' ? 'height' : 'width'
    if (!question.unknown.includes(across)) related.push(element[across])
  }
  const [least, most] = [bins[0]!, bins.at(-1)!]
  for (const { exact } of field === 'fontSize' ? [] : guidesOf(question)) {
    for (const value of exact as number[]) if (value >= least && value <= most) related.push(tidy(value))
  }
  return { related, plain: bins.map(tidy) }
}
