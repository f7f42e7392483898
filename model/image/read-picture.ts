import { drawImage } from '../draw/draw-image'
import { toPlanes, type Planes } from './planes'

/** A data URI, or the bytes of a PNG, JPEG, GIF or SVG file. */
export type ImageSource = string | Uint8Array

export const MAX_IMAGE_BYTES = 40_000_000

/** The message is a sentence for the designer. */
export class UnreadableImageError extends Error {
  override name = 'UnreadableImageError'
}

export function checkImageSize(source: ImageSource): void {
  const bytes = typeof source === 'string' ? source.length * 0.75 : source.length
  if (bytes > MAX_IMAGE_BYTES) {
    throw new UnreadableImageError(`The picture's file is past the limit of ${MAX_IMAGE_BYTES / 1e6} MB.`)
  }
}

/** Squashes a picture to a square. */
export function readPicture(source: ImageSource, side: number): Planes {
  checkImageSize(source)
  try {
    return toPlanes(drawImage(source, side, side))
  } catch (cause) {
    throw new UnreadableImageError(`The picture cannot be read. ${(cause as Error).message}`, { cause })
  }
}
