// The grammar of one field: which values it may take, and the tokens that choose among them.
import { CODES_PER_SCALE, PREFIX_LENGTHS } from '../image/scales'
import { boundsOf } from '../markup/bounds-of'
import { grow } from '../markup/box'
import type { Color, Design, Element, Field, ShapeElement, TextElement } from '../markup/design'
import { breakLines } from '../markup/measure-text'
import { remember } from '../remember'
import { backdropFor } from '../spatial/backdrop'
import {
  candidatesFor,
  designColors,
  isScored,
  withValue,
  type Candidate,
  type Question,
  type ScoredField,
} from '../spatial/candidates'
import { neutralize } from '../spatial/describe'
import { neighboursOf } from '../spatial/neighbours'
import { BIN_COLORS, colorTraits, GRADIENT_FORMS, gradientToken, NO_PAINT } from '../tokenizer/colors'
import { encodeCue, settingOf } from '../tokenizer/encode-cue'
import { tagged } from '../tokenizer/encode-document'
import { fieldTokens } from '../tokenizer/encode-field'
import { cellTag, imageToken } from '../tokenizer/vocabulary'
import { placeIn } from './aim'
import { narrow, pickFor, type Draft } from './draft'
import { preferences, requirements, textBoxesIn } from './limits'
import { placedById } from './placed-in'
import { borrowsWords, forceWords, wordsOf, writeWords } from './write-words'
import { writeWordsToFit } from './write-words-to-fit'
import { attempt, choose, DeadEnd, force, type Writing } from './writing'

/** Finer scales would take four times the steps, for detail that this model cannot yet supply. */
const WRITTEN_CODES = PREFIX_LENGTHS[2]!
const CODES_PREFIX = 'codes:'

/** The image codes that stand in a written picture's `href` until it is decoded. */
export const writtenCodes = (href: string | undefined) =>
  href?.startsWith(CODES_PREFIX) ? href.slice(CODES_PREFIX.length).split(',').map(Number) : undefined

export function* writeField(draft: Draft, field: Field): Writing<Element> {
  const { scene, element, brief, tags } = draft
  if (field === 'text' || field === 'caption') return yield* writeText(draft, field)
  if (field === 'href') return { ...element, href: yield* writeCodes(draft) } as Element
  const key = field === 'strokeWidth' ? 'stroke' : field
  const given = (brief.given as Record<string, unknown> | undefined)?.[key]
  if (given !== undefined) {
    const settled = { ...element, [key]: given }
    yield* force(tagged(fieldTokens(scene, settled, field), tags))
    return settled
  }
  if (isScored(field)) return yield* writeScored(draft, field)
  const variants = variantsOf(draft, field)
  if (!variants.length) return element
  const allowed = narrow(variants, requirements(draft, field))
  const options = allowed.map((value) => ({ value, token: fieldTokens(scene, value, field)[0]! }))
  // The design's own values come first, so each stands for its whole bin.
  return yield* choose([...new Map(options.toReversed().map((option) => [option.token, option])).values()], {
    tags,
    pick: pickFor(brief),
  })
}

const plain = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]+/gu, '')

const wordsIn = remember(
  ({ elements }: Design) =>
    new Set(elements.flatMap((other) => (other.kind === 'text' ? [wordsOf(other), ...other.lines] : [])).map(plain)),
)

function* writeText(draft: Draft, field: 'text' | 'caption'): Writing<Element> {
  const { scene, design, element, brief, tags, unknown } = draft
  const saying = (words: string): Element => {
    if (element.kind !== 'text') return { ...element, caption: words } as Element
    return {
      ...element,
      lines: element.lines.length > 1 ? breakLines(words, element, element.lines.length) : [words],
      widthInEms: undefined,
    }
  }
  const given = field === 'text' ? brief.words : brief.given?.caption
  if (given !== undefined) {
    yield* forceWords(scene, given, tags)
    return saying(given)
  }
  yield* force(cueFor(draft))
  const said = wordsIn(design)
  const isAllowed = (words: string) =>
    (field === 'caption' || !borrowsWords(scene, words)) && (brief.allows?.[field]?.(saying(words)) ?? true)
  const hasRoom = (words: string) => {
    const box = boundsOf(saying(words))
    const isOnCanvas = box.x >= 0 && box.x + box.width <= design.width
    return unknown.includes('x') || (isOnCanvas && !textBoxesIn(design, grow(box, -box.height / 4), element.id).length)
  }
  // One character is a text only as the number of an item.
  const saysSomething = (words: string) => plain(words).length > 1 || (Boolean(brief.opening) && /^\d/.test(words))
  const accepts = (words: string) =>
    isAllowed(words) && (field === 'caption' || (saysSomething(words) && !said.has(plain(words)) && hasRoom(words)))
  if (brief.opening && field === 'text')
    return saying(yield* writeWordsToFit(draft as Draft<TextElement>, brief.opening, accepts))
  const words = yield* attempt(() => writeWords(scene, tags), accepts, brief.allows?.[field] ? 6 : 3)
  const isNewRepeat = field === 'text' && unknown.includes('x') && said.has(plain(words))
  if (isNewRepeat || !isAllowed(words)) throw new DeadEnd('The words do not meet the brief.')
  return saying(words)
}

function cueFor({ scene, element, brief }: Draft) {
  if (scene.layers.some(({ id }) => id === element.id)) return encodeCue(scene, element.kind, settingOf(scene, element))
  const { box, like } = brief.opening ?? {}
  const fontSize = like?.kind === 'text' ? like.fontSize : undefined
  if (brief.noun === 'button') return encodeCue(scene, 'button', { box })
  return encodeCue(scene, element.kind, { box: box ?? brief.region, fontSize, fills: true, noun: brief.noun })
}

function* writeCodes({ tags: [label] }: Draft): Writing<string> {
  const codes: number[] = []
  for (let cell = 0; cell < WRITTEN_CODES; cell++) {
    const tokens = Int32Array.from({ length: CODES_PER_SCALE }, (_, code) => imageToken(cell, code))
    codes.push(yield { type: 'choice', about: 'pixel', tokens, tags: [label!, cellTag(cell)] })
  }
  return CODES_PREFIX + codes.join(',')
}

export function questionFor(
  { scene, design, element, unknown }: Pick<Draft, 'scene' | 'design' | 'element' | 'unknown'>,
  field: ScoredField,
): Question {
  return {
    scene,
    field,
    unknown,
    element: neutralize(element, [field, ...unknown], design),
    neighbours: neighboursOf(design, element.id),
    backdrop: backdropFor(design, element.id, scene.assets),
  }
}

function* writeScored(draft: Draft, field: ScoredField): Writing<Element> {
  const { scene, element, tags, brief } = draft
  const question = questionFor(draft, field)
  const settled = (value: unknown) =>
    ({
      ...element,
      ...(field.startsWith('font') && field !== 'fontSize' && { widthInEms: undefined }),
      [field]: value,
    }) as Element
  const onValue = (test: (element: Element) => boolean) => (candidate: { value: unknown }) =>
    test(settled(candidate.value))
  const candidates = narrow(
    withAimedValue(draft, question),
    requirements(draft, field).map(onValue),
    preferences(draft, field).map(onValue),
  )
  const tokens = candidates.map((candidate) => fieldTokens(scene, candidate.element, field)[0]!)

  // The language model never learned to rewrite a value that it can see.
  const isVisible = scene.layers.some(({ id }) => id === element.id) && !scene.hiddenOf(element.id).includes(field)
  const isNewShapeFill = field === 'fill' && element.kind !== 'text' && !placedById(scene.design).has(element.id)
  const paints = isNewShapeFill && !brief.allows?.fill ? [null, ...GRADIENT_FORMS] : []
  const paintTokens = paints.map((form) => (form ? gradientToken(form) : NO_PAINT))
  const chosen: number = yield {
    type: 'choice',
    tokens: [...tokens, ...paintTokens],
    tags,
    pick: pickFor(brief),
    judged: { question, candidates, scorerOnly: isVisible },
  }
  if (chosen < candidates.length) return settled(candidates[chosen]!.value)
  const form = paints[chosen - candidates.length]
  if (!form) return settled(null)
  const colors = [
    ...new Map(
      colorsFor(draft)
        .toReversed()
        .map((color) => [colorTraits(color).token, color]),
    ),
  ]
  const options = colors.map(([token, value]) => ({ token, value }))
  return settled({ ...form, from: yield* choose(options, { tags }), to: yield* choose(options, { tags }) })
}

/** A gap may call for a value that follows from no single neighbour. */
function withAimedValue({ brief: { opening }, element, scene }: Draft, question: Question): Candidate[] {
  const { field } = question
  const candidates = candidatesFor(question)
  const like = opening?.like?.kind === element.kind ? (opening.like as Partial<Record<ScoredField, unknown>>) : {}
  const value = field === 'x' || field === 'y' ? opening?.isExact && placeIn(opening, element, field) : like[field]
  const isUsable =
    typeof value === 'number' || (typeof value === 'string' && (field !== 'fontFamily' || scene.hasFont(value)))
  if (!isUsable || candidates.some((other) => other.value === value)) return candidates
  return [{ value, element: withValue(question.element, field, value), related: true }, ...candidates]
}

const colorsFor = (draft: Draft): Color[] => [...designColors(questionFor(draft, 'fill')), ...BIN_COLORS]

/** The element with each value of a field that only the language model judges, the design's own values first. */
function variantsOf(draft: Draft, field: Field): Element[] {
  const { element, scene } = draft
  const { scales } = scene
  const round = (value: number) => Math.round(value * 100) / 100
  const each = <Value>(values: Value[], change: (value: Value) => Partial<TextElement> | Partial<ShapeElement>) =>
    values.map((value) => ({ ...element, ...change(value) }) as Element)
  if (field === 'opacity') return each(scales.opacity.values, (opacity) => ({ opacity: round(opacity) }))
  if (field === 'rotation') return each(scales.rotation.values, (rotation) => ({ rotation }))
  if (element.kind === 'text') {
    if (field === 'italic') return each([false, true], (italic) => ({ italic }))
    if (field !== 'letterSpacing') return []
    return each(scales.letterSpacing.values, (ems) => ({ letterSpacing: round(ems * element.fontSize) }))
  }
  if (element.kind === 'image') return []
  const shapes = scene.layers.flatMap((other) =>
    other.id !== element.id && (other.kind === 'rect' || other.kind === 'ellipse') ? [other] : [],
  )
  const { stroke } = element
  if (field === 'radius') {
    const side = Math.min(element.width, element.height)
    const own = shapes.flatMap(({ radius }) => (radius && radius >= side / 240 && radius <= side / 2 ? [radius] : []))
    return each([...own, ...scales.radius.values.map((share) => Math.round(share * side))], (radius) => ({ radius }))
  }
  if (field === 'strokeWidth' && stroke) {
    const widths = [
      ...shapes.flatMap((other) => other.stroke?.width ?? []),
      ...scales.strokeWidth.values.map((width) => Math.ceil(width * 2) / 2),
    ]
    return each(widths, (width) => ({ stroke: { ...stroke, width } }))
  }
  if (field !== 'stroke') return []
  const isOptional = element.fill !== null && !scene.hiddenOf(element.id).includes('stroke')
  const stroked = each(colorsFor(draft), (color) => ({ stroke: { color, width: stroke?.width ?? 1 } }))
  return isOptional ? [{ ...element, stroke: undefined }, ...stroked] : stroked
}
