// Layouts with one message: posters, posts, stories, banners and title slides.
import { bottom, grow } from '../../../../markup/box'
import type { Anchor, Box } from '../../../../markup/design'
import { bullets, ledger, products } from '../blocks/collections'
import { button, card } from '../blocks/controls'
import { beside, narrowed, row, spring, stack } from '../blocks/flow'
import { headline } from '../blocks/headline'
import { accentRule, logo, socialIcons } from '../blocks/marks'
import { details, message, messageParts, quotation } from '../blocks/message'
import { line } from '../blocks/text'
import type { Surface } from '../palette'
import { artwork, photoColor } from '../pictures'
import { place, type Block } from '../place'
import { centeredIn, cut, cutShare, isTall, isWide, squareIn, type Side } from '../regions'
import type { Studio } from '../studio'
import { WHITE } from '../swatches'
import { addBorder, decorate } from './decorate'
import { addBackground, addGround, addPhotoGround } from './ground'
import { addBadge, addCollage, addVisual } from './visuals'

export const pageOf = (studio: Studio, box = studio.canvas) => grow(box, -studio.margin)

const pickFullness = ({ random }: Studio) => random.pick([0.4, 0.8, 1, 1, 1.2])
const pickAlign = ({ random }: Studio, centered: number): Anchor =>
  random.chance(centered) ? 'middle' : random.chance(0.95) ? 'start' : 'end'
const wantsBadge = (studio: Studio) =>
  studio.kind === 'promotion' &&
  !studio.layers.some(({ role }) => ['quote', 'offer', 'price'].includes(role)) &&
  studio.random.chance(0.3)

/** Puts a message in a region, sometimes with a brand above it and contact details below. */
function addWords(
  studio: Studio,
  content: Block,
  region: Box,
  surface: Surface,
  align: Anchor,
  justify: Anchor,
  extras = 1,
) {
  const { random, type } = studio
  const em = type.body.fontSize
  const hasRoom = region.height > em * 15
  const hasHeader = hasRoom && random.chance(0.4 * extras)
  const hasFooter = hasRoom && random.chance((studio.kind === 'promotion' ? 0.55 : 0.25) * extras)
  let rest = region
  if (hasHeader) {
    const brand =
      region.width > em * 24 && align === 'start' && random.chance(0.3)
        ? row(em, [logo(studio), line(studio, random.pick(['date', 'label', 'handle']), type.small)], 'spread')
        : logo(studio)
    rest = cut(rest, 'top', place(studio, brand, rest, { surface, align }).height, em * 2)[1]
  }
  const [footer, above] = cut(rest, 'bottom', em * 1.6, em * 1.6)
  place(studio, content, hasFooter ? above : rest, { surface, align, justify, maxScale: random.pick([1, 1.2, 1.45]) })
  if (hasFooter) place(studio, contactLine(studio, region.width > em * 30), footer, { surface, align, justify: 'end' })
}

function contactLine(studio: Studio, isRoomy: boolean): Block {
  const { random, type } = studio
  const first = line(studio, random.pick(['website', 'website', 'website', 'handle', 'handle', 'phone']), type.small)
  if (!isRoomy || random.chance(0.65)) return random.chance(0.08) ? socialIcons(studio) : first
  const second = random.chance(0.3)
    ? socialIcons(studio)
    : line(studio, random.pick(['phone', 'email', 'address']), type.small, 1, 24)
  return row(type.body.fontSize, [first, second], 'spread')
}

/** Long lines are hard to read, so words keep to part of a wide page. */
const measureShare = ({ canvas, random }: Studio) => (isWide(canvas) ? random.between(0.55, 0.8) : 1)

function columnOf(studio: Studio, page: Box, align: Anchor): Box {
  const share = measureShare(studio)
  return align === 'middle'
    ? centeredIn(page, page.width * share, page.height)
    : cutShare(page, align === 'start' ? 'left' : 'right', share)[0]
}

export function typographic(
  studio: Studio,
  content = message(studio, pickFullness(studio)),
  align = pickAlign(studio, 0.65),
) {
  const { random } = studio
  const surface = addGround(studio, 0.45)
  const hasBorder = align === 'middle' && random.chance(0.3)
  if (hasBorder) addBorder(studio, surface)
  const page = hasBorder ? grow(pageOf(studio), -studio.margin * 0.3) : pageOf(studio)
  const justify = align === 'middle' ? 'middle' : random.pick(['middle', 'middle', 'middle', 'end'] as const)
  addWords(studio, narrowed(measureShare(studio), content), page, surface, align, justify)
  if (!hasBorder) decorate(studio, surface, random.integer(align === 'middle' ? 1 : 2, 3))
}

export function overPhoto(studio: Studio, content = message(studio, pickFullness(studio))) {
  const { random, canvas } = studio
  const align = pickAlign(studio, 0.5)
  const justify = random.pick(
    align === 'middle' ? (['middle', 'middle', 'end', 'start'] as const) : (['end', 'end', 'middle', 'start'] as const),
  )
  const vertical = ({ start: 'top', middle: undefined, end: 'bottom' } as const)[justify]
  const surface = addPhotoGround(studio, isWide(canvas) && align === 'start' ? 'left' : vertical)
  const hasBorder = align === 'middle' && random.chance(0.2)
  if (hasBorder) addBorder(studio, surface)
  addWords(studio, narrowed(measureShare(studio), content), pageOf(studio), surface, align, justify)
  if (!hasBorder && random.chance(0.2)) decorate(studio, surface, 1)
}

function pickPictureSide({ random, canvas }: Studio): Side {
  if (isWide(canvas)) return random.pick(['right', 'right', 'left'])
  return random.pick(isTall(canvas) ? ['top', 'top', 'bottom'] : ['top', 'top', 'bottom', 'right', 'left'])
}

/** A photo that bleeds off one side, with the words in the rest. */
export function split(studio: Studio, content = message(studio, pickFullness(studio)), align?: Anchor) {
  const { random, canvas, palette } = studio
  const side = pickPictureSide(studio)
  const isStacked = side === 'top' || side === 'bottom'
  const [picture, words] = cutShare(canvas, side, random.pick([0.36, 0.4, 0.45, 0.5, 0.5, isStacked ? 0.56 : 0.42]))
  const hasPanel = random.chance(0.35)
  const surface = studio.on(palette.ground)
  addBackground(studio, hasPanel ? WHITE : palette.ground)
  if (random.chance(0.15)) addCollage(studio, picture)
  else studio.addPhoto(picture)
  if (hasPanel && palette.ground !== WHITE) studio.addShape('card', words, { fill: palette.ground })
  if (random.chance(0.15)) studio.addShape('line', cut(words, side, studio.hairline * 6)[0], { fill: surface.accent })
  const region = grow(
    words,
    -studio.margin * (isStacked || isWide(canvas) ? 1 : 0.75),
    -studio.margin * (isStacked ? 0.8 : 1),
  )
  addWords(
    studio,
    content,
    region,
    surface,
    align ?? pickAlign(studio, isStacked ? 0.55 : 0.15),
    'middle',
    isStacked ? 0.6 : 1,
  )
  if (wantsBadge(studio)) addBadge(studio, grow(picture, -studio.margin / 2), surface)
  if (!hasPanel && random.chance(0.3)) decorate(studio, surface, 1)
}

/** A picture within the margins, beside or above the words. */
export function inset(studio: Studio, content = message(studio, pickFullness(studio)), align?: Anchor) {
  const { random, canvas, palette } = studio
  const surface = addGround(studio, 0.3)
  const side = pickPictureSide(studio)
  const isStacked = side === 'top' || side === 'bottom'
  const share = random.between(0.38, 0.52)
  const [picture, words] = cutShare(pageOf(studio), side, share, studio.margin * random.between(0.6, 0.9))
  // A block of colour that the picture straddles.
  const hasBlock = random.chance(0.25)
  if (hasBlock)
    studio.addShape('decoration', cutShare(canvas, side, share * random.between(0.5, 0.75))[0], {
      fill: random.pick([surface.accent, palette.panel]),
    })
  const shown = hasBlock ? (studio.addPhoto(picture) as Box) : addVisual(studio, picture, surface)
  const isCentered = isStacked && shown.width < picture.width * 0.9
  addWords(
    studio,
    content,
    words,
    surface,
    align ?? pickAlign(studio, isCentered ? 1 : isStacked ? 0.55 : 0.05),
    'middle',
    isStacked ? 0.6 : 1,
  )
  if (wantsBadge(studio)) addBadge(studio, shown, surface)
  decorate(studio, surface, random.integer(0, 2))
}

/** The words on a card, a circle or a blob over a picture. */
export function panel(studio: Studio, content = message(studio, pickFullness(studio)), given?: Anchor) {
  const { random, canvas, palette } = studio
  const isOnPhoto = random.chance(0.65)
  if (isOnPhoto) {
    addBackground(studio, WHITE)
    studio.addPhoto(canvas)
  } else addGround(studio, 0.8)
  const fill = isOnPhoto ? random.pick([palette.ground, palette.ground, WHITE]) : palette.panel
  const surface = studio.on(fill)
  const page = pageOf(studio)
  if (!given && random.chance(0.25)) {
    const disc = squareIn(page, isTall(canvas) || isWide(canvas) ? 1 : random.between(0.85, 1))
    if (studio.drawsVectors) studio.addImage('ornament', disc, artwork(random, 'badge', fill))
    else studio.addShape('underlay', disc, { kind: 'ellipse', fill })
    place(studio, content, centeredIn(disc, disc.width * 0.66, disc.height * 0.56), {
      surface,
      align: 'middle',
      justify: 'middle',
    })
    return
  }
  const at = isOnPhoto ? random.pick(['start', 'middle', 'middle', 'end'] as const) : 'middle'
  const region = isWide(canvas) ? columnOf(studio, page, at) : grow(page, -studio.margin * random.pick([0, 0, 0.5]))
  const align = given ?? pickAlign(studio, at === 'middle' ? 0.85 : 0.3)
  const padding = studio.margin * random.between(0.7, 1.2)

  const justify = isWide(canvas) || at === 'start' ? 'middle' : at
  const ground = studio.on(isOnPhoto ? photoColor(palette.hue, 'middle') : palette.ground)
  place(studio, card(studio, fill, padding, content), region, { surface: ground, align, justify, maxScale: 1.2 })
}

/** The headline above a picture, and the call to action below it. */
export function sandwich(studio: Studio) {
  const { random, type } = studio
  if (isWide(studio.canvas)) return inset(studio)
  const em = type.body.fontSize
  const surface = addGround(studio, 0.35)
  const page = pageOf(studio)
  const { opening, closing = contactLine(studio, false) } = messageParts(studio, random.between(0.6, 1))
  const align = pickAlign(studio, 0.75)
  const top = place(studio, opening, cutShare(page, 'top', 0.34)[0], { surface, align })
  const end = place(studio, closing, cutShare(page, 'bottom', 0.26)[0], { surface, align, justify: 'end' })
  const middle = grow({ ...page, y: bottom(top), height: end.y - bottom(top) }, 0, -em * random.between(1.6, 2.4))
  const shown = align === 'middle' ? addVisual(studio, middle, surface) : (studio.addPhoto(middle) as Box)
  if (wantsBadge(studio)) addBadge(studio, shown, surface)
  decorate(studio, surface, random.integer(0, 2))
}

export function quote(studio: Studio) {
  studio.random.pick([typographic, typographic, overPhoto, panel, split])(studio, quotation(studio))
}

/** A menu, a schedule, a checklist or a row of products under a headline. */
export function listing(studio: Studio) {
  const { random, type, canvas } = studio
  const em = type.body.fontSize
  const count = random.integer(3, isTall(canvas) ? 6 : 4)
  const kind = random.pick(['price', 'price', 'time', 'bullets', 'products'] as const)
  const list =
    kind === 'bullets'
      ? bullets(studio, count)
      : kind === 'products'
        ? products(studio, isTall(canvas) ? 4 : 3, isTall(canvas) ? 2 : 3)
        : ledger(studio, count, kind)
  const content = stack(em * 1.3, [
    random.chance(0.5) && line(studio, 'eyebrow', type.eyebrow),
    headline(studio, undefined, { ...type.headline, fontSize: type.headline.fontSize * 0.75 }, 2),
    [em * 2.6, list],
    random.chance(0.35) && [em * 2.2, button(studio)],
  ])
  const align = kind === 'bullets' ? 'start' : random.pick(['start', 'middle', 'middle'] as const)
  if (kind === 'products') return typographic(studio, content, align)
  random.pick(isWide(canvas) ? [split, inset] : [typographic, split, panel])(studio, content, align)
}

/** A long, low advertisement: words at one end, a button at the other. */
export function strip(studio: Studio) {
  const { random, type, canvas } = studio
  const em = type.body.fontSize
  const surface = addGround(studio, 0.35)
  const [picture, rest] = cut(canvas, random.pick(['left', 'left', 'right']), canvas.height * random.between(1, 1.6))
  const hasPhoto = random.chance(0.55)
  if (hasPhoto) studio.addPhoto(picture)
  const words = stack(em * 0.9, [
    headline(studio, undefined, type.headline, 1),
    random.chance(0.7) && line(studio, 'subhead', type.body),
  ])
  const content = beside(em * 1.5, undefined, words, { trailing: button(studio) })
  place(studio, content, grow(hasPhoto ? rest : canvas, -studio.margin, -em / 2), { surface, justify: 'middle' })
}

export function businessCard(studio: Studio) {
  const { random, type } = studio
  const em = type.body.fontSize
  const surface = addGround(studio, 0.2)
  const align = pickAlign(studio, 0.3)
  const identity = stack(em * 1.1, [
    line(studio, 'brand', { ...type.headline, fontSize: em * 2.2 }),
    line(studio, 'name', type.eyebrow),
    random.chance(0.3) && accentRule(studio),
  ])
  const contact = details(
    studio,
    random.shuffle(['phone', 'email', 'website', 'address'] as const).slice(0, random.integer(2, 3)),
  )
  place(studio, stack(em * 1.4, [identity, align !== 'middle' && spring, [em * 2, contact]]), pageOf(studio), {
    surface,
    align,
    justify: 'middle',
  })
  decorate(studio, surface, random.integer(1, 2))
}
