import { openNetwork } from '../network/open-network'
import type { Runtime } from '../runtime'
import type { Candidate, Question } from './candidates'
import { describeCandidates } from './describe-candidates'
import { describeElements, describeQuestion } from './describe-elements'
import { describePairwise } from './describe-pairwise'

/** Gives each candidate a logit, from its relations to the rest of the design. */
export type Scorer = (question: Question, candidates: readonly Candidate[]) => Promise<Float32Array>

export const describeAll = (question: Question, candidates: readonly Candidate[], chosen?: number[]) => ({
  question: describeQuestion(question),
  elements: describeElements(question),
  candidates: describeCandidates(question, candidates, chosen),
})

export async function loadScorer(runtime: Runtime, model = 'small'): Promise<Scorer> {
  // Too small a network to be worth a round trip to a GPU.
  const session = await openNetwork(runtime, `${model}/scorer`, 'wasm')
  const { Tensor } = runtime.ort
  const describe = session.inputNames.includes('elements') ? describeAll : describePairwise
  return async (question, candidates) => {
    const feeds = Object.entries(describe(question, candidates)).map(([name, { values, columns }]) => [
      name,
      new Tensor(values, [values.length / columns, columns]),
    ])
    const { scores } = await session.run(Object.fromEntries(feeds))
    return scores!.data as Float32Array
  }
}
