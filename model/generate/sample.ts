import type { Random } from '../random'

const TOP_P = 0.9
/** Options this much less likely than the best are never within the nucleus, so they need no sorting. */
const NEGLIGIBLE = 1e-4

export function softmax(logits: Float32Array, temperature = 1): Float32Array {
  const top = logits[argmax(logits)]!
  const weights = logits.map((logit) => Math.exp((logit - top) / temperature))
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  return weights.map((weight) => weight / total)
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
  chances.forEach((chance, index) => chance >= least && likely.push(index))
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
