import type { Anchor, Element, Field, TextElement } from '../markup/design'
import { FONT_CATEGORIES, fontCategory } from '../markup/fonts'
import { colorTraits, NO_PAINT, paintTokens } from './colors'
import type { Scene } from './scene'
import { RANGES, spelled, symbol, type Position, type Token } from './vocabulary'
import { calmed, casingOf, splitAtoms } from './words'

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
export function wordPositions(scene: Scene, text: string, tags: Token[], limit = Infinity): Position[] {
  const atoms = splitAtoms(calmed(text.slice(0, 1000)))
  return [
    ...atoms.slice(0, limit).map((atom) => spelled([scene.words.tokenOf(atom), ...tags], atom)),
    ...(atoms.length > limit ? [[symbol('more'), ...tags]] : []),
    spelled([symbol(casingOf(text)), ...tags], '\n'),
  ]
}

/** One field's value, or nothing where the element has no such field. Pixels are `imagePositions`. */
export function fieldPositions(scene: Scene, element: Element, field: Field, tags: Token[], wordLimit?: number) {
  if (field === 'text' && element.kind === 'text') return wordPositions(scene, textOf(element), tags, wordLimit)
  if (field === 'caption' && element.kind === 'image')
    return wordPositions(scene, element.caption ?? '', tags, wordLimit)
  return fieldTokens(scene, element, field).map((token): Position => [token, ...tags])
}

/** The tokens for a value that is neither words nor pixels. */
export function fieldTokens(scene: Scene, element: Element, field: Field): Token[] {
  const { scales } = scene
  if (field === 'x' || field === 'y') return [scales[field].token(element[field])]
  if (field === 'opacity') return [scales.opacity.token(element.opacity ?? 1)]
  if (field === 'rotation')
    return [scales.rotation.token((((((element.rotation ?? 0) + 172) % 360) + 360) % 360) - 172)]
  if (element.kind === 'text') return textFieldTokens(scene, element, field)
  if (field === 'width' || field === 'height') return [scales[field].token(element[field])]
  if (element.kind === 'image') return []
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

function textFieldTokens(scene: Scene, element: TextElement, field: Field): Token[] {
  switch (field) {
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
