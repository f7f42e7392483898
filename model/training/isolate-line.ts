import type { Design, TextElement } from '../markup/design'

/** Makes one line of a text an element of its own, as a `[MASK]` on it does. The line keeps the text's id. */
export function isolateLine(design: Design, text: TextElement, line: number): Design {
  const piece = (id: string, from: number, to: number): TextElement => ({
    ...text,
    id,
    lines: text.lines.slice(from, to),
    y: text.y + from * text.lineHeight * text.fontSize,
    widthInEms: undefined,
  })
  const pieces = [
    piece(`${text.id}#before`, 0, line),
    piece(text.id, line, line + 1),
    piece(`${text.id}#after`, line + 1, text.lines.length),
  ].filter(({ lines }) => lines.length)
  return { ...design, elements: design.elements.flatMap((element) => (element.id === text.id ? pieces : [element])) }
}
