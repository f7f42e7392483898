// Looser posters, where the words are not one block in one column.
import { bottom, grow, right } from '../../../../markup/box'
import type { Box } from '../../../../markup/design'
import { button, card } from '../blocks/controls'
import { fullWidth, narrowed, row, spring, stack } from '../blocks/flow'
import { displayHeadline, headline } from '../blocks/headline'
import { divider, logo } from '../blocks/marks'
import { details, message } from '../blocks/message'
import { line, text } from '../blocks/text'
import { artwork, figureStandIn } from '../pictures'
import { place } from '../place'
import { centeredIn, cut, cutShare, isWide, squareIn } from '../regions'
import type { Studio } from '../studio'
import { decorate } from './decorate'
import { addBackground, addGround, addPhotoGround } from './ground'
import { inset, overPhoto, pageOf, panel, split, typographic } from './posters'
import { addIllustration } from './visuals'

const anyGround = (studio: Studio) => (studio.random.chance(0.45) ? addPhotoGround(studio) : addGround(studio, 0.4))

/** A headline and at most one more line, as a frame is when work on it has just begun. */
export function minimal(studio: Studio) {
  const { random, type } = studio
  const surface = random.chance(0.6) ? addBackground(studio) : anyGround(studio)
  const second = random.pick(['subhead', 'subhead', 'date', 'website', undefined] as const)
  const content = stack(type.body.fontSize * 1.4 + type.headline.fontSize * 0.14, [
    headline(studio),
    second && line(studio, second, type.subhead, 2),
  ])
  const align = random.pick(['start', 'middle'] as const)
  const justify = align === 'start' ? random.pick(['middle', 'end'] as const) : 'middle'
  place(studio, narrowed(isWide(studio.canvas) ? 0.75 : 1, content), pageOf(studio), {
    surface,
    align,
    justify,
    maxScale: 1.45,
  })
}

/** A large headline, with small print in the corners. */
export function corners(studio: Studio) {
  const { random, type } = studio
  const em = type.body.fontSize
  const surface = anyGround(studio)
  const small = random.pick([type.small, type.strong, { ...type.eyebrow, fontSize: type.small.fontSize }])
  const rule = random.chance(0.35) && divider(studio)
  const top = row(
    em,
    [line(studio, 'brand', small), line(studio, random.pick(['date', 'label', 'eyebrow']), small, 1, 18)],
    'spread',
  )
  const end = row(
    em,
    random.pick([
      () => [line(studio, 'time', small), line(studio, 'address', small, 1, 20)],
      () => [line(studio, 'website', small), line(studio, 'handle', small)],
      () => [narrowed(0.5, line(studio, 'subhead', type.body, 3)), button(studio)],
    ])(),
    'spread',
  )
  const title = fullWidth(
    narrowed(isWide(studio.canvas) ? 0.75 : 1, displayHeadline(studio)),
    random.pick(['start', 'start', 'middle']),
  )

  place(
    studio,
    stack(em * 1.2, [top, rule, spring, title, random.chance(0.6) && spring, [em * 2.6, end]]),
    pageOf(studio),
    { surface, maxScale: 1.45 },
  )
  decorate(studio, surface, random.integer(0, 1))
}

/** A card of words that overlaps the edge of a photo. */
export function overlap(studio: Studio) {
  const { random, canvas, palette } = studio
  const surface = addGround(studio, 0.15)
  const page = pageOf(studio)
  const [pictureSide, cardSide] = isWide(canvas)
    ? random.pick([
        ['left', 'right'],
        ['right', 'left'],
      ] as const)
    : (['top', 'bottom'] as const)
  const bleeds = random.chance(0.6)
  const [picture] = cutShare(bleeds ? canvas : page, pictureSide, random.between(0.62, 0.74))
  studio.addPhoto(picture)
  const [region] = cutShare(page, cardSide, isWide(canvas) ? random.between(0.46, 0.56) : 0.44)
  const content = card(
    studio,
    palette.panel,
    studio.margin * random.between(0.55, 0.8),
    message(studio, random.between(0.5, 1)),
  )
  const align = isWide(canvas) || random.chance(0.35) ? 'start' : 'middle'
  const inner = isWide(canvas)
    ? grow(region, 0, -studio.margin / 2)
    : grow(region, bleeds ? 0 : -studio.margin * 0.6, 0)
  place(studio, content, inner, { surface, align, justify: 'middle', maxScale: 1.2 })
  decorate(studio, surface, random.integer(0, 1))
}

/** The canvas cut into tiles of colour and photos. */
export function tiles(studio: Studio) {
  const { random, canvas, type, palette, margin } = studio
  const surface = addBackground(studio)
  const isRow = isWide(canvas)
  const [main, rest] = cutShare(
    canvas,
    random.pick(isRow ? (['left', 'right'] as const) : (['top', 'bottom'] as const)),
    random.pick([0.5, 0.5, 0.55]),
  )
  const [picture, tile] = cutShare(
    rest,
    random.pick(isRow ? (['top', 'bottom'] as const) : (['left', 'right'] as const)),
    random.pick([0.5, 0.58, 0.64]),
  )
  studio.addPhoto(picture)
  const fill = random.pick([surface.accent, palette.panel])
  studio.addShape('card', tile, { fill })
  place(studio, message(studio, 0.6), pageOf(studio, main), { surface, justify: 'middle', maxScale: 1.2 })
  if (random.chance(0.25)) return void studio.addIllustration(squareIn(tile, 0.55), studio.nextIllustration())
  const note = random.pick([
    () => line(studio, 'offer', { ...type.figure, color: 'ink' }, 3, 18),
    () => line(studio, 'price', { ...type.figure, color: 'ink' }),
    () => details(studio, ['date', 'time']),
  ])()
  place(studio, note, grow(tile, -margin / 2), { surface: studio.on(fill), align: 'middle', justify: 'middle' })
}

/** A person or a product cut out and standing on the bottom edge, as on a video's thumbnail. */
export function cutout(studio: Studio) {
  const { random, canvas, margin } = studio
  const surface = addGround(studio, 0.6)
  const isRow = isWide(canvas) || canvas.width === canvas.height
  const side = isRow ? random.pick(['right', 'right', 'left'] as const) : 'bottom'
  const share = random.between(0.4, 0.48)
  const [stage] = cutShare(canvas, side, share)
  const height = Math.min(stage.height * random.between(0.88, 0.96), stage.width * 1.5)
  const figure: Box = {
    ...centeredIn(stage, Math.min(stage.width * 0.92, height * 0.85), height),
    y: bottom(canvas) - height,
  }
  if (random.chance(0.7)) {
    const halo = squareIn(figure, 1.05)
    if (random.chance(0.5)) studio.addImage('ornament', halo, artwork(random, 'blob', surface.accent))
    else studio.addShape('decoration', halo, { kind: 'ellipse', fill: surface.accent })
  }
  studio.addImage('photo', figure, {
    href: figureStandIn(random),
    caption: random.pick(['smiling woman', 'smiling man', 'person standing', 'portrait of a speaker']),
  })
  const words = cut(pageOf(studio), side, (isRow ? stage.width : stage.height) - margin / 2)[1]
  place(studio, message(studio, random.between(0.5, 1.1)), words, {
    surface,
    align: isRow ? 'start' : random.pick(['start', 'middle']),
    justify: 'middle',
    maxScale: 1.2,
  })
  decorate(studio, surface, random.integer(1, 3))
}

/** A discount as large as the headline, or larger. */
export function sale(studio: Studio) {
  const { random, type } = studio
  const em = type.body.fontSize
  const percent = `${random.pick([15, 20, 25, 30, 40, 50, 50, 60, 70])}%`
  const large = { ...type.figure, fontSize: type.headline.fontSize * random.between(1.2, 2) }
  const isOneLine = random.chance(0.5)
  const content = stack(em * random.between(1.1, 1.6), [
    headline(studio, undefined, { ...type.headline, fontSize: type.headline.fontSize * 0.65, color: 'ink' }, 2),
    random.chance(0.5) && [em * 2, text(studio, 'label', random.pick(['Up to', 'Save up to', 'Get']), type.eyebrow)],
    text(
      studio,
      'offer',
      isOneLine ? `${percent} OFF` : percent,
      isOneLine ? { ...large, fontSize: large.fontSize * 0.7 } : large,
    ),
    !isOneLine &&
      text(studio, 'label', random.pick(['Off', 'Off everything', 'Discount']), { ...type.title, casing: 'upper' }),
    random.chance(0.7) && [em * 2, button(studio)],
  ])
  random.pick([typographic, overPhoto, split, inset, panel])(studio, content)
}

/** A picture with the headline over one end and the small print under the other, or running up its side. */
export function lookbook(studio: Studio) {
  const { random, type, canvas } = studio
  if (isWide(canvas)) return cutout(studio)
  const em = type.body.fontSize
  const surface = addGround(studio, 0.2)
  const page = pageOf(studio)
  const top = place(studio, displayHeadline(studio), cutShare(page, 'top', 0.26)[0], { surface })
  const closing = row(
    em,
    [narrowed(0.55, line(studio, 'subhead', type.body, 3)), random.chance(0.5) ? button(studio) : logo(studio)],
    'spread',
  )
  const end = place(studio, closing, page, { surface, justify: 'end' })
  const middle = grow({ ...page, y: bottom(top), height: end.y - bottom(top) }, 0, -em * 2)
  const [gutter, picture] = cutShare(middle, 'left', random.between(0.1, 0.28))
  if (random.chance(0.2)) addIllustration(studio, picture, surface)
  else studio.addPhoto(random.chance(0.5) ? picture : { ...picture, width: right(canvas) - picture.x })
  const label = line(studio, random.pick(['eyebrow', 'date', 'handle']), type.eyebrow)
  // Set level from its lower end, then turned up about that point.
  place(
    studio,
    label,
    { x: gutter.x + em, y: bottom(gutter) - em * 3, width: gutter.height, height: em * 3 },
    { surface, justify: 'end' },
  )
  const { element } = studio.layers.at(-1)!
  if (element.kind === 'text') element.rotation = -90
}
