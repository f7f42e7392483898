import { clampChroma, formatHex, oklch } from 'culori'
import { boundsOf } from '../../markup/bounds-of'
import { area, canvasOf, overlapArea } from '../../markup/box'
import type { Color, Design, Element, Paint } from '../../markup/design'
import { DEFAULT_FONTS, fontCategory } from '../../markup/fonts'
import { measureLine } from '../../markup/measure-text'
import type { Random } from '../../random'
import { badlyPlacedTexts } from './badly-placed-texts'
import { isFlatPicture } from './flat-picture'
import { restack } from './restack'
import type { Sample } from './sample'

const COLOR_WORD = /\b(red|orange|yellow|green|teal|blue|purple|pink|brown|beige|gold|golden)(ish)?\b-? ?/g
const OPPOSITE_ANCHOR = { start: 'end', middle: 'middle', end: 'start' } as const
/** Seldom, since the order of the layers says much about where a text goes. */
const RESTACKED = 0.15

/**
 * A plausible variation of a design, so that a few hundred real ones are harder to learn by heart. Ids are kept.
 * A bold one is less like a designer's, but moves every value by several tokens.
 */
export function augment(sample: Sample, random: Random, isBold = false): Sample {
  // A written instruction names places, colours and fonts, which have to stay true.
  if (sample.instructions) return sample
  let { design } = sample
  // Pixels are tokenized once for all variations, so they can be neither flipped nor recoloured with the rest.
  const hasPixels = design.elements.some((each) => each.kind === 'image' && each.href && !isFlatPicture(each.href))
  // Mirroring sets left-aligned text to the right, which designers seldom do.
  const isCentered = design.elements.every((each) => each.kind !== 'text' || each.anchor === 'middle')
  if (!hasPixels && random.chance(isCentered ? 0.5 : 0.08)) design = mirror(design)
  if (isBold || (!hasPixels && random.chance(0.6))) design = shiftHue(design, random.between(20, 340))
  if (isBold) design = reframe(design, random.between(0.72, 1), random)
  else if (random.chance(0.85)) design = reframe(design, random.between(0.93, 1.03), random)
  if (random.chance(0.4)) design = swapFonts(design, random)
  if (random.chance(0.5)) design = dropDecorations(design, random)

  const ids = new Set(design.elements.map((element) => element.id))
  const varied: Sample = {
    ...sample,
    design,
    roles: Object.fromEntries(Object.entries(sample.roles).filter(([id]) => ids.has(id))),
    contextOnly: sample.contextOnly.filter((id) => ids.has(id)),
    misfits: [...new Set([...(sample.misfits ?? []), ...badlyPlacedTexts(design)])],
  }
  return random.chance(RESTACKED) ? restack(varied, (_, index) => index + random.between(0, 2.5)) : varied
}

const mapElements = (design: Design, change: (element: Element) => Element): Design => ({
  ...design,
  elements: design.elements.map(change),
})

function mirror(design: Design): Design {
  return mapElements(design, (original) => {
    const element = { ...original, ...(original.rotation && { rotation: -original.rotation }) }
    if (element.kind === 'text')
      return { ...element, x: design.width - element.x, anchor: OPPOSITE_ANCHOR[element.anchor] }
    const x = design.width - element.x - element.width
    if (element.kind === 'image' || !element.fill || typeof element.fill === 'string') return { ...element, x }
    return { ...element, x, fill: { ...element.fill, angle: (540 - element.fill.angle) % 360 } }
  })
}

/** Turning hue in Oklch keeps lightness, and so contrast. */
function shiftHue(design: Design, degrees: number): Design {
  const shift = (color: Color): Color => {
    const { l, c, h } = oklch(color)!
    return h === undefined ? color : formatHex(clampChroma({ mode: 'oklch', l, c, h: h + degrees }, 'oklch'))
  }
  const shiftPaint = (paint: Paint) =>
    typeof paint === 'string' ? shift(paint) : { ...paint, from: shift(paint.from), to: shift(paint.to) }
  return mapElements(design, (element) => {
    if (element.kind === 'text') return { ...element, fill: shift(element.fill) }
    if (element.kind === 'image') {
      const caption = element.caption
        ?.replace(COLOR_WORD, '')
        .replace(/^and | and$|(?<=\band )and /g, '')
        .trim()
      return caption ? { ...element, caption } : element
    }
    const stroke = element.stroke && { ...element.stroke, color: shift(element.stroke.color) }
    return { ...element, fill: element.fill && shiftPaint(element.fill), ...(stroke && { stroke }) }
  })
}

/** Scales about the centre and shifts a little. What is centred stays so, and what touches an edge stays on it. */
function reframe(design: Design, scale: number, random: Random): Design {
  const hasCenteredText = design.elements.some(
    (each) => each.kind === 'text' && Math.abs(each.x / design.width - 0.5) < 0.01,
  )
  const along = (length: number, shift: number) => {
    const move = (value: number) => Math.round(length / 2 + (value - length / 2) * scale + shift * length)
    const span = (start: number, size: number): [number, number] => {
      const [atStart, atEnd] = [start <= 1, start + size >= length - 1]
      const scaled = Math.max(1, Math.round(size * scale))
      if (atStart && atEnd) return [start, size]
      if (!atStart && !atEnd) return [move(start), scaled]
      // A thin strip on an edge would double or vanish if only its inner side moved.
      if (size < length / 5) return [start, size]
      return atStart ? [start, move(start + size) - start] : [move(start), start + size - move(start)]
    }
    return { move, span }
  }
  const slack = (1.04 - scale) / 4
  const across = along(design.width, hasCenteredText ? 0 : random.between(-slack, slack))
  const down = along(design.height, random.between(-slack, slack))
  return mapElements(design, (element) => {
    if (element.kind === 'text') {
      const fontSize = Math.max(1, Math.round(element.fontSize * scale))
      return { ...element, x: across.move(element.x), y: down.move(element.y), fontSize }
    }
    const [x, width] = across.span(element.x, element.width)
    const [y, height] = down.span(element.y, element.height)
    return { ...element, x, y, width, height }
  })
}

/** Each family becomes another of its category, unless that is much wider or narrower. */
function swapFonts(design: Design, random: Random): Design {
  const widthOf = (fontFamily: string) => measureLine('Hamburgefonts', { fontFamily, fontWeight: 400 })
  const swaps = new Map<string, string>()
  return mapElements(design, (element) => {
    if (element.kind !== 'text') return element
    const family = element.fontFamily
    if (!swaps.has(family)) {
      const other = random.pick(DEFAULT_FONTS[fontCategory(family)])
      const ratio = widthOf(other) / widthOf(family)
      swaps.set(family, ratio > 0.85 && ratio < 1.06 ? other : family)
    }
    return { ...element, fontFamily: swaps.get(family)! }
  })
}

/** Drops some small graphics that no text touches. */
function dropDecorations(design: Design, random: Random): Design {
  const texts = design.elements.filter((element) => element.kind === 'text').map(boundsOf)
  const isLoose = (element: Element) =>
    element.kind !== 'text' &&
    area(element) < area(canvasOf(design)) / 25 &&
    !texts.some((text) => overlapArea(text, boundsOf(element)))
  return { ...design, elements: design.elements.filter((element) => !isLoose(element) || random.chance(0.75)) }
}
