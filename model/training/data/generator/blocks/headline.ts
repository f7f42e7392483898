import { CAP_HEIGHT } from '../../../../markup/bounds-of'
import { breakLines } from '../../../../markup/measure-text'
import type { Block, Node, Room } from '../place'
import type { Studio } from '../studio'
import { applyCasing, type TextStyle } from '../typography'
import { emsOf, setLines, wrapEvenly } from './text'

const MAX_LINES = 4

/** A headline as one layer, at its style's size or as near to it as its words allow. */
export function headline(
  studio: Studio,
  words = studio.copy.line('headline'),
  style = studio.type.headline,
  maxLines = MAX_LINES,
): Block {
  const cased = applyCasing(words, style.casing)
  return (room) => {
    const { lines, fontSize } = headlineFit(cased, style, room, maxLines)
    const node = setLines(studio, 'headline', lines, { ...style, fontSize }, room)
    return { ...node, overflows: fontSize < studio.type.body.fontSize * 1.35 }
  }
}

/** A poster's headline, which is often a layer for each line: in two colours, two sizes, two fonts, or on strips. */
export function displayHeadline(studio: Studio): Block {
  const { random, type } = studio
  const words = studio.copy.line('headline')
  const treatment = random.pick([
    'plain',
    'plain',
    'plain',
    'plain',
    'plain',
    'twoTone',
    'twoTone',
    'justified',
    'leadIn',
    'leadIn',
    'strips',
  ])
  if (treatment === 'plain' || type.isScript || !words.includes(' ')) return headline(studio, words)
  if (treatment === 'leadIn') return withLeadIn(studio, words)

  const style = type.headline
  const cased = applyCasing(words, treatment === 'justified' ? 'upper' : style.casing)
  const accentsLast = random.chance(0.7)
  return (room) => {
    const inner = treatment === 'strips' ? { ...room, width: room.width * 0.88, scale: room.scale * 0.85 } : room
    const fitted = headlineFit(cased, style, inner, 3)
    const { fontSize } = fitted
    const lines = fitted.lines.length > 1 ? fitted.lines : breakLines(cased, style, 2)
    const widest = Math.max(...lines.map((line) => emsOf(line, style)))
    const children = lines.map((line, index): Node => {
      if (treatment === 'strips') return strip(studio, line, { ...style, fontSize, color: 'ink' }, room)
      const size =
        treatment === 'justified' ? Math.round(fontSize * Math.min(1.8, widest / emsOf(line, style))) : fontSize
      const color = index === (accentsLast ? lines.length - 1 : 0) ? 'emphasis' : 'ink'
      return setLines(studio, 'headline', [line], { ...style, fontSize: size, color }, room)
    })
    const gap =
      fontSize * (treatment === 'strips' ? 0.12 : treatment === 'justified' ? 0.25 : style.lineHeight - CAP_HEIGHT)
    return { gap: Math.round(gap), align: room.align, children, overflows: fontSize < type.body.fontSize * 1.6 }
  }
}

/** The opening words small or handwritten, above the rest. */
function withLeadIn(studio: Studio, words: string): Block {
  const { random, type } = studio
  const [opening, rest] = breakLines(words, type.headline, 2) as [string, string]
  const lead: TextStyle = random.chance(0.5)
    ? type.flourish
    : {
        ...type.headline,
        fontSize: type.headline.fontSize * random.between(0.45, 0.65),
        color: random.pick(['ink', 'emphasis']),
      }
  const main = { ...type.headline, fontSize: type.headline.fontSize * 1.2 }
  return (room) => {
    const below = headlineFit(applyCasing(rest, main.casing ?? 'title'), main, room, 2)
    const above = headlineFit(
      applyCasing(opening, lead.casing),
      { ...lead, fontSize: (lead.fontSize * below.fontSize) / type.headline.fontSize / room.scale },
      room,
      1,
    )
    return {
      gap: Math.round(above.fontSize * 0.42),
      align: room.align,
      overflows: above.fontSize < type.body.fontSize * 1.2,
      children: [
        setLines(studio, 'headline', above.lines, { ...lead, fontSize: above.fontSize }, room),
        setLines(studio, 'headline', below.lines, { ...main, fontSize: below.fontSize }, room),
      ],
    }
  }
}

function strip(studio: Studio, line: string, style: TextStyle, room: Room): Node {
  const fill = room.surface.accent
  return {
    padding: [style.fontSize * 0.3, style.fontSize * 0.3],
    draw: (box) => studio.addShape('underlay', box, { fill }),
    children: [setLines(studio, 'headline', [line], style, { ...room, surface: studio.on(fill) })],
  }
}

/** Lines and a size that fill no more than the room. */
export function headlineFit(words: string, style: TextStyle, room: Room, maxLines: number) {
  const wanted = style.fontSize * room.scale
  const wrapped = wrapEvenly(words, style, room.width / wanted)
  const strandsWord = wrapped.length > 2 && wrapped.some((line) => /^\D{1,2}$/.test(line))
  const count = Math.min(maxLines, wrapped.length - (strandsWord ? 1 : 0))
  const lines = count < wrapped.length ? breakLines(words, style, count) : wrapped
  const widest = Math.max(...lines.map((line) => emsOf(line, style)))
  return { lines, fontSize: Math.floor(Math.min(wanted, room.width / widest)) }
}
