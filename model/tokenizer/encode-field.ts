import type { Anchor, Element, Field, TextElement } from '../markup/design'
import { FONT_CATEGORIES, fontCategory } from '../markup/fonts'
import { colorTraits, NO_PAINT, paintTokens } from './colors'
import type { Scene } from './scene'
import { RANGES, symbol, type Token } from './vocabulary'
import { casingOf } from './words'

export const ANCHORS: Anchor[] = ['start', 'middle', 'end']

/** The order in which fields are read and written: what a thing is, then how large, where, and in what colour. */
export const FIELD_ORDER: Record<Element['kind'], Field[]> = {
  text: ['text', 'fontFamily', 'fontWeight', 'fontSize', 'anchor', 'x', 'y', 'fill'],
  rect: ['width', 'height', 'x', 'y', 'fill', 'radius', 'stroke', 'strokeWidth', 'opacity'],
  ellipse: ['width', 'height', 'x', 'y', 'fill', 'stroke', 'strokeWidth', 'opacity'],
  image: ['caption', 'width', 'height', 'x', 'y'],
}

/** Left out of the document at their defaults, and written only when asked for. */
export const RARE_FIELDS: Record<Element['kind'], Field[]> = {
  text: ['italic', 'letterSpacing', 'opacity', 'rotation'],
  rect: ['rotation'],
  ellipse: ['rotation'],
  image: ['opacity', 'rotation'],
}

export const textOf = (element: TextElement) => element.lines.join(' ')

/** Words, closed by their casing. */
export function wordTokens(scene: Scene, text: string, limit = Infinity): Token[] {
  const tokens = scene.words.encode(text.slice(0, 1000))
  const kept = tokens.length > limit ? [...tokens.slice(0, limit), symbol('more')] : tokens
  return [...kept, symbol(casingOf(text))]
}

/** The tokens for one field's value, or none where the element has no such field. Pixels are `imagePositions`. */
export function fieldTokens(scene: Scene, element: Element, field: Field, wordLimit?: number): Token[] {
  const { scales } = scene
  if (field === 'x' || field === 'y') return [scales[field].token(element[field])]
  if (field === 'opacity') return [scales.opacity.token(element.opacity ?? 1)]
  if (field === 'rotation')
    return [scales.rotation.token((((((element.rotation ?? 0) + 172) % 360) + 360) % 360) - 172)]
  if (element.kind === 'text') return textFieldTokens(scene, element, field, wordLimit)
  if (field === 'width' || field === 'height') return [scales[field].token(element[field])]
  if (element.kind === 'image') return field === 'caption' ? wordTokens(scene, element.caption ?? '', wordLimit) : []
  switch (field) {
    case 'fill':
      return paintTokens(element.fill)
    case 'radius':
      return [scales.radius.token((element.radius ?? 0) / Math.min(element.width, element.height))]
    case 'stroke':
      return [element.stroke ? colorTraits(element.stroke.color).token : NO_PAINT]
    case 'strokeWidth':
      return element.stroke ? [scales.strokeWidth.token(element.stroke.width)] : []
    default:
      return []
  }
}

function textFieldTokens(scene: Scene, element: TextElement, field: Field, wordLimit?: number): Token[] {
  switch (field) {
    case 'text':
      return wordTokens(scene, textOf(element), wordLimit)
    case 'fontFamily':
      return [RANGES.fontCategory.start + FONT_CATEGORIES.indexOf(fontCategory(element.fontFamily))]
    case 'fontWeight':
    case 'fontSize':
      return [scene.scales[field].token(element[field])]
    case 'italic':
      return [RANGES.italic.start + Number(element.italic)]
    case 'anchor':
      return [RANGES.anchor.start + ANCHORS.indexOf(element.anchor)]
    case 'letterSpacing':
      return [scene.scales.letterSpacing.token((element.letterSpacing ?? 0) / element.fontSize)]
    case 'fill':
      return paintTokens(element.fill)
    default:
      return []
  }
}
