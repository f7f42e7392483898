// Blocks that repeat one pattern: lists, columns, figures, people and products.
import type { Block } from '../place'
import type { Studio } from '../studio'
import { card, type CardLook } from './controls'
import { beside, fullWidth, grid, row, stack, times } from './flow'
import { divider, dot, icon, iconTile, illustration, numberTile, photo, portrait, portraitCaption } from './marks'
import { line, text } from './text'

const MARKS = ['none', 'icon', 'iconTile', 'numberTile', 'number', 'number', 'illustration'] as const
export type Mark = (typeof MARKS)[number] | 'photo'

export const pickMark = (studio: Studio): Mark => studio.random.pick(MARKS)

/** Makes the mark of each item in a series. */
export function marker(studio: Studio, mark: Mark): (index: number) => Block | undefined {
  const { random, type } = studio
  const size = type.body.fontSize * random.between(2.4, 3.4)
  const digits = random.pick([1, 2])
  const aspect = random.pick([1, 4 / 3, 3 / 2, 16 / 9])
  const numberOf = (index: number) => String(index + 1).padStart(digits, '0')
  const figure = (index: number): Block => {
    const block = text(studio, 'label', numberOf(index), type.figure)
    // Digits differ in width, and what follows them has to line up.
    return (room) => ({
      width: Math.round(type.figure.fontSize * room.scale * 0.68 * digits),
      align: room.align,
      children: [block(room)],
    })
  }
  return {
    none: () => undefined,
    icon: () => icon(studio, size * 0.85),
    iconTile: () => iconTile(studio, size),
    numberTile: (index: number) => numberTile(studio, size, numberOf(index)),
    number: figure,
    illustration: () => illustration(studio, size * 1.6),
    photo: () => photo(studio, aspect),
  }[mark]
}

/** A heading over its sentence. */
export function pair(studio: Studio, sentences = 1): Block {
  const { title, body: first } = studio.copy.pair()
  const body = sentences > 1 ? `${first} ${studio.copy.line('body')}` : first
  const { type } = studio
  return stack(type.body.fontSize * 0.95, [
    text(studio, 'subhead', title, type.title, 2),
    sentences > 0 && text(studio, 'body', body, type.body, 7),
  ])
}

/** Puts every item of a series on the same kind of card, or on none. */
export function carder(
  studio: Studio,
  chance: number,
  padding = studio.type.body.fontSize * studio.random.between(1.1, 1.9),
): (content: Block, index: number) => Block {
  const { random } = studio
  if (!random.chance(chance)) return (content) => content
  const look = random.pick<CardLook>([
    'filled',
    'filled',
    'filled',
    'outlined',
    studio.isScreen ? 'outlined' : 'accent',
  ])
  const featured = look !== 'accent' && studio.kind !== 'app' && random.chance(0.15) ? random.integer(0, 1) : -1
  return (content, index) => card(studio, index === featured ? 'accent' : look, padding, content)
}

export const gutter = (studio: Studio) => studio.type.body.fontSize * studio.random.pick([1, 1.5, 1.5, 2, 2.5])

/** Items in columns, each a mark over a heading and a sentence. */
export function features(studio: Studio, count: number, columns = count): Block {
  const em = studio.type.body.fontSize
  const mark = studio.random.chance(0.2) && columns === count ? 'photo' : pickMark(studio)
  const markOf = marker(studio, mark)
  const onCard = carder(studio, mark === 'photo' ? 0.15 : 0.5)
  const isPictured = mark !== 'none' && mark !== 'number'
  const sentences = studio.random.pick([isPictured ? 0 : 1, 1, 1, 1, columns === count ? 2 : 1])
  const items = times(count, (index) => onCard(stack(em * 1.3, [markOf(index), pair(studio, sentences)]), index))
  const gap = gutter(studio)
  return grid(columns, gap, items, Math.max(gap, em * 2))
}

/** Items one under another, each a mark beside a heading and a sentence. */
export function steps(studio: Studio, count: number, columns = 1): Block {
  const em = studio.type.body.fontSize
  const markOf = marker(studio, pickMark(studio))
  const onCard = carder(studio, 0.3)
  const align = studio.random.pick(['start', 'middle'] as const)
  const items = times(count, (index) => onCard(beside(em * 1.2, markOf(index), pair(studio), { align }), index))
  return grid(columns, em * 2, items, em * studio.random.between(1.6, 2.6))
}

export function bullets(studio: Studio, count: number): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  const style = random.pick(['dot', 'dot', 'check', 'typed', 'ruled'])
  const words = times(count, () => studio.copy.line('item'))
  if (style === 'typed') {
    const list = words.map((item) => `• ${item}`).join('\n')
    return fullWidth(text(studio, 'item', list, { ...type.item, lineHeight: random.pick([1.5, 1.8]) }, count), 'start')
  }
  const items = words.map((item, index) => {
    const label = text(studio, 'item', item, type.item)
    if (style === 'ruled') return stack(em, [index > 0 && divider(studio), label])
    return beside(em * 0.7, style === 'dot' ? dot(studio, em * 0.45) : icon(studio, em * 1.2, 'check'), label)
  })
  return stack(em * (style === 'ruled' ? 1 : random.between(0.9, 1.5)), items)
}

/** Names on the left and prices or times on the right. */
export function ledger(studio: Studio, count: number, role: 'price' | 'time'): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  const isRuled = random.chance(0.5)
  const valueStyle = { ...type.strong, color: random.pick(['ink', 'emphasis'] as const) }
  const values = times(count, () => studio.copy.line(role, { maxLength: 8 }))
  if (role === 'time') values.sort((a, b) => minutesOf(a) - minutesOf(b))
  const rows = values.flatMap((value, index) => [
    isRuled && index > 0 && divider(studio),
    row(em, [line(studio, 'item', type.item), text(studio, role, value, valueStyle)], 'spread'),
  ])
  return stack(em * (isRuled ? random.between(0.9, 1.3) : random.between(1.2, 1.9)), rows)
}

function minutesOf(time: string): number {
  const [, hour = '0', minutes = '0', half] = /(\d+)(?::(\d+))? ?([ap]m)?/i.exec(time) ?? []
  return (half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)) * 60 + Number(minutes)
}

export function stats(studio: Studio, count: number, columns = count, cardChance = 0.4): Block {
  const { type } = studio
  const onCard = carder(studio, cardChance)
  const items = times(count, (index) => {
    const { value, label } = studio.copy.stat()
    return onCard(
      stack(type.body.fontSize * 0.9, [
        text(studio, 'stat', value, type.figure),
        text(studio, 'label', label, type.body, 2),
      ]),
      index,
    )
  })
  const gap = studio.isScreen ? type.body.fontSize : gutter(studio)
  return grid(columns, gap, items, Math.max(gap, type.body.fontSize * 2))
}

export function people(studio: Studio, count: number): Block {
  const { type, random } = studio
  const em = type.body.fontSize
  const size = em * random.between(7, 11)
  const aspect = random.pick([1, 1, 0.85])
  const items = times(count, () => {
    const [small, wide] = [portrait(studio, size), photo(studio, aspect, { caption: portraitCaption(studio) })]
    const picture: Block = (room) => (room.align === 'middle' ? small : wide)(room)
    return stack(em * 1.2, [picture, line(studio, 'name', type.title, 2)])
  })
  return grid(count, gutter(studio), items)
}

export function products(studio: Studio, count: number, columns: number): Block {
  const { type, random } = studio
  const em = type.body.fontSize
  const aspect = random.pick([1, 1, 4 / 5, 4 / 3])
  const items = times(count, () =>
    stack(em * 0.8, [
      photo(studio, aspect),
      line(studio, 'item', type.strong, 1, 18),
      line(studio, 'price', { ...type.item, color: 'emphasis' }),
    ]),
  )
  return grid(columns, em, items, em * 1.6)
}
