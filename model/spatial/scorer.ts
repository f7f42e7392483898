import { openNetwork } from '../network/open-network'
import type { Runtime } from '../runtime'
import type { Candidate, Question } from './candidates'
import { CANDIDATE_COLUMNS, describeCandidates, describeNeighbours, NEIGHBOUR_COLUMNS } from './describe'

/** Gives each candidate a logit, from its relations to the rest of the design. */
export type Scorer = (question: Question, candidates: readonly Candidate[]) => Promise<Float32Array>

export async function loadScorer(runtime: Runtime, model = 'small'): Promise<Scorer> {
  // Too small a network to be worth a round trip to a GPU.
  const session = await openNetwork(runtime, `${model}/scorer`, 'wasm')
  const { Tensor } = runtime.ort
  return async (question, candidates) => {
    const { scores } = await session.run({
      candidates: new Tensor(describeCandidates(question, candidates), [candidates.length, CANDIDATE_COLUMNS]),
      neighbours: new Tensor(describeNeighbours(question), [question.neighbours.length, NEIGHBOUR_COLUMNS]),
    })
    return scores!.data as Float32Array
  }
}
