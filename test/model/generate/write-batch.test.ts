import { expect, test } from 'vitest'
import { DEFAULT_MIX } from '../../../model/generate/weigh'
import { writeBatch } from '../../../model/generate/write-batch'
import type { Writing } from '../../../model/generate/writing'
import type { Decoder } from '../../../model/network/decoder'
import { createRandom } from '../../../model/random'

/** What the likeliest branch chooses, where the first option is vague. */
async function likeliest(chances: number[]): Promise<number | undefined> {
  const decoder: Decoder = {
    readPrefix: async () => 0,
    advance: async () => [{ slot: 1, logits: Float32Array.from(chances, Math.log) }],
  }
  function* write(): Writing<number> {
    return yield { type: 'choice', tokens: [...chances.keys()], vague: [0] }
  }
  const judges = { decoder, scorer: () => Promise.reject(new Error('Not asked.')), mix: DEFAULT_MIX }
  for await (const { finished } of writeBatch(judges, 0, [{ writing: write(), random: createRandom(1), peak: 0 }])) {
    if (finished.length) return finished[0]!.result
  }
}

test('a vague beginning leads only when it is likelier than not', async () => {
  expect(await likeliest([0.45, 0.3, 0.25])).toBe(1)
  expect(await likeliest([0.55, 0.4, 0.05])).toBe(0)
})
