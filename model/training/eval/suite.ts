import { area, canvasOf, shareInside } from '../../markup/box'
import { boundsOf } from '../../markup/bounds-of'
import type { Change, Design, Element, TextElement } from '../../markup/design'
import type { Random } from '../../random'
import type { Engine, Outcome, Task } from '../../request'
import type { Sample } from '../data/sample'

/** What a suite is given. */
export interface Bench {
  engine: Engine
  /** The folder that holds `designs/`. */
  data: string
  /** Whether the model was adapted from a hub model, which is then a baseline. */
  isPretrained: boolean
  /** Validation designs, or training families that were held out. */
  designs: Sample[]
  stories: Sample[]
  random: Random
  /** The most requests of each sort to make. */
  limit: number
  /** How many times each design or phrasing is used. */
  rounds: number
  /** Goes through items, showing progress. */
  each<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]>
  /** Hears of each case, for a reader who wants to see the failures. */
  log(record: object): void
}

export interface Row {
  measure: string
  n: number
  value: number
  baseline?: { name: string; value: number }
}

export type Suite = (bench: Bench) => Promise<Row[]>

export async function ask({ engine, random }: Bench, design: Design, task: Task, count: number): Promise<Outcome> {
  await engine.read(design)
  return engine.complete({ task, count, seed: random.integer(1, 1e9) })
}

export function rowOf<Trial>(
  measure: string,
  trials: Trial[],
  score: (trial: Trial) => number | boolean,
  baseline?: [name: string, score: (trial: Trial) => number | boolean],
): Row {
  const mean = (of: typeof score) => trials.reduce((sum, trial) => sum + Number(of(trial)), 0) / trials.length
  return {
    measure,
    n: trials.length,
    value: mean(score),
    baseline: baseline && { name: baseline[0], value: mean(baseline[1]) },
  }
}

/** An element of a design, to be hidden and asked for. */
export interface Probe<Hidden extends Element = Element> {
  design: Design
  element: Hidden
}

/** One element of each design in each round, from those that are on the canvas and are not its background. */
export function drawProbes<Hidden extends Element>(
  { random, limit, rounds }: Pick<Bench, 'random' | 'limit' | 'rounds'>,
  samples: Sample[],
  accepts: (element: Element, sample: Sample) => element is Hidden,
): Probe<Hidden>[] {
  const probes = samples.flatMap((sample) => {
    const { design, roles, misfits = [] } = sample
    const candidates = design.elements
      .filter((element) => accepts(element, sample))
      .filter((element) => roles[element.id] !== 'background' && !misfits.includes(element.id))
      .filter((element) => area(boundsOf(element)) > 0 && shareInside(boundsOf(element), canvasOf(design)) > 0.25)
    return random
      .shuffle(candidates)
      .slice(0, rounds)
      .map((element) => ({ design, element }))
  })
  return random.shuffle(probes).slice(0, limit)
}

export const anyElement = (element: Element): element is Element => Boolean(element)
export const isText = (element: Element): element is TextElement => element.kind === 'text'
/** Text that is neither filler nor somebody's contact details. */
export const isRealCopy = (element: Element, { contextOnly }: Sample): element is TextElement =>
  isText(element) && !contextOnly.includes(element.id)

export const without = (design: Design, element: Element): Design => ({
  ...design,
  elements: design.elements.filter((other) => other !== element),
})

export const replacing = (design: Design, element: Element): Design => ({
  ...design,
  elements: design.elements.map((other) => (other.id === element.id ? element : other)),
})

export const addedBy = (changes: Change[] = []) =>
  changes.flatMap((change) => (change.type === 'add' ? change.element : []))

export const wordsOf = (text: TextElement) => text.lines.join(' ').replace(/\s+/g, ' ').trim()

/** Without case, spaces or punctuation. */
export const bare = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

export const repeatsAnother = (text: TextElement, design: Design) =>
  design.elements.some(
    (other) =>
      other.id !== text.id && isText(other) && [wordsOf(other), ...other.lines].map(bare).includes(bare(wordsOf(text))),
  )
