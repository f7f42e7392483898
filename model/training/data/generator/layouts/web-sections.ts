// Sections of web pages, and the small components that get a frame to themselves.
import { bottom, grow } from '../../../../markup/box'
import type { Anchor, Box } from '../../../../markup/design'
import { bullets, carder, features, gutter, people, products, stats, steps } from '../blocks/collections'
import { button, card, field, tag } from '../blocks/controls'
import { barChart, table } from '../blocks/diagrams'
import { beside, fullWidth, grid, narrowed, row, spring, stack, times } from '../blocks/flow'
import { headline } from '../blocks/headline'
import { divider, icon, iconTile, logo, photo, portrait } from '../blocks/marks'
import { line, text } from '../blocks/text'
import type { Surface } from '../palette'
import { place, type Block } from '../place'
import { centeredIn, cut, cutShare } from '../regions'
import type { Studio } from '../studio'
import { fields, intro, mainButton, secondaryButton } from './app-screens'
import { addBackground, addGround, addPhotoGround } from './ground'
import { addVisual } from './visuals'

const containerOf = ({ canvas, margin }: Studio) => grow(canvas, -margin, -Math.min(margin, canvas.height * 0.09))

/** Ends the canvas below its content, as a frame with auto layout does. */
function hug({ canvas, layers }: Studio, content: Box, padding = content.y): void {
  canvas.height = Math.round(bottom(content) + padding)
  Object.assign(layers[0]!.element, canvas)
}

/** Adds a navigation bar, and returns the container below it. */
function addNavigation(studio: Studio, surface: Surface): Box {
  const { random, type } = studio
  const container = containerOf(studio)
  const height = random.pick([72, 80, 96])
  const style = random.pick([type.item, type.body, type.strong])
  const links = row(
    random.pick([32, 40, 48]),
    studio.copy.navigation(random.integer(3, 4)).map((words) => text(studio, 'label', words, style)),
  )
  const action = random.chance(0.5) && button(studio, { words: studio.copy.line('action', { maxLength: 12 }) })
  const parts = action && random.chance(0.5) ? [logo(studio), row(40, [links, action])] : [logo(studio), links, action]
  place(studio, row(24, parts, 'spread'), { ...container, y: 0, height }, { surface, justify: 'middle' })
  return cut(container, 'top', height + 32 - container.y)[1]
}

function pitch(studio: Studio): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  const eyebrow = studio.copy.line('eyebrow')
  return stack(em * 1.5, [
    random.pick([
      undefined,
      undefined,
      text(studio, 'eyebrow', eyebrow, type.eyebrow),
      tag(studio, 'eyebrow', eyebrow, 'card'),
    ]),
    headline(studio, undefined, type.headline, 3),
    [em * 2, narrowed(0.85, line(studio, random.pick(['subhead', 'body']), type.subhead, 3))],
    [em * 2.3, row(em * 1.2, [button(studio), random.chance(0.5) && secondaryButton(studio, false)])],
  ])
}

export function hero(studio: Studio) {
  const { random, type } = studio
  const kind = random.pick(['beside', 'beside', 'beside', 'centered', 'photo'])
  const align: Anchor = kind === 'centered' || (kind === 'photo' && random.chance(0.5)) ? 'middle' : 'start'
  const surface =
    kind === 'photo' ? addPhotoGround(studio, align === 'start' ? 'left' : undefined) : addGround(studio, 0.2)
  const area = random.chance(0.7) ? addNavigation(studio, surface) : containerOf(studio)
  if (kind === 'beside') {
    const [picture, words] = cutShare(
      area,
      random.pick(['right', 'right', 'right', 'left']),
      random.between(0.42, 0.5),
      64,
    )
    place(studio, pitch(studio), words, { surface, justify: 'middle', maxScale: 1.2 })
    addVisual(studio, picture, surface)
    return
  }
  const showcase = kind === 'centered' && random.chance(0.5) && photo(studio, 5, { grows: true })
  place(studio, stack(type.body.fontSize * 3, [narrowed(0.62, pitch(studio)), showcase]), area, {
    surface,
    align,
    justify: 'middle',
    maxScale: 1.2,
  })
}

function sectionHeading(studio: Studio, words?: string): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  return stack(em * 1.3, [
    random.chance(0.35) && line(studio, 'eyebrow', type.eyebrow),
    headline(studio, words, { ...type.headline, fontSize: type.headline.fontSize * 0.72 }, 2),
    random.chance(0.6) && [em * 1.5, line(studio, 'subhead', type.subhead, 2)],
  ])
}

function plans(studio: Studio): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  const names = random
    .pick([
      ['Basic', 'Pro', 'Team'],
      ['Starter', 'Plus', 'Business'],
      ['Personal', 'Standard', 'Premium'],
    ])
    .slice(0, random.integer(2, 3))
  const amountOf = (price: string) => Number(price.replace(/[^\d.]/g, ''))
  const prices = names.map(() => studio.copy.line('price')).sort((a, b) => amountOf(a) - amountOf(b))
  const look = random.pick(['filled', 'outlined'] as const)
  const featuresSecond = random.chance(0.5)
  const action = random.pick(['Choose plan', 'Get started', 'Select'])
  const cards = names.map((name, index) => {
    const perks = text(
      studio,
      'item',
      times(3, () => studio.copy.line('item')).join('\n'),
      { ...type.body, lineHeight: 2 },
      3,
    )
    const content = stack(em * 1.8, [
      text(studio, 'label', name, type.title),
      text(studio, 'price', prices[index]!, type.figure),
      perks,
      button(studio, { words: action, isFullWidth: true }),
    ])
    return card(studio, featuresSecond && index === 1 ? 'accent' : look, em * 2, content)
  })
  return narrowed(names.length / 3, grid(names.length, em * 1.5, cards))
}

function testimonials(studio: Studio): Block {
  const { type, random } = studio
  const em = type.body.fontSize
  const onCard = carder(studio, 0.9)
  const count = random.integer(2, 3)
  const cards = times(count, (index) =>
    onCard(
      stack(em, [
        line(studio, 'quote', type.item, 4),
        spring,
        [em * 0.6, beside(em * 0.8, portrait(studio, em * 2.6), line(studio, 'name', type.strong))],
      ]),
      index,
    ),
  )
  return fullWidth(grid(count, gutter(studio), cards), 'start')
}

export function section(studio: Studio) {
  const { random, type } = studio
  const count = random.pick([3, 3, 4])
  const [content, titles] = random.pick<() => [Block, string[]?]>([
    () => [features(studio, count)],
    () => [features(studio, 3)],
    () => [plans(studio), ['Simple pricing', 'Choose your plan', 'Plans for everyone']],
    () => [testimonials(studio), ['What our customers say', 'Kind words', 'Loved by our clients']],
    () => [stats(studio, count)],
    () => [products(studio, 4, 4), ['Best sellers', 'Popular right now', 'Our favorites']],
    () => [people(studio, count), ['Meet the team', 'Our people', 'Who we are']],
  ])()
  const surface = addBackground(studio)
  const whole = stack(type.body.fontSize * random.between(3, 4.2), [
    narrowed(0.65, sectionHeading(studio, titles && random.pick(titles))),
    content,
  ])
  const container = grow(studio.canvas, -studio.margin, -random.pick([64, 80, 96, 120]))
  hug(studio, place(studio, whole, container, { surface, align: random.chance(0.6) ? 'middle' : 'start' }))
}

export function featureBesidePicture(studio: Studio) {
  const { random, type } = studio
  const surface = addBackground(studio)
  const [picture, words] = cutShare(
    containerOf(studio),
    random.pick(['left', 'right']),
    random.between(0.42, 0.5),
    random.pick([64, 80, 96]),
  )
  addVisual(studio, picture, surface)
  const detail = random.pick([
    () => bullets(studio, 3),
    () => steps(studio, 2),
    () => line(studio, 'body', type.body, 3),
    () => fields(studio, 2),
  ])()
  place(
    studio,
    stack(type.body.fontSize * 2.2, [sectionHeading(studio), detail, random.chance(0.7) && button(studio)]),
    words,
    { surface, justify: 'middle' },
  )
}

export function callToAction(studio: Studio) {
  const { random, type } = studio
  const em = type.body.fontSize
  const surface = addGround(studio, 0.15)
  const email = field(
    studio,
    { label: random.pick(['Enter your email', 'Email address', 'Your email']), placeholder: '' },
    false,
  )
  const action = random.chance(0.5)
    ? narrowed(0.45, beside(12, undefined, email, { trailing: button(studio) }))
    : button(studio)
  const content = random.chance(0.3)
    ? beside(em * 3, undefined, sectionHeading(studio), { trailing: button(studio) })
    : stack(em * 2.2, [narrowed(0.7, sectionHeading(studio)), action])
  const framed = random.chance(0.5) ? card(studio, random.pick(['accent', 'filled']), em * 3.5, content) : content
  place(studio, framed, containerOf(studio), { surface, align: 'middle', justify: 'middle' })
}

export function footer(studio: Studio) {
  const { random, type } = studio
  const em = type.body.fontSize
  const surface = addBackground(studio)
  const titles = random.shuffle(['Company', 'Explore', 'Support', 'Resources'])
  const columns = times(random.integer(2, 3), (index) =>
    stack(em * 1.3, [
      text(studio, 'label', titles[index]!, type.strong),
      ...studio.copy.navigation(3).map((words) => text(studio, 'item', words, type.body)),
    ]),
  )
  const about = stack(em * 1.3, [logo(studio), narrowed(0.85, line(studio, 'subhead', type.body, 3))])
  const legal = text(studio, 'label', `© ${random.integer(2024, 2030)} ${studio.copy.brand}`, type.small)
  place(
    studio,
    stack(em * 1.6, [grid(columns.length + 1, em * 2, [about, ...columns]), [em * 3, divider(studio)], legal]),
    containerOf(studio),
    { surface, justify: 'middle' },
  )
}

/** A form beside a photo. */
export function signInPage(studio: Studio) {
  const { random, canvas } = studio
  const surface = addBackground(studio)
  const [picture, rest] = cutShare(canvas, random.pick(['left', 'right']), random.pick([0.4, 0.5, 0.5]))
  studio.addPhoto(picture)
  const form = stack(28, [
    sectionHeading(studio),
    [36, fields(studio, 2)],
    mainButton(studio),
    random.chance(0.6) && [20, secondaryButton(studio, true)],
  ])
  place(studio, form, centeredIn(rest, random.pick([360, 400, 440]), rest.height - 96), {
    surface,
    align: random.pick(['start', 'start', 'middle']),
    justify: 'middle',
  })
}

/** A sidebar, a title with an action, figures, and a chart or a table. */
export function dashboard(studio: Studio) {
  const { random, type, canvas, margin } = studio
  const surface = addBackground(studio)
  const [sidebar, main] = cut(canvas, 'left', random.pick([220, 240, 280]))
  const fill = random.pick([surface.card, studio.palette.tones.deep])
  studio.addShape('card', sidebar, { fill })
  const hasIcons = random.chance(0.4)
  const links = studio.copy
    .tabs(4)
    .map((tab, index) =>
      beside(
        12,
        hasIcons ? icon(studio, 20, tab.icon) : undefined,
        text(studio, 'label', tab.label, index ? type.body : type.strong),
      ),
    )
  place(studio, stack(56, [logo(studio), stack(32, links)]), grow(sidebar, -24, -margin), { surface: studio.on(fill) })
  const detail = random.chance(0.65) ? barChart(studio, 5, canvas.height * 0.52) : table(studio, 3)
  const title = beside(24, undefined, headline(studio, undefined, type.headline, 1), { trailing: button(studio) })
  const panel: Block = (room) => ({ ...card(studio, 'outlined', 32, detail)(room), grow: 1 })
  place(studio, stack(margin, [title, stats(studio, 3, 3, 1), panel]), grow(main, -margin), { surface })
}

/** A card or a dialog that fills its own frame. */
export function component(studio: Studio) {
  const { random, type, canvas, margin } = studio
  const em = type.body.fontSize
  const surface = addBackground(studio)
  const area = grow(canvas, -margin)
  if (canvas.height > canvas.width) {
    const bleeds = random.chance(0.5)
    const [picture, rest] = cutShare(bleeds ? canvas : area, 'top', random.between(0.42, 0.52), bleeds ? 0 : margin)
    studio.addPhoto(picture)
    const ending = random.chance(0.5)
      ? mainButton(studio)
      : row(em, [line(studio, random.pick(['price', 'date']), type.strong), button(studio)], 'spread')
    const content = stack(em, [
      random.chance(0.4) && line(studio, 'eyebrow', type.eyebrow),
      intro(studio),
      [em * 1.8, ending],
    ])
    hug(studio, place(studio, content, bleeds ? grow(rest, -margin) : rest, { surface }), margin)
    return
  }
  const align = random.pick(['start', 'middle'] as const)
  const cancel = button(studio, {
    words: studio.copy.secondaryAction(),
    isOutlined: true,
    isFullWidth: align === 'middle',
  })
  const actions =
    align === 'middle' ? grid(2, 12, [cancel, mainButton(studio)]) : fullWidth(row(12, [cancel, button(studio)]), 'end')
  const content = stack(em * 1.3, [random.chance(0.5) && iconTile(studio, 48), intro(studio, 1), [em * 2, actions]])
  hug(studio, place(studio, content, area, { surface, align }))
}
