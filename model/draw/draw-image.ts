import { decode } from 'fast-png'
import { imageMeta } from 'image-meta'
import { fromDataUri, toDataUri } from '../markup/data-uri'
import { FACES } from '../markup/faces'
import { renderPremultiplied, shrink, toPicture, type Picture } from './picture'
import { withDrawing } from './start-drawing'

export const MAX_IMAGE_PIXELS = 50_000_000
/** A large bitmap is drawn at up to this size and then averaged down, because resvg's own filter skips pixels. */
const MAX_OVERSAMPLED_SIDE = 768
const BITMAP_TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif' }
const XMLNS = 'xmlns="http://www.w3.org/2000/svg"'

/** Draws a PNG, JPEG, GIF or SVG, as bytes or a data URI, stretched to a size. Throws if it cannot be decoded. */
export function drawImage(source: string | Uint8Array, width: number, height: number): Picture {
  const bytes = typeof source === 'string' ? fromDataUri(source) : source
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) }
  const isXml = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))
  try {
    return toPicture((isXml ? drawVector : drawBitmap)(bytes, size.width, size.height))
  } catch (cause) {
    throw new Error(`The picture cannot be decoded: ${(cause as Error).message}`, { cause })
  }
}

function drawVector(bytes: Uint8Array, width: number, height: number) {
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

function drawBitmap(bytes: Uint8Array, width: number, height: number) {
  const natural = readHeader(bytes)
  const oversampling = (side: number, naturalSide: number) =>
    Math.max(1, Math.round(Math.min(naturalSide, MAX_OVERSAMPLED_SIDE) / side))
  const across = oversampling(width, natural.width)
  const down = oversampling(height, natural.height)
  const size = `width="${width * across}" height="${height * down}"`
  // Averaging does the smoothing when there is any, and nearest-pixel drawing is several times quicker.
  const imageRendering = across > 1 && down > 1 ? 1 : 0
  const svg = `<svg ${XMLNS} ${size}><image ${size} preserveAspectRatio="none" href="${toDataUri(bytes, natural.mediaType)}"/></svg>`
  const pixels = shrink(withDrawing(svg, { imageRendering }, renderPremultiplied), across, down)
  // resvg draws nothing for a damaged file and does not say so, so a blank PNG gets a second opinion.
  if (pixels.rgba.every((value) => value === 0) && natural.mediaType !== 'image/gif') decode(bytes)
  return pixels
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
