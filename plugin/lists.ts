// What ES2017 lacks.

export const last = <T>(items: readonly T[]): T | undefined => items[items.length - 1]

export const unique = <T>(items: readonly T[]): T[] => Array.from(new Set(items))

export const flatMap = <T, U>(items: readonly T[], map: (item: T) => readonly U[]): U[] =>
  ([] as U[]).concat(...items.map(map))

/** The first item with the lowest score. */
export function minBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined
  for (const item of items) {
    const candidate = { item, score: score(item) }
    if (!best || candidate.score < best.score) best = candidate
  }
  return best?.item
}

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/** The `count` largest items, in no order. A typed array sorts natively, where a comparator would hold the thread. */
export function largest<T>(items: readonly T[], count: number, sizeOf: (item: T) => number): T[] {
  const sizes = Float64Array.from(items, sizeOf)
  const cutoff = sizes.slice().sort()[items.length - count] ?? -Infinity
  const above = items.filter((_, index) => sizes[index]! > cutoff)
  return above.concat(items.filter((_, index) => sizes[index] === cutoff)).slice(0, count)
}
