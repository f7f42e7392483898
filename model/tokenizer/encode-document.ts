import { SKETCH_TOKENS } from '../image/scales'
import { boundsOf } from '../markup/bounds-of'
import type { Box, Element, Field, TextElement } from '../markup/design'
import { FIELD_ORDER, fieldPositions, fieldTokens, RARE_FIELDS } from './encode-field'
import type { Scene } from './scene'
import { cellTag, imageToken, symbol, type Position, type Token } from './vocabulary'

const CONTEXT_WORDS = { text: 10, caption: 5 }
/** Each of these changes how wide a text is, so its width would give a hidden one away. */
const WIDTH_FIELDS: Field[] = ['text', 'fontFamily', 'fontWeight', 'fontSize', 'italic', 'letterSpacing']

/** A run of positions, and what it says. Training learns some runs and only reads others. */
export interface Part {
  positions: Position[]
  element?: Element
  /** `given` is never predicted: a request, a mark, or a value worked out from others. */
  says: Field | 'kind' | 'stack' | 'padding' | 'plan' | 'given'
}

/** A new element has no label yet, so its tokens are tagged as added. */
export const NEW_LAYER = symbol('add')

export const tagged = (tokens: Token[], tags: Token[]): Position[] => tokens.map((token) => [token, ...tags])

export const imagePositions = (codes: readonly number[], label: Token): Position[] =>
  codes.map((code, cell) => [imageToken(cell, code), label, cellTag(cell)])

/** The canvas, then each layer, with hidden fields marked in place. */
export function encodeDocument(scene: Scene): Part[] {
  const canvas: Part = {
    says: 'given',
    positions: [[scene.scales.aspect.token(scene.design.width / scene.design.height)]],
  }
  return [canvas, ...scene.layers.flatMap((layer) => encodeLayer(scene, layer))]
}

function encodeLayer(scene: Scene, element: Element): Part[] {
  const hidden = scene.hiddenOf(element.id)
  const label = scene.labelOf(element.id)
  const parts: Part[] = []
  const tags = [label, symbol(element.kind)]
  const push = (says: Part['says'], tokens: Token[]) => parts.push({ says, element, positions: tagged(tokens, tags) })

  push('kind', [symbol(element.kind)])
  for (const field of FIELD_ORDER[element.kind]) {
    if (hidden.includes(field)) push('given', [symbol(`${field}?`)])
    else {
      const limit = CONTEXT_WORDS[field === 'text' ? 'text' : 'caption']
      parts.push({ says: field, element, positions: fieldPositions(scene, element, field, tags, limit) })
    }
    if (field === 'anchor' && element.kind === 'text') {
      const extent = extentTokens(scene, element)
      push('given', hidden.some((other) => WIDTH_FIELDS.includes(other)) ? extent.slice(0, 1) : extent)
    }
  }
  for (const field of RARE_FIELDS[element.kind]) {
    if (hidden.includes(field)) push('given', [symbol(`${field}?`)])
    else if (isSet(element, field)) push('given', fieldTokens(scene, element, field))
  }
  if (hidden.includes('href')) push('given', [symbol('href?')])
  else if (element.kind === 'image' && element.href) {
    const codes = scene.codesOf(element.href)?.slice(0, SKETCH_TOKENS) ?? []
    parts.push({ says: 'href', element, positions: imagePositions(codes, label) })
  }
  return parts
}

function isSet(element: Element, field: Field): boolean {
  if (field === 'opacity') return (element.opacity ?? 1) < 1
  if (field === 'rotation') return Boolean(element.rotation)
  return element.kind === 'text' && Boolean(field === 'italic' ? element.italic : element.letterSpacing)
}

/** How many lines a text has and how wide it is, which the model could not tell from its words. */
export const extentTokens = (scene: Scene, element: TextElement): Token[] => [
  scene.scales.lineCount.token(element.lines.length),
  scene.scales.width.token(boundsOf(element).width),
]

/** The request for a new element, anywhere or inside a region. */
export function encodeAddRequest({ scales }: Scene, region?: Box): Position[] {
  if (!region) return [[symbol('add')]]
  const { width, height, x, y } = region
  const box = [scales.width.token(width), scales.height.token(height), scales.x.token(x), scales.y.token(y)]
  return [...tagged(box, [symbol('region')]), [symbol('add')]]
}
