import type { Random } from '../random'

const TOP_P = 0.9
/** Options this much less likely than the best are left out of the nucleus, which saves sorting them. */
const NEGLIGIBLE = 1e-3

// Plain loops throughout: these run over thousands of words for every alternative at every step.
export function softmax(logits: Float32Array, temperature = 1): Float32Array {
  const top = logits[argmax(logits)]!
  const chances = new Float32Array(logits.length)
  let total = 0
  for (let index = 0; index < logits.length; index++)
    total += chances[index] = Math.exp((logits[index]! - top) / temperature)
  for (let index = 0; index < logits.length; index++) chances[index]! /= total
  return chances
}

export function logSoftmax(logits: Float32Array): Float32Array {
  const best = argmax(logits)
  const shift = logits[best]! - Math.log(softmax(logits)[best]!)
  const logChances = new Float32Array(logits.length)
  for (let index = 0; index < logits.length; index++) logChances[index] = logits[index]! - shift
  return logChances
}

export function argmax(values: ArrayLike<number>): number {
  let best = 0
  for (let index = 1; index < values.length; index++) if (values[index]! > values[best]!) best = index
  return best
}

export function sampleTopP(logits: Float32Array, temperature: number, random: Random): number {
  const chances = softmax(logits, temperature)
  const least = chances[argmax(chances)]! * NEGLIGIBLE
  const likely: number[] = []
  for (let index = 0; index < chances.length; index++) if (chances[index]! >= least) likely.push(index)
  likely.sort((a, b) => chances[b]! - chances[a]!)
  let mass = 0
  const nucleus = likely.filter((index) => (mass += chances[index]!) - chances[index]! < TOP_P)
  return random.weighted(nucleus, (index) => chances[index]!)
}

/**
 * The option at the `rank`th highest peak, or undefined if there are fewer. An option's height counts the chances of
 * all within a distance of 1, since near values are one idea, and each peak is spent before the next is sought.
 */
export function nthPeak(
  chances: Float32Array,
  rank: number,
  distance: (a: number, b: number) => number,
): number | undefined {
  const left = [...chances.keys()].sort((a, b) => chances[b]! - chances[a]!).filter((index) => chances[index]! > 0)
  const spent = new Set<number>()
  for (let found = 0; ; found++) {
    const open = left.filter((index) => !spent.has(index)).slice(0, 48)
    if (!open.length) return undefined
    const around = (index: number) => open.filter((other) => distance(index, other) <= 1)
    const heights = open.map((index) =>
      around(index).reduce((sum, other) => sum + chances[other]!, chances[index]! / 2),
    )
    const peak = open[argmax(heights)]!
    if (found === rank) return peak
    for (const index of left) if (distance(peak, index) <= 1) spent.add(index)
  }
}
