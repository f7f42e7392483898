import { writeFields } from '../generate/write-fields'
import type { Writing } from '../generate/writing'
import type { Element, TextElement } from '../markup/design'
import { fontCategory } from '../markup/fonts'
import { askedFont, askedOpacity, askedQuantity } from './asked-values'
import type { Clause } from './plan'
import { withLines } from './reword-text'
import { byVariant, decline, strengthOf, type Situation } from './situation'
import { FONT_KINDS, isOneOf, type Trait } from './symbols'
import { boxOf, clamp, moveBy, scaleBy } from './transform-layers'

export type StyleClause = Clause<Trait<'weight' | 'slant' | 'case' | 'font' | 'finish'>>

export const CASES = {
  upperCase: (words: string) => words.toUpperCase(),
  lowerCase: (words: string) => words.toLowerCase(),
  titleCase: (words: string) => words.toLowerCase().replace(/(?<=^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase()),
}

/** The layer in the new style, or undefined if its kind has no such style. */
export function* restyleLayer(situation: Situation, layer: Element, clause: StyleClause): Writing<Element | undefined> {
  const strength = strengthOf(situation)
  switch (clause.symbol) {
    case 'faded':
      return { ...layer, opacity: Math.round(100 * (layer.opacity ?? 1) * 0.6 ** strength) / 100 }
    case 'opaque':
      return (layer.opacity ?? 1) === 1 ? layer : { ...layer, opacity: 1 }
    case 'opacity':
      return { ...layer, opacity: askedOpacity(situation, clause) }
    case 'rotated':
      return rotateTo(layer, (layer.rotation ?? 0) + askedQuantity(situation, clause).value)
    case 'tilted':
      return rotateTo(layer, (layer.rotation ?? 0) + Math.round(byVariant(situation, [-8, 8]) * strength))
    case 'straight':
      return layer.rotation ? rotateTo(layer, 0) : layer
  }
  if (layer.kind === 'text') return yield* restyleText(situation, layer, clause)
  if (layer.kind === 'image') return undefined

  const thickness = Math.min(layer.width, layer.height)
  if (layer.kind === 'rect' && clause.symbol === 'sharp') return layer.radius ? { ...layer, radius: 0 } : layer
  if (layer.kind === 'rect' && clause.symbol === 'rounded') {
    return { ...layer, radius: Math.min(thickness / 2, Math.round((layer.radius ?? 0) + thickness * 0.18 * strength)) }
  }
  if (clause.symbol !== 'bold' && clause.symbol !== 'thin') return undefined
  const factor = 2 ** (clause.symbol === 'bold' ? strength : -strength)
  if (layer.stroke) return { ...layer, stroke: { ...layer.stroke, width: layer.stroke.width * factor } }
  if (Math.max(layer.width, layer.height) < thickness * 8) return undefined
  return (layer.width > layer.height ? scaleBy([layer], 1, factor) : scaleBy([layer], factor, 1))[0]
}

/** Text turns about its anchor, so it is moved back to keep its middle where it was. */
function rotateTo(layer: Element, degrees: number): Element {
  const turned = { ...layer, rotation: degrees % 360 }
  const [from, to] = [boxOf([layer]), boxOf([turned])]
  return moveBy(
    [turned],
    from.x - to.x + (from.width - to.width) / 2,
    from.y - to.y + (from.height - to.height) / 2,
  )[0]!
}

function* restyleText(situation: Situation, text: TextElement, clause: StyleClause): Writing<Element | undefined> {
  const { symbol } = clause
  const strength = strengthOf(situation)
  const changed = (fields: Partial<TextElement>) => {
    const isSame = Object.entries(fields).every(
      ([field, value]) => String(text[field as keyof TextElement]) === String(value),
    )
    return isSame ? text : { ...withLines(text, text.lines), ...fields }
  }
  if (isOneOf(FONT_KINDS, symbol) || symbol === 'otherFont') {
    const fits = (family: string) =>
      family !== text.fontFamily && (symbol === 'otherFont' || fontCategory(family) === symbol)
    if (!situation.scene.fonts.some(fits)) decline('No other font of that kind is available.')
    const allows = { fontFamily: (element: Element) => element.kind === 'text' && fits(element.fontFamily) }
    return changed({
      fontFamily: ((yield* writeFields(situation.scene, text, ['fontFamily'], { allows })) as TextElement).fontFamily,
    })
  }
  switch (symbol) {
    case 'fontNamed':
    case 'fontOf':
      return changed({ fontFamily: askedFont(situation, clause) })
    case 'bold':
      return changed({ fontWeight: text.fontWeight < 700 ? byVariant(situation, [700, 800, 900]) : 900 })
    case 'regular':
      return changed({ fontWeight: 400 })
    case 'thin':
      return changed({
        fontWeight: text.fontWeight > 500 ? byVariant(situation, [400, 300]) : clamp(text.fontWeight - 200, 100, 300),
      })
    case 'italic':
    case 'upright':
      return changed({ italic: symbol === 'italic' })
    case 'upperCase':
    case 'lowerCase':
    case 'titleCase':
      return changed({ lines: text.lines.map(CASES[symbol]) })
    case 'looseLetters':
    case 'tightLetters':
      return changed({
        letterSpacing:
          (text.letterSpacing ?? 0) + text.fontSize * strength * (symbol === 'looseLetters' ? 0.08 : -0.04),
      })
    case 'looseLines':
    case 'tightLines':
      if (text.lines.length < 2) decline('One line has no line spacing.')
      return changed({
        lineHeight: Math.max(0.8, text.lineHeight + strength * (symbol === 'looseLines' ? 0.25 : -0.15)),
      })
    default:
      return undefined
  }
}
