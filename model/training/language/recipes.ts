import { USUAL_TASKS, type Tasks } from './make-example'
import type { Loss } from './write-examples'

export interface Recipe {
  /** The peak learning rate. */
  rate: number
  roundTokens: number
  batchTokens: number
  realShare: number
  tasks: Record<'real' | 'generated', Tasks>
  wordsAloneShare: number
  /** How many times faster than the embeddings the layers' matrices learn. */
  matrixBoost: number
  weights: Record<Loss, number>
}

/** Drills on real designs have the scorer's opinions, and so teach more than those few designs hold. */
const TASKS: Recipe['tasks'] = {
  real: { ...USUAL_TASKS, wording: 0, shares: { instructions: 0.13, drill: 0.7, freeSpan: 0.02, gaps: 0.15 } },
  generated: USUAL_TASKS,
}

export const FROM_NOTHING: Recipe = {
  rate: 0.003,
  roundTokens: 2_000_000,
  batchTokens: 4000,
  realShare: 0.4,
  tasks: TASKS,
  wordsAloneShare: 0,
  matrixBoost: 1,
  weights: { document: 0.4, answers: 5, values: 1.5, words: 1.5, pixels: 0.6, plans: 2 },
}

/** Its tokens cost ten times as much, and its strength is words, so it is mostly asked for those. */
export const FROM_PRETRAINED: Recipe = {
  rate: 0.001,
  roundTokens: 200_000,
  batchTokens: 1200,
  realShare: 0.4,
  tasks: TASKS,
  wordsAloneShare: 0.93,
  matrixBoost: 3,
  weights: { document: 0.3, answers: 1, values: 1, words: 2, pixels: 0.1, plans: 1 },
}
