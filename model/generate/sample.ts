import type { Random } from '../random'

const TOP_P = 0.9
/** Options this much less likely than the best are left out of the nucleus, which saves sorting them. */
const UNLIKELY = Math.log(1e-3)
/** Options this much less likely than the best are left out of sums, which saves most of the exponentials. */
const NEGLIGIBLE = Math.log(1e-7)
/** A peak is sought among this many of the likeliest options. */
const CONTENDERS = 48

// Plain loops throughout: these run over thousands of words for every alternative at every step.
export function softmax(logits: Float32Array, temperature = 1): Float32Array {
  const top = highest(logits)
  const chances = new Float32Array(logits.length)
  let total = 0
  for (let index = 0; index < logits.length; index++)
    total += chances[index] = Math.exp((logits[index]! - top) / temperature)
  for (let index = 0; index < logits.length; index++) chances[index]! /= total
  return chances
}

export function logSoftmax(logits: Float32Array): Float32Array {
  const top = highest(logits)
  const shift = top + Math.log(totalChance(logits, top, 1))
  const logChances = new Float32Array(logits.length)
  for (let index = 0; index < logits.length; index++) logChances[index] = logits[index]! - shift
  return logChances
}

export function argmax(values: ArrayLike<number>): number {
  let best = 0
  for (let index = 1, top = values[0]!; index < values.length; index++) {
    if (values[index]! > top) top = values[(best = index)]!
  }
  return best
}

function highest(logits: Float32Array): number {
  let top = -Infinity
  for (let index = 0; index < logits.length; index++) if (logits[index]! > top) top = logits[index]!
  return top
}

/** The sum of all chances, where that of the best option is 1. */
function totalChance(logits: Float32Array, top: number, temperature: number): number {
  const least = top + NEGLIGIBLE * temperature
  let total = 0
  for (let index = 0; index < logits.length; index++) {
    if (logits[index]! >= least) total += Math.exp((logits[index]! - top) / temperature)
  }
  return total
}

export function sampleTopP(logits: Float32Array, temperature: number, random: Random): number {
  const top = highest(logits)
  const least = top + UNLIKELY * temperature
  const likely: number[] = []
  for (let index = 0; index < logits.length; index++) if (logits[index]! >= least) likely.push(index)
  likely.sort((a, b) => logits[b]! - logits[a]!)
  const chanceOf = (index: number) => Math.exp((logits[index]! - top) / temperature)
  let size = 0
  for (let left = TOP_P * totalChance(logits, top, temperature); left > 0 && size < likely.length; size++) {
    left -= chanceOf(likely[size]!)
  }
  return random.weighted(likely.slice(0, size), chanceOf)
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
  let left = [...chances.keys()].filter((index) => chances[index]! > 0).sort((a, b) => chances[b]! - chances[a]!)
  for (let found = 0; left.length; found++) {
    const open = left.slice(0, CONTENDERS)
    const heights = open.map((index) => 1.5 * chances[index]!)
    for (let a = 0; a < open.length; a++) {
      for (let b = 0; b < a; b++) {
        if (distance(open[a]!, open[b]!) > 1) continue
        heights[a]! += chances[open[b]!]!
        heights[b]! += chances[open[a]!]!
      }
    }
    const peak = open[argmax(heights)]!
    if (found === rank) return peak
    left = left.filter((index) => distance(peak, index) > 1)
  }
  return undefined
}
