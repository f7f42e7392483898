// Slides and infographics: a title with a series of things.
import { bottom } from '../../../../markup/box'
import type { Anchor, Box } from '../../../../markup/design'
import { bullets, carder, features, ledger, marker, pair, people, stats, steps } from '../blocks/collections'
import { barChart, table, timeline } from '../blocks/diagrams'
import { beside, grid, narrowed, row, stack, times } from '../blocks/flow'
import { headline } from '../blocks/headline'
import { accentRule, divider, illustration } from '../blocks/marks'
import { details } from '../blocks/message'
import { line, text } from '../blocks/text'
import type { Surface } from '../palette'
import { place, type Block } from '../place'
import { cut, cutShare } from '../regions'
import type { Studio } from '../studio'
import { decorate } from './decorate'
import { addBackground, addGround } from './ground'
import { inset, overPhoto, pageOf, split, typographic } from './posters'

export function titleBlock(studio: Studio, maxLines: number, introChance = 0.35): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  return stack(em * random.between(1, 1.4), [
    random.chance(0.25) && line(studio, 'eyebrow', type.eyebrow),
    headline(studio, undefined, type.headline, maxLines),
    random.chance(0.18) && [em * 1.5, accentRule(studio)],
    random.chance(introChance) && [em * 1.6, line(studio, random.pick(['subhead', 'body']), type.body, maxLines + 1)],
  ])
}

/** Sometimes adds a running footer, and returns the page above it. */
function addFooter(studio: Studio, page: Box, surface: Surface): Box {
  const { random, type } = studio
  if (!random.chance(0.35)) return page
  const em = type.body.fontSize
  const style = { ...type.small, fontSize: em * 0.75 }
  const number = text(studio, 'label', String(random.integer(2, 24)).padStart(random.integer(1, 2), '0'), style)
  const footer = stack(em * 0.8, [
    random.chance(0.3) && divider(studio),
    row(em, [line(studio, random.pick(['brand', 'brand', 'website']), style), number], 'spread'),
  ])
  const box = place(
    studio,
    footer,
    { ...page, height: page.height + studio.margin * 0.45 },
    { surface, justify: 'end' },
  )
  return { ...page, height: Math.min(page.height, box.y - em * 1.5 - page.y) }
}

/** A title across the top, over columns. */
export function titleAndColumns(studio: Studio) {
  const { random } = studio
  const count = random.pick([2, 3, 3, 3, 4, 4])
  const content = random.pick([
    () => features(studio, count),
    () => features(studio, count),
    () => features(studio, count),
    () => features(studio, random.pick([4, 6]), random.chance(0.5) ? 2 : 3),
    () => steps(studio, 4, 2),
    () => stats(studio, Math.max(3, count)),
    () => timeline(studio, Math.max(3, count)),
    () => people(studio, Math.max(3, count)),
  ])()
  titleAbove(studio, content, random.chance(0.45) ? 'middle' : 'start')
}

export const titleAndTable = (studio: Studio) => titleAbove(studio, table(studio, studio.random.integer(3, 4)), 'start')

function titleAbove(studio: Studio, content: Block, align: Anchor) {
  const { random, type, canvas, palette } = studio
  const em = type.body.fontSize
  const surface = addGround(studio, 0.15)

  const page = pageOf(studio)
  const title = narrowed(0.8, titleBlock(studio, 1))
  if (random.chance(0.18)) {
    const [band] = cutShare(canvas, 'top', random.between(0.24, 0.32))
    studio.addShape('card', band, { fill: palette.panel })
    place(
      studio,
      title,
      { ...page, y: em, height: band.height - 2 * em },
      { surface: studio.on(palette.panel), align, justify: 'middle' },
    )
    place(studio, content, cut(page, 'top', band.height - page.y, em * 2)[1], {
      surface,
      align,
      justify: 'middle',
      maxScale: 1.45,
    })
    return
  }
  const body = addFooter(studio, page, surface)
  if (random.chance(0.5)) {
    place(studio, stack(em * random.between(3, 5), [title, content]), body, {
      surface,
      align,
      justify: 'middle',
      maxScale: 1.2,
    })
  } else {
    const taken = place(studio, title, body, { surface, align })
    place(studio, content, cut(body, 'top', taken.height, em * 2)[1], {
      surface,
      align,
      justify: 'middle',
      maxScale: 1.45,
    })
  }
  decorate(studio, surface, random.pick([0, 0, 1, 2]))
}

/** A title on the left, and a list or a chart on the right. */
export function titleBesideList(studio: Studio) {
  const { random, canvas, palette, margin } = studio
  const surface = addBackground(studio)
  const [side, rest] = cutShare(canvas, 'left', random.pick([0.36, 0.4, 0.45, 0.5]))
  const hasPanel = random.chance(0.5)
  if (hasPanel) studio.addShape('card', side, { fill: palette.panel })
  const justify = 'middle'
  const titleRegion = { ...pageOf(studio, side), width: side.width - margin * 1.4 }
  place(studio, titleBlock(studio, 3, 0.55), titleRegion, {
    surface: hasPanel ? studio.on(palette.panel) : surface,
    justify,
    maxScale: 1.2,
  })
  const content = random.pick([
    () => steps(studio, random.integer(2, 4)),
    () => steps(studio, 3),
    () => bullets(studio, random.integer(4, 6)),
    () => features(studio, 4, 2),
    () => stats(studio, 4, 2),
    () => barChart(studio, random.integer(4, 6), canvas.height * 0.55),
    () => ledger(studio, random.integer(4, 5), random.pick(['time', 'price'])),
  ])()
  place(studio, content, pageOf(studio, rest), { surface, justify, maxScale: 1.7 })
  if (!hasPanel) decorate(studio, surface, random.integer(0, 2))
}

/** A title with a paragraph, a list or contact details, beside a picture. */
export function titleAndPicture(studio: Studio) {
  const { random, type } = studio
  const em = type.body.fontSize
  const paragraph = () =>
    text(studio, 'body', times(random.integer(1, 3), () => studio.copy.line('body')).join(' '), type.body, 8)
  const content = random.pick([
    paragraph,
    paragraph,
    () => stack(em * 1.6, [line(studio, 'subhead', type.title, 2), paragraph()]),
    () => bullets(studio, random.integer(3, 5)),
    () => steps(studio, random.integer(2, 3)),
    () => stack(em * 2.6, [paragraph(), stats(studio, 2, 2, 0)]),
    () => details(studio, ['phone', 'email', random.pick(['website', 'address'])]),
  ])()
  random.pick([split, inset])(studio, stack(em * random.between(2, 3), [titleBlock(studio, 3, 0), content]), 'start')
}

/** A section's number over its title, or one figure with what it counts. */
export function statement(studio: Studio) {
  const { random, type } = studio
  const em = type.body.fontSize
  const large = { ...type.figure, fontSize: type.headline.fontSize * random.between(1.4, 2.6) }
  const { value, label } = studio.copy.stat()
  const content = random.chance(0.55)
    ? [text(studio, 'label', `0${random.integer(1, 6)}`, large), titleBlock(studio, 2, 0.5)]
    : [
        text(studio, 'stat', value, large),
        text(studio, 'label', label, type.title),
        random.chance(0.5) && line(studio, 'body', type.body, 3),
      ]
  random.pick([typographic, typographic, split, overPhoto])(studio, stack(em * 1.8, content))
}

export function infographic(studio: Studio) {
  const { random, type, canvas, palette } = studio
  const em = type.body.fontSize
  const surface = addGround(studio, 0.15)
  const [band, rest] = cutShare(canvas, 'top', random.between(0.17, 0.23))
  const hasBand = random.chance(0.5)
  if (hasBand) studio.addShape('card', band, { fill: palette.panel })
  const align = random.chance(0.7) ? 'middle' : 'start'
  const titleRegion = { ...pageOf(studio), y: em * 2, height: band.height - em * (hasBand ? 4 : 2) }
  place(studio, titleBlock(studio, 3, 0.6), titleRegion, {
    surface: hasBand ? studio.on(palette.panel) : surface,
    align,
    justify: 'middle',
  })

  const [footer, body] = cut(pageOf(studio, rest), 'bottom', em, em * 2)
  const count = random.integer(4, 5)
  const markOf = marker(studio, random.pick(['numberTile', 'iconTile', 'number', 'illustration']))
  const onCard = carder(studio, 0.55)
  const zigzags = random.chance(0.45)
  const sentences = random.integer(1, 2)
  const items = times(count, (index) => {
    if (!zigzags) return onCard(beside(em * 1.4, markOf(index), pair(studio, sentences)), index)
    const picture = illustration(studio, (body.height / count) * 0.42)
    return onCard(
      index % 2
        ? beside(em * 1.6, undefined, pair(studio, sentences), { trailing: picture })
        : beside(em * 1.6, picture, pair(studio, sentences)),
      index,
    )
  })
  const list = grid(1, 0, items, em)
  place(studio, (room) => ({ ...list(room), grow: 1, justify: 'spread' }), body, { surface, maxScale: 1.7 })
  if (random.chance(0.7))
    place(
      studio,
      line(studio, 'website', type.small),
      { ...footer, y: bottom(footer) - em },
      { surface, align: 'middle', justify: 'end' },
    )
  if (!hasBand) decorate(studio, surface, random.integer(0, 1))
}
