import { closeSync, openSync, writeSync } from 'node:fs'
import type { Random } from '../../random'
import { candidatesFor, valueDistance, type Candidate, type Question, type Value } from '../../spatial/candidates'
import { describeAll } from '../../spatial/scorer'
import type { Sample } from '../data/sample'
import { questionsAbout } from './questions-about'

const CANDIDATES = 40
const RELATED_RIVALS = 22
/** Numbers are stored as 16-bit multiples of its inverse. */
const FIXED_POINT = 256
const ABSENT = -120

/**
 * Writes questions about `count` designs, each with its true value and a sample of the other candidates. Their elements,
 * which vary in number, go to a file of their own.
 */
export function writeQuestions(stem: string, nextSample: () => Sample, count: number, random: Random): void {
  const [questions, elements] = ['questions', 'elements'].map((name) => openSync(`${stem}.${name}`, 'w')) as [
    number,
    number,
  ]
  for (let made = 0; made < count; made++) {
    const { design } = nextSample()
    for (const { question, truth } of questionsAbout(design, random)) {
      const rows = makeRows(question, truth, random)
      if (!rows) continue
      writeSync(questions, toFixedPoint(rows.question))
      writeSync(elements, toFixedPoint(rows.elements))
    }
  }
  closeSync(questions)
  closeSync(elements)
}

function toFixedPoint(values: Float32Array): Int16Array {
  const fixed = new Int16Array(values.length)
  for (let at = 0; at < values.length; at++) {
    if (!Number.isFinite(values[at])) throw new Error(`Column ${at} of a question is ${values[at]}.`)
    fixed[at] = Math.max(-32767, Math.min(32767, Math.round(values[at]! * FIXED_POINT)))
  }
  return fixed
}

function makeRows(question: Question, truth: Value, random: Random) {
  const candidates = candidatesFor(question)
  const sampled = sampleCandidates(question, candidates, truth, random)
  if (!sampled) return undefined

  const tables = describeAll(
    question,
    candidates,
    sampled.map(({ index }) => index),
  )
  const { values, columns } = tables.candidates
  const start = 1 + tables.question.columns
  const row = new Float32Array(start + CANDIDATES * (columns + 1))
  row.set([1 + question.neighbours.length, ...tables.question.values])
  for (let index = 0; index < CANDIDATES; index++) {
    const at = start + index * (columns + 1)
    row.set(values.subarray(index * columns, (index + 1) * columns), at)
    row[at + columns] = sampled[index]?.correction ?? ABSENT
  }
  return { question: row, elements: tables.elements.values }
}

/** The truth, then rivals. Each rival stands for those of its sort that were left out, so the softmax stays unbiased. */
function sampleCandidates(question: Question, candidates: Candidate[], truth: Value, random: Random) {
  // A value a hair from an edge of the design was meant to be on it.
  const misses = candidates.map(({ value, related }) => valueDistance(question, value, truth) - (related ? 0.2 : 0))
  const least = Math.min(...misses)
  if (!(least < 3)) return undefined
  const right = misses.indexOf(least)
  const rivals = [...candidates.keys()].filter((index) => index !== right)
  /** Spread evenly over the values, which estimates the sum better than a free draw. */
  const take = (pool: number[], count: number) => {
    const stride = Math.max(1, pool.length / count)
    const offset = random.next()
    return Array.from({ length: Math.min(count, pool.length) }, (_, at) => ({
      index: pool[Math.floor((at + offset) * stride)]!,
      correction: Math.log(stride),
    }))
  }
  const related = take(
    rivals.filter((index) => candidates[index]!.related),
    RELATED_RIVALS,
  )
  const plain = take(
    rivals.filter((index) => !candidates[index]!.related),
    CANDIDATES - 1 - related.length,
  )
  return [{ index: right, correction: 0 }, ...related, ...plain]
}
