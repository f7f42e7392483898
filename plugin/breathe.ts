const SLICE_MS = 8

let sliceStart = 0

/** The sandbox runs on Figma's own thread, so a long loop awaits this at each turn to let the editor draw. */
export function breathe(): Promise<void> | undefined {
  if (Date.now() - sliceStart < SLICE_MS) return undefined
  return new Promise((resolve) =>
    setTimeout(() => {
      sliceStart = Date.now()
      resolve()
    }, 0),
  )
}
