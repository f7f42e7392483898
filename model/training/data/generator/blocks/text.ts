import { ANCHOR_SHARE, CAP_HEIGHT } from '../../../../markup/bounds-of'
import type { TextElement } from '../../../../markup/design'
import { breakLines, measureLine, wrapLines } from '../../../../markup/measure-text'
import type { TextRole } from '../../sample'
import type { Block, Node, Room } from '../place'
import type { Studio } from '../studio'
import { applyCasing, type TextStyle } from '../typography'

/** Small text changes more slowly than large, to stay readable. */
export const sizeIn = (room: Room, studio: Studio, style: TextStyle) =>
  Math.round(style.fontSize * (style.fontSize > 2 * studio.type.body.fontSize ? room.scale : Math.sqrt(room.scale)))

export const emsOf = (line: string, style: TextStyle) => measureLine(line, style) + (style.tracking ?? 0) * line.length

/** Words wrapped to the room, in at most `maxLines`. */
export function text(studio: Studio, role: TextRole, words: string, style: TextStyle, maxLines = 1): Block {
  const cased = applyCasing(words, style.casing)
  return (room) => {
    const fontSize = sizeIn(room, studio, style)
    const lines = maxLines === 1 ? [cased] : wrapEvenly(cased, style, room.width / fontSize)
    const node = setLines(studio, role, lines, { ...style, fontSize }, room)
    return { ...node, overflows: lines.length > maxLines || node.width! > room.width + 1 }
  }
}

/** A new line of copy for the role. */
export function line(studio: Studio, role: TextRole, style: TextStyle, maxLines = 1, maxLength?: number): Block {
  return text(studio, role, studio.copy.line(role, { maxLength }), style, maxLines)
}

/** Evens out the lines, so that no word is left alone on the last. */
export function wrapEvenly(words: string, style: TextStyle, maxEms: number): string[] {
  const lines = wrapLines(words, style, (maxEms * measureLine(words, style)) / emsOf(words, style))
  return lines.length > 1 && lines.length < 4 ? breakLines(words, style, lines.length) : lines
}

/** Lines exactly as given. The box runs from the capitals to the last baseline, so gaps are those that the eye sees. */
export function setLines(studio: Studio, role: TextRole, lines: string[], style: TextStyle, room: Room): Node {
  const { fontFamily, fontWeight, fontSize, lineHeight } = style
  const letterSpacing = Math.round((style.tracking ?? 0) * fontSize * 10) / 10
  return {
    width: Math.max(...lines.map((each) => emsOf(each, style))) * fontSize,
    height: (CAP_HEIGHT + (lines.length - 1) * lineHeight) * fontSize,
    draw(box) {
      const element: TextElement = {
        id: '',
        kind: 'text',
        lines,
        x: Math.round(box.x + box.width * ANCHOR_SHARE[room.align]),
        y: Math.round(box.y + CAP_HEIGHT * fontSize),
        anchor: room.align,
        fontFamily,
        fontSize,
        fontWeight,
        italic: style.italic ?? false,
        lineHeight,
        fill: room.surface[style.color],
        ...(letterSpacing && { letterSpacing }),
      }
      studio.add(role, element)
    },
  }
}
