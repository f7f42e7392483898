/** Runs `work` one call at a time, skipping every call that a later one has overtaken. `work` must not throw. */
export function latestOnly<T>(work: (value: T) => Promise<void>) {
  let tail = Promise.resolve()
  let calls = 0
  return {
    run(value: T): void {
      const call = ++calls
      tail = tail.then(() => (call === calls ? work(value) : undefined))
    },
    /** Resolves when nothing runs or waits. */
    async idle(): Promise<void> {
      for (let awaited; awaited !== tail;) await (awaited = tail)
    },
  }
}
