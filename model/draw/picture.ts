import { encode } from 'fast-png'
import type { Drawing } from './start-drawing'

export interface Pixels {
  width: number
  height: number
  /** Four bytes a pixel, row by row. */
  rgba: Uint8Array
}

/** Pixels with straight alpha. */
export interface Picture extends Pixels {
  png(): Uint8Array
}

export function encodePng({ width, height, rgba }: Pixels, level: 0 | 6 = 6): Uint8Array {
  return encode({ width, height, data: rgba, channels: 4 }, { zlib: { level } })
}

/** Draws to pixels whose colours are premultiplied by alpha, which is how they can be averaged. */
export function renderPremultiplied(drawing: Drawing): Pixels {
  const image = drawing.render()
  try {
    return { width: image.width, height: image.height, rgba: image.pixels }
  } finally {
    image.free()
  }
}

/** Divides premultiplied pixels by their alpha, in place. */
export function toPicture(pixels: Pixels): Picture {
  const { rgba } = pixels
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3]!
    if (alpha === 0 || alpha === 255) continue
    for (let channel = at; channel < at + 3; channel++)
      rgba[channel] = Math.min(255, (rgba[channel]! * 255) / alpha + 0.5)
  }
  return { ...pixels, png: () => encodePng(pixels) }
}
