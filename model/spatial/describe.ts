// The numbers that the spatial scorer reads. model/training/scorer/network.py names the columns in the same order.
import { boundsOf } from '../markup/bounds-of'
import { bottom, right } from '../markup/box'
import type { Box, Element, Field, TextElement } from '../markup/design'
import { FONT_CATEGORIES, fontCategory } from '../markup/fonts'
import { colorDistance, colorsOf, colorTraits, contrastOf } from '../tokenizer/colors'
import { textOf } from '../tokenizer/encode-field'
import { unitOf } from '../tokenizer/scales'
import { SCORED_FIELDS, type Candidate, type Question } from './candidates'
import { lastBaseline, leadingOf } from './neighbours'

const SHARED_COLUMNS = 37
export const NEIGHBOUR_COLUMNS = SHARED_COLUMNS + 5
export const CANDIDATE_COLUMNS = SHARED_COLUMNS + 25
const GATED: Field[] = ['x', 'y', 'fontSize', 'fill', 'fontFamily', 'fontWeight', 'height']

/** The element with a neutral value in each unknown field, so that nothing hidden can show through. */
export function neutralize(
  element: Element,
  unknown: readonly Field[],
  canvas: { width: number; height: number },
): Element {
  const unit = unitOf(canvas)
  const neutral: Partial<Record<Field, object>> = {
    x: { x: canvas.width / 2 },
    y: { y: canvas.height / 2 },
    width: { width: unit / 5 },
    height: { height: unit / 5 },
    fill: { fill: '#808080' },
    fontSize: { fontSize: unit / 25 },
    fontFamily: { fontFamily: 'Inter', widthInEms: undefined },
    fontWeight: { fontWeight: 400, widthInEms: undefined },
    anchor: { anchor: 'middle' },
  }
  return Object.assign({ ...element }, ...unknown.map((field) => neutral[field])) as Element
}

export function describeNeighbours({ neighbours, scene }: Question): Float32Array {
  const unit = unitOf(scene.design)
  const rows = new Float32Array(neighbours.length * NEIGHBOUR_COLUMNS)
  neighbours.forEach(({ element, box, order, pitches }, row) => {
    const own = [...describe(element, box, unit, wordingOf(element)), order, ...pitches.map((pitch) => pitch / unit)]
    rows.set(own, row * NEIGHBOUR_COLUMNS)
  })
  return rows
}

export function describeCandidates(question: Question, candidates: readonly Candidate[]): Float32Array {
  const { scene, field, unknown, backdrop } = question
  const unit = unitOf(scene.design)
  const isPlaced = !unknown.includes('x') && !unknown.includes('y')
  const wording = wordingOf(question.element)
  const asked = [
    scene.design.width / unit,
    scene.design.height / unit,
    ...GATED.map((gated) => Number(!unknown.includes(gated))),
    ...SCORED_FIELDS.map((scored) => Number(scored === field)),
  ]
  const rows = new Float32Array(candidates.length * CANDIDATE_COLUMNS)
  candidates.forEach(({ element, related }, row) => {
    const box = boundsOf(element)
    const under = isPlaced ? backdrop.under(box) : undefined
    const color = unknown.includes('fill') ? undefined : colorOf(element)
    const contrast = under && color ? Math.log(contrastOf(under.luminance, colorTraits(color).luminance)) : 0
    const fromPalette =
      color && field === 'fill' ? backdrop.palette.findIndex((own) => colorDistance(own, color) < 0.02) : -1
    const seen = under ? [Math.sqrt(under.luminance), under.spread * 5, Math.sqrt(under.detail) * 3] : [0, 0, 0]
    const own = [
      Number(related),
      contrast,
      Math.min(contrast, 0.7),
      fromPalette < 0 ? 0 : 1 / (1 + fromPalette),
      ...seen,
    ]
    rows.set(describe(element, box, unit, wording), row * CANDIDATE_COLUMNS)
    rows.set(asked, row * CANDIDATE_COLUMNS + SHARED_COLUMNS)
    rows.set(own, row * CANDIDATE_COLUMNS + SHARED_COLUMNS + asked.length)
  })
  return rows
}

const colorOf = (element: Element) => (element.kind === 'image' ? undefined : colorsOf(element.fill)[0])

function describe(element: Element, box: Box, unit: number, wording: number[]): number[] {
  const text = element.kind === 'text' ? element : undefined
  const color = colorOf(element)
  const { l, a, b, luminance } = colorTraits(color ?? '#808080')
  const category = text && fontCategory(text.fontFamily)
  return [
    box.x / unit,
    right(box) / unit,
    box.y / unit,
    bottom(box) / unit,
    element.x / unit,
    element.y / unit,
    (text ? lastBaseline(text) : element.y) / unit,
    (text?.fontSize ?? box.height) / unit,
    (text ? leadingOf(text) : box.height) / unit,
    luminance,
    text ? fontNumber(text) : 0,
    l,
    a * 4,
    b * 4,
    text ? (text.fontWeight - 400) / 300 : 0,
    Number(element.kind === 'text'),
    Number(element.kind === 'rect'),
    Number(element.kind === 'ellipse'),
    Number(element.kind === 'image'),
    Number(color !== undefined),
    Number(text?.anchor === 'middle'),
    Number(text?.anchor === 'end'),
    element.opacity ?? 1,
    Number(Boolean(element.rotation)),
    ...wording,
    ...FONT_CATEGORIES.map((own) => Number(own === category)),
  ]
}

/** Only ever compared with another for equality. */
function fontNumber({ fontFamily }: TextElement): number {
  let value = 1
  for (let index = 0; index < fontFamily.length; index++) value = (value * 31 + fontFamily.charCodeAt(index)) % 99991
  return value
}

/** What a text's words say of its part in the design, and of whether a sentence runs on into the next line. */
function wordingOf(element: Element): number[] {
  if (element.kind !== 'text') return [0, 0, 0, 0, 0, 0, 0]
  const text = textOf(element)
  return [
    Math.log(element.lines.length),
    Math.log(1 + text.length / element.lines.length) / 2,
    Number(text === text.toUpperCase()),
    Math.sqrt((text.match(/\d/g)?.length ?? 0) / (text.length || 1)),
    Number(/^\p{Ll}/u.test(text)),
    Number(/[.!?]$/.test(text)),
    Number(/@|www|\.com/i.test(text)),
  ]
}
