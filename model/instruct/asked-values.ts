// The layers and values that a plan's clauses ask for, or a message where there are none.
import { oklch } from 'culori'
import type { Color, Element, TextElement } from '../markup/design'
import { hueName, withTone } from './color-names'
import { textOf } from './encode-instruction'
import { findLayers } from './find-layers'
import { mainColorOf } from './layer-facts'
import type { Clause, Reference } from './plan'
import { colorIn, fontIn, quantityIn, type Quantity } from './read-values'
import { byVariant, decline, type Situation } from './situation'
import type { Noun, Qualifier } from './symbols'

const NOUN_LABELS: Partial<Record<Noun, string>> = {
  action: 'call to action',
  phone: 'phone number',
  body: 'body text',
  buttonLabel: 'button label',
  verticalLine: 'line',
  backdrop: 'background picture',
  underlay: 'panel behind text',
}
const QUALIFIER_LABELS: Partial<Record<Qualifier, string>> = { named: 'that matches', inColor: 'in' }

export function askedLayers({ scene, instruction }: Situation, { noun, qualifier, layers }: Reference): Element[] {
  // "The text" singles out no one text, so it means all of them.
  if (layers.length && noun === 'text' && !qualifier) return findLayers(scene, instruction, { noun })
  if (layers.length) return layers
  if (noun === 'this') decline('Nothing is selected. Select a layer, or name it in the instruction.')
  const detail = qualifier?.span
    ? ` ${QUALIFIER_LABELS[qualifier.symbol]} “${textOf(instruction, qualifier.span)}”`
    : ''
  const where = qualifier?.references ? ' in that place' : ''
  decline(`Found no ${NOUN_LABELS[noun] ?? noun}${detail}${where} in this frame. Select the layer, or quote its words.`)
}

export const askedLayer = (situation: Situation, { references }: Clause) => askedLayers(situation, references![0]!)[0]!

export function askedText(situation: Situation, clause: Clause): TextElement {
  const layers = askedLayers(situation, clause.references![0]!)
  return layers.find((layer) => layer.kind === 'text') ?? decline('Only text has a font to match.')
}

/** A hex code is exact. A name is exact in the first alternative, then the design's own colours of that hue, then shades. */
export function askedColor(situation: Situation, clause: Clause): Color {
  const { scene, instruction } = situation
  if (!clause.span)
    return mainColorOf(askedLayer(situation, clause)) ?? decline('A picture has no one colour to match.')
  const name = textOf(instruction, clause.span)
  const color =
    colorIn(instruction, clause.span) ?? decline(`“${name}” is not a known colour. Try a hex code, such as #1a73e8.`)
  if (/\d/.test(name)) return color
  const { l, c } = oklch(color)!
  const own = scene.design.elements.flatMap((element) => mainColorOf(element) ?? [])
  const shades = [
    [0.06, 0.8],
    [-0.06, 0.85],
    [0.12, 0.9],
    [0, 0.65],
    [-0.12, 0.7],
  ].map(([lighter, duller]) => withTone(color, l + lighter!, c * duller!))
  const isAlike = (other: Color) => hueName(other) === hueName(color) && Math.abs(oklch(other)!.l - l) < 0.16
  return byVariant(situation, [...new Set([color, ...own, ...shades].filter(isAlike))])
}

export function askedFont(situation: Situation, clause: Clause): string {
  const { scene, instruction } = situation
  if (!clause.span) return askedText(situation, clause).fontFamily
  return (
    fontIn(scene, instruction, clause.span) ??
    decline(`The font “${textOf(instruction, clause.span)}” is not available.`)
  )
}

export function askedQuantity({ instruction }: Situation, { span }: Clause): Quantity {
  return (
    quantityIn(instruction, span!) ?? decline(`“${textOf(instruction, span!)}” is not a number. Write it in digits.`)
  )
}

/** The figure after "by", if there is one. */
export function askedAmount(situation: Situation): Quantity | undefined {
  const { amount } = situation.traits
  return amount?.symbol === 'by' ? askedQuantity(situation, amount) : undefined
}

/** As a share: 50%, 50 and 0.5 all mean a half. */
export function askedOpacity(situation: Situation, clause: Clause): number {
  const { value, unit } = askedQuantity(situation, clause)
  return Math.min(1, unit === 'percent' || value > 1 ? value / 100 : value)
}
