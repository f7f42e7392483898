import type { Scorer } from '../spatial/scorer'
import { softmax } from './sample'
import type { Choice } from './writing'

/** How much each judge's log-probability counts for a value. */
export interface Mix {
  language: number
  scorer: number
}

/** Chosen on training families that neither judge learned from. */
export const DEFAULT_MIX: Mix = { language: 0.2, scorer: 0.9 }

/** Without the scorer, a value that the design already has wins over the others of its bin. */
const RELATED_BONUS = 0.5

/** The logit of each option of a choice, from the language model's and the scorer's. */
export async function weigh(choice: Choice, logits: Float32Array, scorer: Scorer, mix: Mix): Promise<Float32Array> {
  for (const index of choice.banned ?? []) logits[index] = -Infinity
  if (!choice.judged) return logits

  const { question, candidates, scorerOnly } = choice.judged
  const spatial = mix.scorer ? await scorer(question, candidates) : undefined
  const mixed = Float32Array.from(candidates, ({ related }, index) => {
    if (!spatial) return logits[index]! + (related ? RELATED_BONUS : 0)
    return scorerOnly ? spatial[index]! : mix.language * logits[index]! + mix.scorer * spatial[index]!
  })

  // The language model alone says how likely the candidates are as a whole, against the options after them.
  const chances = softmax(logits)
  const byToken = new Map(candidates.map((_, index) => [choice.tokens[index], chances[index]!]))
  const share = [...byToken.values()].reduce((sum, chance) => sum + chance, 0)
  chances.set(softmax(mixed).map((chance) => chance * share))
  return chances.map(Math.log)
}
