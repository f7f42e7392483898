import type { Pixels } from './picture'

/** Stretches premultiplied pixels: by averaging where they shrink, and by interpolating where they grow. */
export function resizePixels(source: Pixels, width: number, height: number): Pixels {
  if (source.width === width && source.height === height) return source
  const columns = spansOf(source.width, width)
  const rgba = new Uint8Array(4 * width * height)
  const line = new Float32Array(4 * source.width)
  let to = 0
  for (const row of spansOf(source.height, height)) {
    line.fill(0)
    row.shares.forEach((share, offset) => addRow(line, source.rgba, (row.first + offset) * line.length, share))
    for (const { first, shares } of columns) {
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0.5
        for (let at = 0; at < shares.length; at++) sum += shares[at]! * line[4 * (first + at) + channel]!
        rgba[to++] = sum
      }
    }
  }
  return { width, height, rgba }
}

function addRow(line: Float32Array, rgba: Uint8Array, start: number, share: number): void {
  for (let at = 0; at < line.length; at++) line[at]! += share * rgba[start + at]!
}

/** For each new pixel, the old ones under a window at least one pixel wide, and the share of the window that each fills. */
function spansOf(oldCount: number, newCount: number): { first: number; shares: number[] }[] {
  const step = oldCount / newCount
  const reach = Math.max(1, step) / 2
  return Array.from({ length: newCount }, (_, index) => {
    const centre = (index + 0.5) * step
    const [from, to] = [Math.max(0, centre - reach), Math.min(oldCount, centre + reach)]
    const shares: number[] = []
    for (let at = Math.floor(from); at < to; at++)
      shares.push((Math.min(to, at + 1) - Math.max(from, at)) / (to - from))
    return { first: Math.floor(from), shares }
  })
}
