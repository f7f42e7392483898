export const LIMITS = {
  characters: 64_000_000,
  /** Counting again those that `<use>` repeats. */
  tags: 100_000,
  /** Counting the levels that `<use>` adds. */
  nesting: 200,
  'style rules': 10_000,
  'characters from entities': 1_000_000,
  'characters of artwork': 256_000_000,
}

export function checkLimit(name: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[name]) return
  const unit = name === 'nesting' ? 'levels of nesting' : name
  throw new Error(`The SVG is past the limit of ${LIMITS[name].toLocaleString('en')} ${unit}.`)
}
