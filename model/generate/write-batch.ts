import type { Topic } from '../network/config'
import type { Decoder } from '../network/decoder'
import type { Random } from '../random'
import { valueDistance } from '../spatial/candidates'
import type { Scorer } from '../spatial/scorer'
import type { Position } from '../tokenizer/vocabulary'
import { argmax, logSumExp, nthPeak, sampleTopP, softmax } from './sample'
import { weigh, type Mix } from './weigh'
import { DeadEnd, type Choice, type Writing } from './writing'

/** One alternative to write. */
export interface Branch<Result> {
  writing: Writing<Result>
  random: Random
  /** Takes this peak at its first free choice and the highest after it, where other branches sample. */
  peak?: number
}

export interface Written<Result> {
  branch: number
  result: Result
  /** How likely its kind, its values and its words are, on a scale that does not depend on how many there are. */
  likelihood: number
}

export interface Judges {
  decoder: Decoder
  scorer: Scorer
  mix: Mix
}

/** Values are sampled cooler than words, since a near miss in place or size looks careless. */
const TEMPERATURES = { kind: 1, word: 0.8, casing: 0.5, pixel: 0.5, value: 0.7 }

/** The log-probability of a passable word, which stands in where there are none. */
const USUAL_WORD = -2
const USUAL_LENGTH = 4

interface Place {
  slot: number
  unread: Position[]
  /** The log-probabilities of its free choices. */
  chosen: Record<'kind' | 'word' | 'value', number[]>
}

interface Row<Result> extends Branch<Result> {
  index: number
  place: Place
  mark?: Place
  choice?: Choice
}

/** Writes all branches after `slot` in lockstep. Yields after every step of the model, with those that it finished. */
export async function* writeBatch<Result>(
  { decoder, scorer, mix }: Judges,
  slot: number,
  branches: Branch<Result>[],
): AsyncGenerator<{ finished: Written<Result>[]; open: number }> {
  let finished: Written<Result>[] = []

  /** Runs a row's grammar up to its next real choice. All that is forced on the way is read in one step. */
  function resume(row: Row<Result>, chosen?: number): void {
    try {
      for (;;) {
        const { choice, place } = row
        if (choice) {
          if (chosen === undefined) return
          place.unread.push([choice.tokens[chosen]!, ...(choice.tags ?? [])])
        }
        row.choice = undefined
        const { done, value: step } = row.writing.next(chosen ?? 0)
        if (done)
          return void finished.push({
            branch: row.index,
            result: step,
            likelihood: likelihoodOf(place),
          })
        chosen = undefined
        if (step.type === 'choice') {
          row.choice = step
          if (step.tokens.length === 1) chosen = 0
        } else if (step.type === 'forced') place.unread.push(...step.positions)
        else if (step.type === 'mark') row.mark = copyOf(place)
        else Object.assign(row, { place: copyOf(row.mark!), peak: undefined })
      }
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error
    }
  }

  let rows = branches.map((branch, index): Row<Result> => ({
    ...branch,
    index,
    place: { slot, unread: [], chosen: { kind: [], word: [], value: [] } },
  }))
  for (const row of rows) resume(row)
  for (;;) {
    rows = rows.filter((row) => row.choice)
    yield { finished, open: rows.length }
    if (!rows.length) return
    finished = []
    const read = await decoder.advance(
      rows.map(({ place, choice }) => ({
        after: place.slot,
        positions: place.unread,
        wanted: choice!.tokens,
        topic: topicOf(choice!),
      })),
    )
    const weighed = new Map<string, Float32Array>()
    for (const [index, row] of rows.entries()) {
      const { slot, logits } = read[index]!
      const choice = row.choice!
      const key = choice.judged
        ? JSON.stringify([slot, choice.judged.question.element, choice.judged.candidates.map(({ value }) => value)])
        : `${index}`
      if (!weighed.has(key)) weighed.set(key, await weigh(choice, logits, scorer, mix))
      const mixed = weighed.get(key)!
      const chosen = pick(row, choice, mixed)
      if (chosen === undefined) {
        row.choice = undefined
        continue
      }
      Object.assign(row.place, { slot, unread: [] })
      // Choices such as "no stroke" are nearly certain, and would flatter shapes.
      const about = choice.judged ? 'value' : choice.about
      if (about && about !== 'pixel' && about !== 'casing')
        row.place.chosen[about].push(mixed[chosen]! - logSumExp(mixed))
      resume(row, chosen)
    }
  }
}

const copyOf = ({ slot, unread, chosen }: Place): Place => ({
  slot,
  unread: [...unread],
  chosen: structuredClone(chosen),
})

function topicOf({ about, pick, judged }: Choice): Topic | undefined {
  if (about === 'casing') return undefined
  return about === 'word' ? 'words' : about === 'pixel' ? 'pixels' : pick === 'best' && !judged ? 'plans' : 'values'
}

function likelihoodOf({ chosen }: Place): number {
  const mean = (values: number[], otherwise: number) =>
    values.length ? values.reduce((sum, value) => sum + value) / values.length : otherwise
  // Where words are all that differs, the likeliest text as a whole is nearer to the truth than the most fluent.
  const length = chosen.value.length ? 1 : chosen.word.length / USUAL_LENGTH
  return 0.3 * mean(chosen.kind, 0) + mean(chosen.value, 0) + 0.6 * mean(chosen.word, USUAL_WORD) * (length || 1)
}

function dropUnlessLikely(options: readonly number[], logits: Float32Array): void {
  const total = logSumExp(logits)
  if (options.reduce((sum, index) => sum + Math.exp(logits[index]! - total), 0) > 0.5) return
  for (const index of options) logits[index] = -Infinity
}

function pick(row: Row<unknown>, choice: Choice, logits: Float32Array): number | undefined {
  const isFree = choice.pick !== 'best'
  if (isFree && row.peak === undefined) return sampleTopP(logits, TEMPERATURES[choice.about ?? 'value'], row.random)
  const rank = isFree ? row.peak! : 0
  if (isFree) row.peak = 0
  if (choice.vague) dropUnlessLikely(choice.vague, logits)
  const { question, candidates = [] } = choice.judged ?? {}
  if (!question && !rank) return argmax(logits)
  return nthPeak(softmax(logits), rank, (a, b) =>
    question && candidates[a] && candidates[b]
      ? valueDistance(question, candidates[a].value, candidates[b].value)
      : a === b
        ? 0
        : Infinity,
  )
}
