// The words of a poster, a post or a title slide, as one block.

import type { Block } from '../place'
import type { Studio } from '../studio'
import { button, tag } from './controls'
import { narrowed, row, stack, type Entry } from './flow'
import { displayHeadline, headline } from './headline'
import { accentRule, icon, illustration } from './marks'
import { line, text } from './text'

const CONTACT_ICONS = {
  phone: 'phone',
  email: 'mail',
  website: 'globe',
  address: 'map pin',
  date: 'calendar',
  time: 'clock',
}
type Detail = keyof typeof CONTACT_ICONS

/** The headline with what goes above and below it, and the closing part that may be set apart from them. */
export function messageParts(studio: Studio, fullness: number): { opening: Block; closing?: Block } {
  const { random, type } = studio
  const em = type.body.fontSize
  const space = em * random.between(1, 1.7)
  const has = (chance: number) => random.chance(chance * fullness)
  const isSlide = studio.kind === 'presentation'
  const lead = has(0.55)
    ? eyebrow(studio)
    : has(0.12) && (random.chance(0.5) ? icon(studio, em * 3) : illustration(studio, em * 5))
  const support =
    has(0.8) && (random.chance(0.65) ? line(studio, 'subhead', type.subhead, 3) : line(studio, 'body', type.body, 5))
  const rule = has(0.2) && accentRule(studio)
  // Descenders hang below the headline's box.
  const belowHeadline = space + type.headline.fontSize * 0.14
  const opening = stack(space, [
    lead,
    isSlide && random.chance(0.7) ? headline(studio) : displayHeadline(studio),
    rule && [belowHeadline, rule],
    support && [rule ? space * 1.2 : belowHeadline, narrowed(random.pick([0.75, 0.9, 1]), support)],
  ])
  const closing = isSlide
    ? [has(0.4) && line(studio, random.pick(['name', 'date']), type.strong)]
    : promotionClosing(studio, has)
  return closing.some(Boolean) ? { opening, closing: stack(space * 1.3, closing) } : { opening }
}

/** `fullness` runs from 0, a headline alone, to about 1.2. */
export function message(studio: Studio, fullness: number): Block {
  const { opening, closing } = messageParts(studio, fullness)
  return stack(studio.type.body.fontSize * studio.random.between(1.8, 3), [opening, closing])
}

function promotionClosing(studio: Studio, has: (chance: number) => boolean): Entry[] {
  const { random, type } = studio
  const point = random.pick([
    () => line(studio, 'offer', { ...type.figure, fontSize: type.figure.fontSize * 0.85 }, 2, 18),
    () => line(studio, 'price', type.figure),
    () =>
      details(
        studio,
        random.pick<Detail[]>([
          ['date'],
          ['date', 'time'],
          ['date', 'time'],
          ['date', 'address'],
          ['date', 'time', 'address'],
        ]),
      ),
    () => details(studio, ['date', 'time']),
  ])
  return [has(0.5) && point(), has(0.6) && button(studio)]
}

function eyebrow(studio: Studio): Block {
  const { random, type } = studio
  const words = studio.copy.line('eyebrow', { maxLength: 22 })
  if (random.chance(0.18)) return tag(studio, 'eyebrow', words)
  const isHandwritten = studio.kind === 'promotion' && !type.isScript && random.chance(0.1)
  return text(
    studio,
    'eyebrow',
    words,
    isHandwritten ? { ...type.flourish, fontSize: type.body.fontSize * 2 } : type.eyebrow,
  )
}

/** Dates or contact details, one under another. */
export function details(studio: Studio, roles: Detail[]): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  const hasIcons = roles.length > 1 && random.chance(0.3)
  const lead = !hasIcons && roles[0] === 'date' && random.chance(0.6) ? type.title : undefined
  const style = random.pick([type.item, type.strong])
  const lines = roles.map((role, index) => line(studio, role, (index === 0 && lead) || style))
  const plain = stack(em * random.between(0.75, 1.1), lines)
  const marked = stack(
    em * 0.7,
    lines.map((block, index) => row(em * 0.6, [icon(studio, em * 1.2, CONTACT_ICONS[roles[index]!]), block])),
  )
  return (room) => (hasIcons && room.align === 'start' ? marked : plain)(room)
}

export function quotation(studio: Studio): Block {
  const { random, type } = studio
  const em = type.body.fontSize
  const words = studio.copy.line('quote')
  const style = {
    ...type.headline,
    fontSize: Math.max(em * 1.7, type.headline.fontSize * 0.75),
    lineHeight: 1.25,
    casing: undefined,
  }
  const opener = random.pick(['icon', 'marks', 'marks', 'none'])
  const role = random.pick(['name', 'name', 'brand'] as const)
  return stack(em * random.between(1.6, 2.4), [
    opener === 'icon' && icon(studio, em * 3, 'quote'),
    text(studio, 'quote', opener === 'marks' ? `“${words}”` : words, style, 6),
    random.chance(0.35) && accentRule(studio),
    random.chance(0.85) && line(studio, role, random.pick([type.eyebrow, type.item, type.strong])),
  ])
}
