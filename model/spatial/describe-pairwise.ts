// The inputs of the pairwise scorer, which packages trained with release 0.1 hold. Their weights fix every column.
import { boundsOf } from '../markup/bounds-of'
import { bottom, right } from '../markup/box'
import type { Box, Element } from '../markup/design'
import { colorDistance, colorsOf, colorTraits, contrastOf } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'
import type { Candidate, Question } from './candidates'
import { askedOf, type Table } from './describe'
import { lastBaseline, leadingOf } from './neighbours'
import { fontNumber, traitsOf } from './traits'

const TRAITS = 26
const SHARED_COLUMNS = 11 + TRAITS
const NEIGHBOUR_COLUMNS = SHARED_COLUMNS + 5
const CANDIDATE_COLUMNS = SHARED_COLUMNS + 25

export const describePairwise = (question: Question, candidates: readonly Candidate[]): Record<string, Table> => ({
  candidates: { values: describeCandidates(question, candidates), columns: CANDIDATE_COLUMNS },
  neighbours: { values: describeNeighbours(question), columns: NEIGHBOUR_COLUMNS },
})

function describeNeighbours({ neighbours, scene }: Question): Float32Array {
  const unit = unitOf(scene.design)
  const rows = new Float32Array(neighbours.length * NEIGHBOUR_COLUMNS)
  neighbours.forEach(({ element, box, order, pitches }, row) => {
    const own = [...describe(element, box, unit), order, ...[...pitches.y, ...pitches.x].map((pitch) => pitch / unit)]
    rows.set(own, row * NEIGHBOUR_COLUMNS)
  })
  return rows
}

function describeCandidates(question: Question, candidates: readonly Candidate[]): Float32Array {
  const { scene, field, unknown, backdrop } = question
  const unit = unitOf(scene.design)
  const isPlaced = !unknown.includes('x') && !unknown.includes('y')
  const asked = askedOf(question)
  const rows = new Float32Array(candidates.length * CANDIDATE_COLUMNS)
  candidates.forEach(({ element, related }, row) => {
    const box = boundsOf(element)
    const under = isPlaced ? backdrop.under(box) : undefined
    const color = unknown.includes('fill') ? undefined : paintOf(element)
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
    rows.set(describe(element, box, unit), row * CANDIDATE_COLUMNS)
    rows.set(asked, row * CANDIDATE_COLUMNS + SHARED_COLUMNS)
    rows.set(own, row * CANDIDATE_COLUMNS + SHARED_COLUMNS + asked.length)
  })
  return rows
}

const paintOf = (element: Element) => (element.kind === 'image' ? undefined : colorsOf(element.fill)[0])

function describe(element: Element, box: Box, unit: number): number[] {
  const text = element.kind === 'text' ? element : undefined
  const color = paintOf(element)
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
    colorTraits(color ?? '#808080').luminance,
    text ? fontNumber(text.fontFamily) : 0,
    ...traitsOf(element, color).slice(0, TRAITS),
  ]
}
