import { closeSync, openSync, writeSync } from 'node:fs'
import type { Design, Element, Field } from '../../markup/design'
import type { Random } from '../../random'
import { drawBackdrop, type Backdrop } from '../../spatial/backdrop'
import {
  candidatesFor,
  isScored,
  valueDistance,
  type Candidate,
  type Question,
  type ScoredField,
  type Value,
} from '../../spatial/candidates'
import {
  CANDIDATE_COLUMNS,
  describeCandidates,
  describeNeighbours,
  NEIGHBOUR_COLUMNS,
  neutralize,
} from '../../spatial/describe'
import { MAX_NEIGHBOURS, neighboursOf } from '../../spatial/neighbours'
import { FIELD_ORDER, textOf } from '../../tokenizer/encode-field'
import { createScales } from '../../tokenizer/scales'
import type { Sample } from '../data/sample'
import { isolateLine } from '../isolate-line'

const CANDIDATES = 40
const ABSENT = -1e4
const TEXT_QUESTIONS = 14
const OTHER_QUESTIONS = 4
const FIELD_WEIGHTS: Partial<Record<Field, number>> = {
  y: 1.6,
  fontFamily: 0.2,
  fontWeight: 0.2,
  anchor: 0.25,
  fill: 0.8,
}

/** Writes questions about `count` designs, each with its true value and a sample of the other candidates. */
export function writeQuestions(file: string, nextSample: () => Sample, count: number, random: Random): void {
  const out = openSync(file, 'w')
  for (let made = 0; made < count; made++) {
    const { design } = nextSample()
    const texts = design.elements.filter((element) => element.kind === 'text')
    const others = design.elements.slice(1).filter((element) => element.kind !== 'text')
    const ask = (element: Element, backdrop: Backdrop) => {
      const row = makeRow(design, element, backdrop, random)
      if (row) writeSync(out, row)
    }
    const backdrop = drawBackdrop(design)
    for (let asked = 0; asked < Math.min(TEXT_QUESTIONS, texts.length * 4); asked++) ask(random.pick(texts), backdrop)
    if (!others.length) continue
    const other = random.pick(others)
    const without = drawBackdrop({ ...design, elements: design.elements.filter((element) => element !== other) })
    for (let asked = 0; asked < OTHER_QUESTIONS; asked++) ask(other, without)
  }
  closeSync(out)
}

function makeRow(design: Design, element: Element, backdrop: Backdrop, random: Random): Float32Array | undefined {
  const order = FIELD_ORDER[element.kind]
  const field = random.weighted(order.filter(isScored), (own) => FIELD_WEIGHTS[own] ?? 1)
  const truth = (element as Partial<Record<ScoredField, unknown>>)[field]
  if (typeof truth === 'object') return undefined
  const isNew = random.chance(element.kind === 'text' ? 0.35 : 0.7)
  let unknown: Field[] = field === 'x' && random.chance(0.15) ? ['y'] : []
  if (isNew) {
    unknown = order.slice(order.indexOf(field) + 1)
    design = { ...design, elements: design.elements.filter((other) => other !== element) }
    if (element.kind === 'text' && unknown.includes('x'))
      element = { ...element, lines: [textOf(element)], widthInEms: undefined }
  } else if (element.kind === 'text' && element.lines.length > 1 && random.chance(0.5)) {
    design = isolateLine(design, element, random.integer(0, element.lines.length - 1))
    const { id } = element
    element = design.elements.find((other) => other.id === id)!
  }
  const question: Question = {
    scene: { design, scales: createScales(design), hasFont: () => true },
    element: neutralize(element, [field, ...unknown], design),
    field,
    unknown,
    neighbours: neighboursOf(design, element.id),
    backdrop,
  }
  const sampled = sampleCandidates(question, (element as unknown as Record<ScoredField, Value>)[field], random)
  if (!sampled) return undefined

  const width = CANDIDATE_COLUMNS + 1
  const row = new Float32Array(CANDIDATES * width + MAX_NEIGHBOURS * NEIGHBOUR_COLUMNS)
  const described = describeCandidates(
    question,
    sampled.map(({ candidate }) => candidate),
  )
  for (let index = 0; index < CANDIDATES; index++) {
    row.set(described.subarray(index * CANDIDATE_COLUMNS, (index + 1) * CANDIDATE_COLUMNS), index * width)
    row[index * width + CANDIDATE_COLUMNS] = sampled[index]?.correction ?? ABSENT
  }
  row.set(describeNeighbours(question), CANDIDATES * width)
  return row
}

/** The truth, then rivals. Each rival stands for those of its sort that were left out, so the softmax stays unbiased. */
function sampleCandidates(question: Question, truth: Value, random: Random) {
  const candidates = candidatesFor(question)
  // A value a hair from an edge of the design was meant to be on it.
  const miss = ({ value, related }: Candidate) => valueDistance(question, value, truth) - (related ? 0.2 : 0)
  const misses = candidates.map(miss)
  const least = Math.min(...misses)
  if (!(least < 3)) return undefined
  const right = candidates[misses.indexOf(least)]!
  const rivals = random.shuffle(candidates.filter((candidate) => candidate !== right))
  const take = (pool: Candidate[], count: number) =>
    pool.slice(0, count).map((candidate) => ({ candidate, correction: Math.log(Math.max(1, pool.length / count)) }))
  const related = take(
    rivals.filter((rival) => rival.related),
    22,
  )
  const plain = take(
    rivals.filter((rival) => !rival.related),
    CANDIDATES - 1 - related.length,
  )
  return [{ candidate: right, correction: 0 }, ...related, ...plain]
}
