/** Fails with the cause of a loss, after which `work` might never settle. */
export function unlessLost<T>(work: Promise<T>, lost: Promise<string>): Promise<T> {
  return Promise.race([work, lost.then((cause) => Promise.reject(new Error(cause)))])
}

/** Treats a signal as a loss. */
export function whenAborted(signal: AbortSignal, cause = 'It was cancelled.'): Promise<string> {
  return new Promise((resolve) =>
    signal.aborted ? resolve(cause) : signal.addEventListener('abort', () => resolve(cause)),
  )
}
