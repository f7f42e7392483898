import { toPicture, type Picture } from './picture'
import { thumbnailOf } from './thumbnail-cache'

/** Draws a PNG, JPEG, GIF or SVG, as bytes or a data URI, stretched to a size. Throws if it cannot be decoded. */
export function drawImage(source: string | Uint8Array, width: number, height: number): Picture {
  const shared = thumbnailOf(source, Math.max(1, Math.round(width)), Math.max(1, Math.round(height)))
  return toPicture({ ...shared, rgba: shared.rgba.slice() })
}
