import { compose, rotateDEG, scale, translate } from 'transformation-matrix'
import { centerX, centerY } from '../markup/box'
import type { Design, Element, ImageElement, TextElement } from '../markup/design'
import { FACES, faceIndex } from '../markup/faces'
import { fontCategory, setsInCapitals } from '../markup/fonts'
import { measureInFace, measureLine } from '../markup/measure-text'
import { rotationOf, serializeElement } from '../markup/serialize-element'
import { escapeText, writeTag } from '../markup/write-xml'
import { layOver, paintPicture } from './compose-pixels'
import { renderPremultiplied, toPicture, type Picture, type Pixels } from './picture'
import { withDrawing } from './start-drawing'
import { thumbnailOf } from './thumbnail-cache'

export interface DrawOptions {
  /** In pixels. The height follows from the design's shape. */
  width: number
  assets?: Record<string, Uint8Array>
  /** Its pictures will not be drawn again, so they are not worth keeping. */
  once?: boolean
}

/** The bundled faces are Latin, so any other character is drawn as a sign that takes its room. */
const NOT_IN_FACES = /[^\u0020-\u00ff\u2013\u2014\u2018-\u201e\u2022\u2026\u20ac\u2122]/gu

const MAX_PICTURE_SIDE = 4096

/** Draws a design on nothing, so that it is transparent where it has no background. */
export function drawDesign(design: Design, options: DrawOptions): Picture {
  const width = Math.max(1, Math.round(options.width))
  const height = Math.max(1, Math.round((design.height * options.width) / design.width))
  const canvas: Pixels = { width, height, rgba: new Uint8Array(4 * width * height) }
  const toCanvas = scale(width / design.width, height / design.height)
  let vectors: Element[] = []
  function flush(): void {
    if (vectors.length) layOver(canvas, drawVectors({ ...design, elements: vectors }, width, height))
    vectors = []
  }

  for (const element of design.elements) {
    if (element.kind !== 'image') vectors.push(element)
    else if (element.width > 0 && element.height > 0) {
      const pixels = pixelsOf(element, width / design.width, options)
      if (pixels) {
        flush()
        paintPicture(canvas, pixels, compose(toCanvas, placementOf(element, pixels)), element.opacity ?? 1)
      } else vectors.push({ ...element, kind: 'rect', fill: '#9aa0a6', opacity: 0.35 * (element.opacity ?? 1) })
    }
  }
  flush()
  return toPicture(canvas)
}

/** A picture at the size at which it is drawn, if it has pixels. */
function pixelsOf({ href, width, height }: ImageElement, zoom: number, { assets, once }: DrawOptions) {
  const source = href?.startsWith('asset:') ? assets?.[href.slice('asset:'.length)] : href
  const drawn = (side: number) => Math.min(MAX_PICTURE_SIDE, Math.ceil(side * zoom))
  try {
    return source ? thumbnailOf(source, drawn(width), drawn(height), once) : undefined
  } catch {
    // The picture keeps its place as a plain box. Telling the user is the job of whoever reads it for the model.
    return undefined
  }
}

/** From a picture's pixels to the design's units. */
const placementOf = (image: ImageElement, pixels: Pixels) =>
  compose(
    rotateDEG(image.rotation ?? 0, centerX(image), centerY(image)),
    translate(image.x, image.y),
    scale(image.width / pixels.width, image.height / pixels.height),
  )

function drawVectors(design: Design, width: number, height: number): Pixels {
  const faces = new Set<number>()
  const tags = design.elements.flatMap((element, index) =>
    element.kind === 'text' ? drawText(element, faces) : serializeElement(element, `gradient-${index}`),
  )
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${design.width} ${design.height}`,
    preserveAspectRatio: 'none',
    'xml:space': 'preserve',
  }
  return withDrawing(writeTag('svg', root, tags.join('')), { faces: [...faces] }, renderPremultiplied)
}

/** Sets each line in its category's face, stretched to the width that it has in its own family. */
function drawText(text: TextElement, usedFaces: Set<number>): string {
  const face = faceIndex(fontCategory(text.fontFamily), text.fontWeight)
  usedFaces.add(face)
  const spacing = (text.letterSpacing ?? 0) / text.fontSize
  const widths = text.lines.map((line) => measureLine(line, text) + spacing * line.length)
  const correction = text.widthInEms ? text.widthInEms / Math.max(...widths) : 1
  const lines = text.lines.map((line, index) => {
    const shown = (setsInCapitals(text.fontFamily) ? line.toUpperCase() : line).replace(NOT_IN_FACES, '¤')
    const stretch = (widths[index]! * correction) / (measureInFace(shown, face) + spacing * shown.length)
    if (!(stretch > 0 && Number.isFinite(stretch))) return ''
    const baseline = text.y + index * text.lineHeight * text.fontSize
    const transform = `matrix(${stretch} 0 ${text.italic ? -0.2 : 0} 1 ${text.x} ${baseline})`
    return writeTag('text', { transform }, escapeText(shown))
  })
  const style = {
    'font-family': FACES[face]!.family,
    'font-weight': FACES[face]!.weight,
    'font-size': text.fontSize,
    'letter-spacing': text.letterSpacing,
    'text-anchor': text.anchor,
    fill: text.fill,
    'fill-opacity': text.opacity,
    transform: rotationOf(text),
  }
  return writeTag('g', style, lines.join(''))
}
