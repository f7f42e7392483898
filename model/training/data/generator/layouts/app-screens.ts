// Phone screens.
import { grow } from '../../../../markup/box'
import type { Anchor, Box } from '../../../../markup/design'
import { carder, ledger, products, stats } from '../blocks/collections'
import { button, card, field, tag } from '../blocks/controls'
import { barChart } from '../blocks/diagrams'
import { beside, fullWidth, grid, row, spring, stack, times, type Entry } from '../blocks/flow'
import { headline } from '../blocks/headline'
import { divider, dot, icon, iconTile, illustration, logo, photo, portrait } from '../blocks/marks'
import { line, text } from '../blocks/text'
import type { Surface } from '../palette'
import { place, type Block } from '../place'
import { cut, cutShare } from '../regions'
import type { Studio } from '../studio'
import { addBackground, addPhotoGround } from './ground'

const ICON_SIZE = 24
const TAB_BAR_HEIGHT = 80

/** Clear of the status bar and the home indicator. */
function safeArea({ canvas, margin, random }: Studio): Box {
  const top = random.pick([56, 64, 72, 80])
  return {
    x: margin,
    y: top,
    width: canvas.width - 2 * margin,
    height: canvas.height - top - random.pick([34, 40, 48]),
  }
}

export const mainButton = (studio: Studio) => button(studio, { isFullWidth: true })

export function secondaryButton(studio: Studio, isFullWidth: boolean): Block {
  const words = studio.copy.secondaryAction()
  if (studio.random.chance(0.45)) return button(studio, { words, isOutlined: true, isFullWidth })
  const link = text(studio, 'action', words, { ...studio.type.action, color: 'emphasis' })
  return isFullWidth ? fullWidth(link, 'middle') : link
}

export function intro(studio: Studio, subheadChance = 0.85): Block {
  const { type, random } = studio
  return stack(type.body.fontSize * 1.2, [
    headline(studio, undefined, type.headline, 2),
    random.chance(subheadChance) && line(studio, random.pick(['subhead', 'subhead', 'body']), type.body, 3),
  ])
}

export function fields(studio: Studio, count: number): Block {
  const hasLabels = studio.random.chance(0.6)
  return stack(
    hasLabels ? 22 : 14,
    studio.copy.fields(count).map((words) => field(studio, words, hasLabels)),
  )
}

function screenTitle(studio: Studio): Block {
  const { random, type } = studio
  const words = studio.copy.line('headline', { maxLength: 20 })
  if (random.chance(0.3)) {
    const title = text(studio, 'headline', words, { ...type.title, fontSize: 18 })
    return row(
      8,
      [
        icon(studio, ICON_SIZE, 'chevron left'),
        title,
        icon(studio, ICON_SIZE, random.pick(['ellipsis', 'search', 'share'])),
      ],
      'spread',
    )
  }
  const trailing = random.pick([
    undefined,
    icon(studio, ICON_SIZE, random.pick(['bell', 'search', 'settings', 'plus'])),
    portrait(studio, 40),
  ])
  return beside(12, undefined, headline(studio, words, type.headline, 1), { trailing })
}

function addTabBar(studio: Studio, surface: Surface): void {
  const { random, type, canvas } = studio
  const [bar] = cut(canvas, 'bottom', TAB_BAR_HEIGHT)
  const isFilled = random.chance(0.5)
  if (isFilled) studio.addShape('card', bar, { fill: surface.card })
  else studio.addShape('line', { ...bar, height: 1 }, { fill: surface.line })
  const hasLabels = random.chance(0.55)
  const tabs = studio.copy
    .tabs(random.integer(3, 4))
    .map((tab, index) =>
      stack(8, [
        icon(studio, ICON_SIZE, tab.icon),
        hasLabels &&
          text(studio, 'label', tab.label, { ...type.small, fontSize: 12, color: index ? 'quiet' : 'emphasis' }),
      ]),
    )
  place(studio, grid(tabs.length, 0, tabs), grow(bar, -8, -14), {
    surface: isFilled ? studio.on(surface.card) : surface,
    align: 'middle',
  })
}

/** Flows content down the screen, above a tab bar or a button. */
function addScreen(studio: Studio, entries: Entry[], ending: 'tabs' | 'button' | 'none', align: Anchor = 'start') {
  const surface = addBackground(studio)
  const area = safeArea(studio)
  const content = stack(studio.random.pick([24, 28, 32]), [
    ...entries,
    ending === 'button' && [0, spring],
    ending === 'button' && mainButton(studio),
  ])
  place(studio, content, ending === 'tabs' ? cut(area, 'bottom', TAB_BAR_HEIGHT - 24)[1] : area, { surface, align })
  if (ending === 'tabs') addTabBar(studio, surface)
}

export function formScreen(studio: Studio) {
  const { random } = studio
  const align = random.chance(0.35) ? 'middle' : 'start'
  const top =
    align === 'middle'
      ? random.pick([logo(studio), iconTile(studio, 64)])
      : random.chance(0.6) && icon(studio, ICON_SIZE, 'arrow left')
  const form: Entry[] = [
    align === 'middle' && spring,
    top,
    [36, intro(studio)],
    [36, fields(studio, random.integer(2, 3))],
  ]
  if (align === 'start' && random.chance(0.3)) return addScreen(studio, form, 'button')
  addScreen(
    studio,
    [
      ...form,
      mainButton(studio),
      random.chance(0.7) && [20, secondaryButton(studio, true)],
      align === 'middle' && spring,
    ],
    'none',
    align,
  )
}

export function welcomeScreen(studio: Studio) {
  const { random } = studio
  const actions = stack(random.pick([16, 20]), [
    mainButton(studio),
    random.chance(0.55) && secondaryButton(studio, true),
  ])
  if (random.chance(0.25)) {
    const surface = addPhotoGround(studio, 'bottom')
    place(studio, stack(36, [intro(studio), actions]), safeArea(studio), {
      surface,
      align: random.pick(['start', 'middle']),
      justify: 'end',
    })
    return
  }
  const picture = random.pick([
    illustration(studio, random.integer(140, 240)),
    illustration(studio, 180),
    iconTile(studio, 96),
    photo(studio, 1),
  ])
  const pager =
    random.chance(0.3) &&
    row(
      8,
      times(3, (index) => dot(studio, 8, index ? 'line' : 'accent')),
    )
  addScreen(studio, [spring, [0, picture], [40, intro(studio, 1)], pager, spring, [0, actions]], 'none', 'middle')
}

export function listRows(studio: Studio, count: number): Block {
  const { random, type } = studio
  const lead = random.pick([
    () => icon(studio, ICON_SIZE),
    () => iconTile(studio, 44),
    () => (studio.copy.topic === 'chat' ? portrait(studio, 48) : undefined),
  ])
  const trails: Record<string, () => Block> = {
    banking: () => line(studio, 'price', type.strong),
    chat: () => line(studio, 'time', type.small, 1, 8),
    tasks: () => line(studio, 'time', type.small, 1, 8),
  }
  const trail = random.chance(0.8)
    ? (trails[studio.copy.topic] ?? (() => icon(studio, 20, 'chevron right')))
    : () => undefined
  const hasDetail = random.chance(0.55)
  const isRuled = random.chance(0.4)
  const onCard = carder(studio, isRuled ? 0 : 0.5, 16)
  const rows = times(count, (index) => {
    const words = stack(9, [
      line(studio, 'item', hasDetail ? type.strong : type.item, 1, 22),
      hasDetail && line(studio, 'label', type.small),
    ])
    return onCard(beside(14, lead(), words, { trailing: trail() }), index)
  })
  return stack(
    isRuled ? 20 : random.pick([16, 24, 28]),
    rows.flatMap((each, index) => [isRuled && index > 0 && divider(studio), each]),
  )
}

const search = (studio: Studio) => field(studio, { label: 'Search', placeholder: 'Search' }, false)
const chips = (studio: Studio) =>
  row(
    8,
    times(3, (index) => tag(studio, 'label', studio.copy.line('label', { maxLength: 9 }), index ? 'card' : 'accent')),
  )
const sectionTitle = (studio: Studio) => line(studio, 'eyebrow', studio.type.title)

export function listScreen(studio: Studio) {
  const { random } = studio
  const filter = random.pick([undefined, undefined, search, chips])?.(studio)
  addScreen(
    studio,
    [screenTitle(studio), filter, listRows(studio, random.integer(5, 7))],
    random.pick(['tabs', 'button', 'button', 'none']),
  )
}

export function feedScreen(studio: Studio) {
  const { random, type } = studio
  const story = () => {
    const { title, body } = studio.copy.pair()
    return stack(12, [
      photo(studio, 16 / 9),
      [16, text(studio, 'subhead', title, type.title)],
      text(studio, 'body', body, type.small, 2),
    ])
  }
  const feed = random.chance(0.5) ? products(studio, 4, 2) : stack(28, times(2, story))
  addScreen(
    studio,
    [screenTitle(studio), random.pick([undefined, search, chips])?.(studio), feed],
    random.pick(['tabs', 'none']),
  )
}

export function dashboardScreen(studio: Studio) {
  const { random, type } = studio
  const { value, label } = studio.copy.stat()
  const summary = random.pick([
    () =>
      card(
        studio,
        'accent',
        24,
        stack(16, [
          text(studio, 'label', label, type.body),
          text(studio, 'stat', value, { ...type.figure, fontSize: 40, color: 'ink' }),
        ]),
      ),
    () => stats(studio, 2, 2, 1),
  ])()
  const detail = random.chance(0.4) ? barChart(studio, 5, 200) : listRows(studio, random.integer(3, 4))
  addScreen(
    studio,
    [screenTitle(studio), summary, sectionTitle(studio), [20, detail]],
    random.pick(['tabs', 'button', 'none']),
  )
}

export function profileScreen(studio: Studio) {
  const { random, type } = studio
  const identity = stack(14, [
    portrait(studio, random.pick([88, 96, 120])),
    [20, line(studio, 'name', { ...type.title, fontSize: 22 })],
    line(studio, random.pick(['handle', 'email']), type.body),
  ])
  addScreen(
    studio,
    [identity, random.chance(0.5) && stats(studio, 3, 3, 0), [36, listRows(studio, random.integer(3, 4))]],
    random.pick(['tabs', 'button']),
    'middle',
  )
}

export function checkoutScreen(studio: Studio) {
  const { random } = studio
  const order = card(studio, random.pick(['filled', 'outlined']), 20, ledger(studio, random.integer(3, 4), 'price'))
  addScreen(studio, [screenTitle(studio), order, fields(studio, random.integer(1, 2))], 'button')
}

export function detailScreen(studio: Studio) {
  const { random, type, canvas, margin } = studio
  const surface = addBackground(studio)
  const [picture, rest] = cutShare(canvas, 'top', random.between(0.38, 0.52))
  studio.addPhoto(picture)
  const content = stack(18, [
    random.chance(0.5) && line(studio, 'eyebrow', type.eyebrow),
    headline(studio, studio.copy.line('item'), type.headline, 2),
    random.chance(0.7) && line(studio, 'price', { ...type.title, color: 'emphasis' }),
    [22, text(studio, 'body', times(2, () => studio.copy.line('body')).join(' '), type.body, 5)],
    spring,
    mainButton(studio),
  ])
  place(studio, content, grow(rest, -margin, -32), { surface })
}

export function chatScreen(studio: Studio) {
  const { random, type } = studio
  const bubbles = times(random.integer(3, 5), (index) => {
    const isMine = index % 2 === 1
    const words = line(studio, random.pick(['subhead', 'quote']), type.item, 4)
    const bubble: Block = (room) => {
      const fill = isMine ? room.surface.accent : room.surface.card
      const child = words({ ...room, width: room.width * 0.66, align: 'start', surface: studio.on(fill) })
      return {
        padding: [16, 16],
        children: [child],
        draw: (box) => studio.addShape('card', box, { fill, radius: studio.radius + 6 }),
      }
    }
    return fullWidth(bubble, isMine ? 'end' : 'start')
  })
  const header = beside(12, portrait(studio, 40), line(studio, 'name', type.title))
  const composer = field(studio, { label: 'Type a message', placeholder: '' }, false)
  addScreen(
    studio,
    [
      header,
      stack(14, bubbles),
      spring,
      beside(14, undefined, composer, { trailing: icon(studio, ICON_SIZE, 'send') }),
    ],
    'none',
  )
}
