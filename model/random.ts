import { randomLcg } from 'd3-random'

export type Random = ReturnType<typeof createRandom>

/** A seeded source of chance, so that data and completions can be made again. */
export function createRandom(seed: number) {
  // Neighbouring seeds give an LCG nearly the same first draws, so the seed is scrambled.
  const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x9e3779b9, 0x85ebca6b)
  const next = randomLcg((Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32)
  const between = (low: number, high: number) => low + next() * (high - low)
  /** Both ends included. */
  const integer = (low: number, high: number) => Math.floor(between(low, high + 1))
  return {
    next,
    between,
    integer,
    chance: (probability: number) => next() < probability,
    pick: <T>(items: readonly T[]): T => items[integer(0, items.length - 1)]!,
    weighted<T>(items: readonly T[], weight: (item: T) => number): T {
      let rest = next() * items.reduce((sum, item) => sum + weight(item), 0)
      return items.find((item) => (rest -= weight(item)) < 0) ?? items[items.length - 1]!
    },
    shuffle: <T>(items: readonly T[]): T[] =>
      items
        .map((item) => ({ item, key: next() }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
  }
}
