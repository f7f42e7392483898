import { expect, test } from 'vitest'
import type { Advance, Decoder } from '../../model/network/decoder'
import { createRecorder } from './record-request'
import { replay } from './replay'

/** Gives every advance a slot of its own, and notes how many tokens each step read in each row. */
function countingDecoder() {
  const steps: number[][] = []
  let slots = 0
  const decoder: Decoder = {
    readPrefix: async (positions) => (slots = positions.length),
    async advance(advances) {
      steps.push(advances.map(({ positions }) => positions.length))
      return advances.map(({ wanted }) => ({ slot: ++slots, logits: new Float32Array(wanted.length) }))
    },
  }
  return { decoder, steps }
}

const row = (after: number, ...tokens: number[]): Advance => ({
  after,
  positions: tokens.map((token) => [token]),
  wanted: [7, 8],
})

test('a recording follows each alternative through batches and second tries, and a replay has its lengths', async () => {
  const recorder = createRecorder()
  const tapped = recorder.tap(countingDecoder().decoder)
  const root = await tapped.readPrefix([[1], [2]])
  await tapped.advance([row(root, 10)])
  const [short, retried] = await tapped.advance([row(root, 20, 21), row(root, 30)])
  await tapped.advance([row(short!.slot, 22), row(retried!.slot, 31, 32)])
  await tapped.advance([row(retried!.slot, 33, 34, 35)])

  const { alternatives } = recorder.recording()
  expect(alternatives.map((steps) => steps.map(({ positions }) => positions.flat()))).toEqual([
    [[10]],
    [[20, 21], [22]],
    [[30], [33, 34, 35]],
  ])
  const { decoder, steps } = countingDecoder()
  await replay(decoder, root, alternatives)
  expect(steps).toEqual([
    [1, 2, 1],
    [1, 3],
  ])
})
