import type { Random } from '../random'

const TOP_P = 0.9
/** Options this much less likely than the best are never drawn. */
const UNLIKELY = Math.log(1e-4)
/** Options this much less likely than the best are left out of sums, which saves most of the exponentials. */
const NEGLIGIBLE = Math.log(1e-7)
/** A peak is sought among this many of the likeliest options. */
const CONTENDERS = 48

// Plain loops, where they run over thousands of words for every alternative at every step.
export function softmax(logits: Float32Array): Float32Array {
  const top = highest(logits)
  const chances = new Float32Array(logits.length)
  let total = 0
  for (let index = 0; index < logits.length; index++) total += chances[index] = Math.exp(logits[index]! - top)
  for (let index = 0; index < logits.length; index++) chances[index]! /= total
  return chances
}

export function logSoftmax(logits: Float32Array): Float32Array {
  const shift = logSumExp(logits)
  return logits.map((logit) => logit - shift)
}

/** What turns a logit into a log-probability when it is taken away. */
export function logSumExp(logits: Float32Array): number {
  const top = highest(logits)
  let total = 0
  for (let index = 0; index < logits.length; index++) {
    if (logits[index]! - top >= NEGLIGIBLE) total += Math.exp(logits[index]! - top)
  }
  return top + Math.log(total)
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

/** Draws from all options until the draw is in the nucleus, which is far quicker than sorting them to find it. */
export function sampleTopP(logits: Float32Array, temperature: number, random: Random): number {
  const top = highest(logits)
  const chances = new Float32Array(logits.length)
  let total = 0
  for (let index = 0; index < logits.length; index++) {
    const logChance = (logits[index]! - top) / temperature
    if (logChance >= UNLIKELY) total += chances[index] = Math.exp(logChance)
  }
  for (;;) {
    let drawn = 0
    for (let rest = random.next() * total; drawn < chances.length - 1 && (rest -= chances[drawn]!) >= 0;) drawn++
    let likelier = 0
    for (let index = 0; index < chances.length; index++) {
      if (chances[index]! > chances[drawn]!) likelier += chances[index]!
    }
    if (likelier <= TOP_P * total) return drawn
  }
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
