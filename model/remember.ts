/** Remembers what `compute` gives for a key, for as long as the object that it is about lives. */
export function remember<About extends object, Result>(compute: (about: About, key: string) => Result) {
  const known = new WeakMap<About, Map<string, Result>>()
  return (about: About, key = ''): Result => {
    if (!known.has(about)) known.set(about, new Map())
    const results = known.get(about)!
    if (!results.has(key)) results.set(key, compute(about, key))
    return results.get(key)!
  }
}
