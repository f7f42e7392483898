import { expect, test } from 'vitest'
import { logSoftmax, nthPeak, sampleTopP } from '../../../model/generate/sample'
import { createRandom } from '../../../model/random'

test('top-p draws from the nucleus alone, in proportion', () => {
  const random = createRandom(1)
  const logits = Float32Array.from([0.04, 0.62, 0.03, 0.31], Math.log)
  const draws = Array.from({ length: 3000 }, () => sampleTopP(logits, 1, random))
  expect(new Set(draws)).toEqual(new Set([1, 3]))
  expect(draws.filter((draw) => draw === 1).length / draws.length).toBeCloseTo(2 / 3, 1)
})

test('near values count as one peak, and are not offered twice', () => {
  const chances = Float32Array.from([0.2, 0.25, 0.2, 0, 0, 0.35])
  const peaks = [0, 1, 2].map((rank) => nthPeak(chances, rank, (a, b) => Math.abs(a - b)))
  expect(peaks).toEqual([1, 5, undefined])
})

test('log-probabilities are normalised over a long, unlikely tail and options that are ruled out', () => {
  const logits = Float32Array.from({ length: 49_000 }, (_, index) => (index < 3 ? 10 : -index / 1000))
  logits[1] = -Infinity
  const logChances = logSoftmax(logits)
  expect(logChances.reduce((sum, logChance) => sum + Math.exp(logChance), 0)).toBeCloseTo(1, 4)
  expect(logChances[1]).toBe(-Infinity)
})
