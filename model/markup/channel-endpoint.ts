type Listener = (event: { data: unknown }) => void

/**
 * Makes a comlink endpoint from one side of the channel between sandbox and panel. `listen` is called once, with the
 * function that every arriving message must be given to.
 */
export function channelEndpoint(send: (message: unknown) => void, listen: (receive: (data: unknown) => void) => void) {
  const listeners = new Set<Listener>()
  listen((data) => Array.from(listeners).forEach((listener) => listener({ data })))
  // comlink types its listeners with the DOM's events, which the sandbox lacks. It reads only `data`.
  return {
    postMessage: (message: unknown) => send(message),
    addEventListener: (_type: string, listener: unknown) => void listeners.add(listener as Listener),
    removeEventListener: (_type: string, listener: unknown) => void listeners.delete(listener as Listener),
  }
}
