import type { Pixels } from '../draw/picture'

/** Blurs the colours of an opaque picture in place, over a share of its width and height to either side. */
export function blurPixels({ width, height, rgba }: Pixels, share: number): void {
  for (let channel = 0; channel < 3; channel++) {
    for (let y = 0; y < height; y++) blurLine(rgba, 4 * y * width + channel, 4, width, share)
    for (let x = 0; x < width; x++) blurLine(rgba, 4 * x + channel, 4 * width, height, share)
  }
}

function blurLine(values: Uint8Array, start: number, step: number, length: number, share: number): void {
  const reach = Math.round(length * share)
  const sums = new Uint32Array(length + 1)
  for (let at = 0; at < length; at++) sums[at + 1] = sums[at]! + values[start + at * step]!
  for (let at = 0; at < length; at++) {
    const from = Math.max(0, at - reach)
    const to = Math.min(length, at + reach + 1)
    values[start + at * step] = (sums[to]! - sums[from]!) / (to - from) + 0.5
  }
}
