import type { Design, Element, ImageElement, TextElement } from '../markup/design'
import { FACES, faceIndex } from '../markup/faces'
import { fontCategory, setsInCapitals } from '../markup/fonts'
import { measureInFace, measureLine } from '../markup/measure-text'
import { rotationOf, serializeElement } from '../markup/serialize-element'
import { escapeText, writeTag } from '../markup/write-xml'
import { renderPremultiplied, toPicture, type Picture } from './picture'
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

/** Draws a design on nothing, so that it is transparent where it has no background. */
export function drawDesign(design: Design, { width, assets = {}, once }: DrawOptions): Picture {
  const scale = width / design.width
  const faces = new Set<number>()
  const draw = (element: Element, index: number): string => {
    if (element.kind === 'text') return drawText(element, faces)
    const drawn = element.kind === 'image' ? atDrawnSize(element, scale, assets, once) : element
    return serializeElement(drawn, `gradient-${index}`).join('')
  }
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(design.height * scale)),
    viewBox: `0 0 ${design.width} ${design.height}`,
    preserveAspectRatio: 'none',
    'xml:space': 'preserve',
  }
  const svg = writeTag('svg', root, design.elements.map(draw).join(''))
  return toPicture(withDrawing(svg, { faces: [...faces] }, renderPremultiplied))
}

/** Swaps a picture for its thumbnail, or for a grey box if it has no pixels. */
function atDrawnSize(image: ImageElement, scale: number, assets: Record<string, Uint8Array>, once?: boolean): Element {
  const source = image.href?.startsWith('asset:') ? assets[image.href.slice('asset:'.length)] : image.href
  const href = source && thumbnailOf(source, image.width * scale, image.height * scale, once)
  return href ? { ...image, href } : { ...image, kind: 'rect', fill: '#9aa0a6', opacity: 0.35 * (image.opacity ?? 1) }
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
