import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm'

let starting: Promise<void> | undefined
let faceFiles: readonly Uint8Array[] | undefined

/** Loads resvg and the fonts of `FONT_FILES`, in that order. Later calls wait for the first. */
export function startDrawing(wasmBytes: Uint8Array, fontFiles: readonly Uint8Array[]): Promise<void> {
  return (starting ??= initWasm(wasmBytes as Uint8Array<ArrayBuffer>).then(() => void (faceFiles = fontFiles)))
}

export type Drawing = InstanceType<typeof Resvg>

/** Lends a parsed SVG, and frees it after. Each font is unpacked anew on every call, so `faces` names only those needed. */
export function withDrawing<Result>(
  svg: string | Uint8Array,
  { faces = [], ...options }: ResvgRenderOptions & { faces?: number[] },
  use: (drawing: Drawing) => Result,
): Result {
  const files = faceFiles
  if (!files) throw new Error('Drawing has not been started: await startDrawing() first.')
  const drawing = new Resvg(svg, { ...options, font: { fontBuffers: faces.map((face) => files[face]!) } })
  try {
    return use(drawing)
  } finally {
    drawing.free()
  }
}
