// Turns a plan to add something into what the element writer is held to.
import { oklch, wcagContrast } from 'culori'
import type { Brief } from '../generate/brief'
import { canvasOf, grow } from '../markup/box'
import type { Element } from '../markup/design'
import { fontCategory } from '../markup/fonts'
import { askedColor, askedFont, askedLayer, askedOpacity, askedQuantity } from './asked-values'
import { gradientBox, gradientOf, inkOf } from './design-gradient'
import { textOf } from './encode-instruction'
import { mainColorOf } from './layer-facts'
import { CALL, TEXT_FORMS } from './layers-of-kind'
import { ANCHORS } from './move-layers'
import { CASES } from './restyle-layer'
import { byVariant, decline, shortSide, type Situation } from './situation'
import { FONT_KINDS, ifText, isOneOf, PICTURE_NOUNS, TEXT_NOUNS, type Noun } from './symbols'
import { boxOf } from './transform-layers'

type Draft = Brief & Required<Pick<Brief, 'given' | 'allows'>>

/** What the model's own words must be like, for each kind of text. */
const NEW_TEXT_FORMS: Partial<Record<Noun, RegExp>> = {
  ...TEXT_FORMS,
  action: CALL,
  title: /^[^@$€£]*\p{L}{3}[^@$€£]*$/u,
  subtitle: /\p{L}+ \p{L}+ \p{L}+/u,
  body: /(\S+ ){5}/,
  quotation: /(\S+ ){3}/,
}
const WEIGHTS = { bold: 700, regular: 400, thin: 300 }
const PICTURE_STYLES: Partial<Record<Noun, string>> = { photo: 'photo', backdrop: 'photo', icon: 'icon', logo: 'logo' }

/** `enclosed` are the layers that the new one goes behind. */
export function briefFor(situation: Situation, noun: Noun, enclosed: Element[]): Brief {
  const { traits, instruction } = situation
  const words = traits.words && textOf(instruction, traits.words.span!)
  const brief: Draft = { given: {}, allows: {}, behind: enclosed[0]?.id }
  if (isOneOf(PICTURE_NOUNS, noun)) {
    brief.kinds = ['image']
    const caption = [words, PICTURE_STYLES[noun]].filter(Boolean).join(' ')
    if (words || noun === 'logo') brief.given.caption = caption
    if (noun === 'backdrop') Object.assign(brief.given, canvasOf(situation.scene.design))
    else holdSize(situation, brief, noun === 'icon' || noun === 'logo' ? [0.05, 0.16] : [0.15, 0.6])
  } else if (noun === 'button' || words !== undefined || isOneOf(TEXT_NOUNS, noun)) {
    // A shape with words on it is a button.
    brief.kinds = [isOneOf(TEXT_NOUNS, noun) || noun === 'layer' ? 'text' : 'button']
    brief.words = words && traits.case ? CASES[traits.case.symbol](words) : words
    brief.noun = ifText(noun)
    holdText(situation, brief, noun)
  } else if (noun !== 'layer') {
    brief.kinds = [noun === 'circle' ? 'ellipse' : 'rect']
    holdShape(situation, brief, noun, enclosed)
  }
  holdColor(situation, brief, noun)
  if (traits.finish?.symbol === 'faded') brief.given.opacity = byVariant(situation, [0.5, 0.35, 0.65])
  if (traits.finish?.symbol === 'opacity') brief.given.opacity = askedOpacity(situation, traits.finish)
  return brief
}

function holdText(situation: Situation, { given, allows, words, kinds }: Draft, noun: Noun) {
  const { scene, traits } = situation
  const { size, weight, slant, font, align } = traits
  const form = NEW_TEXT_FORMS[noun]
  if (form && !words) allows.text = (text) => text.kind === 'text' && form.test(text.lines.join(' '))
  if (weight) given.fontWeight = WEIGHTS[weight.symbol]
  if (slant) given.italic = slant.symbol === 'italic'
  if (align && kinds![0] === 'text') given.anchor = ANCHORS[align.symbol]
  if (font && isOneOf(FONT_KINDS, font.symbol)) {
    if (!scene.fonts.some((family) => fontCategory(family) === font.symbol))
      decline('No font of that kind is available.')
    allows.fontFamily = (text) => text.kind === 'text' && fontCategory(text.fontFamily) === font.symbol
  } else if (font && font.symbol !== 'otherFont') given.fontFamily = askedFont(situation, font)

  const unit = shortSide(situation)
  const sizes = scene.design.elements
    .flatMap((layer) => (layer.kind === 'text' ? [layer.fontSize] : []))
    .sort((a, b) => a - b)
  const usual = sizes[sizes.length >> 1] ?? unit * 0.04
  const between = (low: number, high: number) =>
    (allows.fontSize = (text) => text.kind === 'text' && text.fontSize >= low && text.fontSize <= high)
  const model = size?.symbol === 'sizeOf' ? askedLayer(situation, size) : undefined
  if (size?.symbol === 'sized') given.fontSize = askedSize(situation, usual)
  else if (model?.kind === 'text') given.fontSize = model.fontSize
  else if (size?.symbol === 'smaller') between(unit * 0.012, Math.max(unit * 0.018, Math.min(usual * 0.9, unit * 0.03)))
  else if (size?.symbol === 'bigger') between(Math.min(Math.max(usual * 1.25, unit * 0.07), unit * 0.12), unit)
  else if (noun === 'title') between(unit * 0.05, unit)
}

/** In pixels. A percentage is of `whole`. */
function askedSize(situation: Situation, whole: number): number {
  const { value, unit } = askedQuantity(situation, situation.traits.size!)
  const size = unit === 'pixels' ? value : whole * (unit === 'percent' ? value / 100 : value)
  return size > 0 && size < shortSide(situation) * 10 ? size : decline('That size is out of range.')
}

/** `usual` is the range of both sides where no size is asked for, in shares of the canvas's shorter side. */
function holdSize(situation: Situation, { given, allows }: Draft, usual: [number, number]) {
  const { size } = situation.traits
  const unit = shortSide(situation)
  const [low, high] = usual
  const ranges = { bigger: [high * 0.8, high * 1.4], smaller: [low * 0.6, low * 1.2] }
  const [from, to] = (size && ranges[size.symbol as keyof typeof ranges]) ?? usual
  const within = (side: 'width' | 'height', least: number, most: number) =>
    (allows[side] = (layer) => layer.kind !== 'text' && layer[side] >= least * unit && layer[side] <= most * unit)
  within('width', from!, to!)
  within('height', from!, to!)
  if (size?.symbol === 'wider') within('width', high, 2)
  if (size?.symbol === 'taller') within('height', high, 2)
  if (size?.symbol === 'fullWidth') Object.assign(given, { x: 0, width: situation.scene.design.width })
  if (size?.symbol === 'sized') given.width = given.height = askedSize(situation, unit)
}

function holdShape(situation: Situation, brief: Draft, noun: Noun, enclosed: Element[]) {
  const { scene, traits } = situation
  const { given, allows } = brief
  const unit = shortSide(situation)
  const isThick = traits.weight?.symbol === 'bold' || (noun === 'border' && traits.size?.symbol === 'bigger')
  const thickness = Math.max(
    1,
    Math.round(unit * byVariant(situation, [0.005, 0.003, 0.008]) * (isThick ? 2.5 : traits.weight ? 0.5 : 1)),
  )
  if (noun === 'line' || noun === 'verticalLine') {
    holdSize(situation, brief, [0.15, 0.8])
    const across = noun === 'line' ? 'height' : 'width'
    given[across] = thickness
    Object.assign(allows, { [across]: undefined })
  } else if (noun === 'border') {
    const around = enclosed.length ? grow(boxOf(enclosed), enclosed[0]!.kind === 'text' ? unit * 0.025 : 0) : undefined
    const box = around ?? grow(canvasOf(scene.design), -unit * byVariant(situation, [0.03, 0.05, 0.015, 0.04]))
    Object.assign(given, box, { fill: null, stroke: { color: inkOf(situation), width: thickness } })
    brief.behind = undefined
  } else if (noun === 'gradient') {
    if (!enclosed.length) Object.assign(given, gradientBox(situation))
  } else if (!enclosed.length) holdSize(situation, brief, [0.1, 0.5])

  if (noun !== 'border' && traits.finish?.symbol === 'outlined') {
    Object.assign(given, { fill: null, stroke: { color: inkOf(situation), width: thickness } })
  }
  if (given.fill !== null) allows.stroke = (layer) => !('stroke' in layer && layer.stroke)
  if (noun !== 'underlay' || traits.color) given.opacity = 1
  if (noun === 'gradient' || noun === 'border' || situation.variant === 0) given.radius = 0
  else
    allows.radius = (layer) => layer.kind === 'rect' && (layer.radius ?? 0) <= Math.min(layer.width, layer.height) / 5
  const text = enclosed.find((layer) => layer.kind === 'text')
  const isSolid = (layer: Element) => layer.kind !== 'image' && typeof layer.fill === 'string'
  allows.fill = (layer) => isSolid(layer) && (!text || wcagContrast(mainColorOf(layer)!, text.fill) >= 3)
}

function holdColor(situation: Situation, { given, allows, kinds }: Draft, noun: Noun) {
  const { color } = situation.traits
  if (kinds?.[0] === 'image') return
  const isExact = color?.symbol === 'colored' || color?.symbol === 'colorOf'
  const asked = isExact ? askedColor(situation, color) : undefined
  const isLight = color?.symbol === 'lighter'
  if (noun === 'gradient' && kinds?.[0] === 'rect') given.fill = gradientOf(situation, asked)
  else if (given.stroke) given.stroke.color = asked ?? (color ? (isLight ? '#f5f5f5' : '#1a1a1a') : given.stroke.color)
  else if (asked) given.fill = asked
  else if (isLight || color?.symbol === 'darker') {
    allows.fill = (layer) => Math.abs((oklch(mainColorOf(layer) ?? '#808080')?.l ?? 0) - (isLight ? 1 : 0.15)) < 0.22
  }
  if (given.fill !== undefined) allows.fill = undefined
}
