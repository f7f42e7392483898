import { decode } from 'fast-png'
import { imageMeta } from 'image-meta'
import { toDataUri } from '../markup/data-uri'
import { FACES } from '../markup/faces'
import { renderPremultiplied, type Pixels } from './picture'
import { resizePixels } from './resize-pixels'
import { withDrawing } from './start-drawing'

export const MAX_IMAGE_PIXELS = 50_000_000
/** A large bitmap is drawn at up to this size and then averaged down, because resvg's own filter skips pixels. */
const MAX_OVERSAMPLED_SIDE = 768
const BITMAP_TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif' }
const XMLNS = 'xmlns="http://www.w3.org/2000/svg"'

export const isVector = (bytes: Uint8Array) => /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))

/** An SVG stretched to a size, premultiplied. */
export function decodeVector(bytes: Uint8Array, width: number, height: number): Pixels {
  // Inlined, since resvg drops the text and bitmaps of an SVG that an <image> points to.
  const faces = new TextDecoder().decode(bytes).includes('<text') ? FACES.map((_, index) => index) : []
  const plain = withDrawing(bytes, { faces }, (drawing) => drawing.toString())
  // The drawing's own `width` and `height` are rounded to whole pixels, which would distort a small one.
  const [, across, down] = /<svg width="([^"]+)" height="([^"]+)"/.exec(plain)!
  const stretched =
    `<svg ${XMLNS} width="${width}" height="${height}">` +
    `<g transform="scale(${width / Number(across)} ${height / Number(down)})">${plain}</g></svg>`
  return withDrawing(stretched, {}, renderPremultiplied)
}

/** A PNG, JPEG or GIF at its own size, or squashed to the most that is asked for, premultiplied. */
export function decodeBitmap(bytes: Uint8Array, mostWidth: number, mostHeight: number): Pixels {
  const natural = readHeader(bytes)
  const [width, height] = [Math.min(natural.width, mostWidth), Math.min(natural.height, mostHeight)]
  const across = Math.min(natural.width, Math.max(MAX_OVERSAMPLED_SIDE, 2 * width))
  const down = Math.min(natural.height, Math.max(MAX_OVERSAMPLED_SIDE, 2 * height))
  const size = `width="${across}" height="${down}"`
  const svg = `<svg ${XMLNS} ${size}><image ${size} preserveAspectRatio="none" href="${toDataUri(bytes, natural.mediaType)}"/></svg>`
  // Averaging does the smoothing, and nearest-pixel drawing is several times quicker.
  const pixels = withDrawing(svg, { imageRendering: 1 }, renderPremultiplied)
  // resvg draws nothing for a damaged file and does not say so, so a blank PNG gets a second opinion.
  if (pixels.rgba.every((value) => value === 0) && natural.mediaType !== 'image/gif') decode(bytes)
  return resizePixels(pixels, width, height)
}

function readHeader(bytes: Uint8Array) {
  const { type = '', width = 0, height = 0 } = imageMeta(bytes)
  const mediaType = BITMAP_TYPES[type]
  if (!mediaType) throw new Error(`it is ${type}, and not PNG, JPEG, GIF or SVG.`)
  if (width * height > MAX_IMAGE_PIXELS) {
    throw new Error(`it is ${width} × ${height}, past the limit of ${MAX_IMAGE_PIXELS / 1e6} megapixels.`)
  }
  return { mediaType, width, height }
}
