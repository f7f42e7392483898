import { DEFAULT_MIX } from '../../model/generate/weigh'
import { writeBatch } from '../../model/generate/write-batch'
import { force, type Writing } from '../../model/generate/writing'
import type { Decoder } from '../../model/network/decoder'
import { createRandom } from '../../model/random'
import type { Step } from './record-request'

/**
 * Generates alternatives of the recorded shapes with the shipped loop and sampler. Every choice is made anew among the
 * recorded options and read back, so only the lengths and the forced tokens are the recording's.
 */
export async function replay(decoder: Decoder, slot: number, alternatives: Step[][]): Promise<void> {
  const branches = alternatives.map((steps, index) => ({
    writing: follow(steps),
    random: createRandom(index),
    peak: index ? undefined : 0,
  }))
  const scorer = () => Promise.reject(new Error('A replay has no choice for the scorer.'))
  let written = 0
  for await (const { finished } of writeBatch({ decoder, scorer, mix: DEFAULT_MIX }, slot, branches)) {
    written += finished.length
  }
  if (written !== branches.length) throw new Error(`Only ${written} of ${branches.length} alternatives were written.`)
}

function* follow(steps: Step[]): Writing<void> {
  for (const [index, { positions, wanted }] of steps.entries()) {
    // After the first step, the first position is the token that was just chosen.
    yield* force(positions.slice(index ? 1 : 0))
    yield { type: 'choice', tokens: wanted, tags: steps[index + 1]?.positions[0]!.slice(1) }
  }
}
