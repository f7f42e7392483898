import { measureLine } from '../../../model/markup/measure-text'
import type { CharacterStyle, NodeData } from './node-data'

/** In ems, both positive. */
export type VerticalMetrics = (family: string) => { ascent: number; descent: number }

export interface Line {
  x: number
  baseline: number
  width: number
  runs: { text: string; style: CharacterStyle; x: number }[]
}

const WEIGHTS = ['Thin', 'Extra ?Light', 'Light', 'Regular', 'Medium', 'Semi ?Bold', '^Bold', 'Extra ?Bold', 'Black']

export function weightOf({ fontName }: CharacterStyle): number {
  const index = WEIGHTS.findIndex((name) => new RegExp(`^${name}`, 'i').test(fontName.style))
  return index < 0 ? 400 : (index + 1) * 100
}

export const spacingOf = ({ letterSpacing: { unit, value }, fontSize }: CharacterStyle) =>
  unit === 'PIXELS' ? value : (value * fontSize) / 100

/** Breaks a text into lines and places them in its box. Half of a line's leading goes above it, as in Figma. */
export function setType(node: NodeData, metrics: VerticalMetrics): { lines: Line[]; width: number; height: number } {
  const limit = node.textAutoResize === 'WIDTH_AND_HEIGHT' ? Infinity : node.width + 0.01
  const lines: Line[] = []
  let height = 0
  for (const [start, end] of breakLines(node, limit)) {
    const styles = node.styles.slice(Math.min(start, node.styles.length - 1), Math.max(end, start + 1))
    const { fontName, fontSize, lineHeight } = styles.reduce((a, b) => (b.fontSize > a.fontSize ? b : a))
    const { ascent, descent } = metrics(fontName.family)
    const pitch =
      lineHeight.unit === 'AUTO'
        ? Math.round((ascent + descent) * fontSize)
        : lineHeight.value * (lineHeight.unit === 'PIXELS' ? 1 : fontSize / 100)
    if (node.characters[start - 1] === '\n') height += node.paragraphSpacing
    lines.push({ ...setLine(node, start, end), x: 0, baseline: height + (pitch + (ascent - descent) * fontSize) / 2 })
    height += pitch
  }
  const width = Math.max(...lines.map((line) => line.width))
  const across = { LEFT: 0, JUSTIFIED: 0, CENTER: 0.5, RIGHT: 1 }[node.textAlignHorizontal]
  const down = node.textAutoResize === 'NONE' ? { TOP: 0, CENTER: 0.5, BOTTOM: 1 }[node.textAlignVertical] : 0
  for (const line of lines) {
    line.x = (node.width - line.width) * across
    line.baseline += (node.height - height) * down
  }
  return { lines, width, height }
}

function* breakLines(node: NodeData, limit: number): Generator<[number, number]> {
  let start = 0
  for (const paragraph of node.characters.split(/[\n\u2028]/)) {
    const offset = start
    // Each CJK character is a word of its own.
    for (const word of paragraph.matchAll(/[\u2e80-\u9fff]|[^ \u2e80-\u9fff]+/g)) {
      const at = offset + word.index
      if (at === start || limit === Infinity || setLine(node, start, at + word[0].length).width <= limit) continue
      yield [start, at]
      start = at
    }
    yield [start, offset + paragraph.length]
    start = offset + paragraph.length + 1
  }
}

function setLine({ characters, styles }: NodeData, start: number, end: number) {
  const runs: Line['runs'] = []
  let width = 0
  end = start + characters.slice(start, end).trimEnd().length
  for (let from = start, to = start + 1; from < end; to++) {
    const style = styles[from]!
    if (to < end && styles[to] === style) continue
    const text = inCase(characters.slice(from, to), style)
    runs.push({ text, style, x: width })
    const ems = measureLine(text, { fontFamily: style.fontName.family, fontWeight: weightOf(style) })
    width += ems * style.fontSize + text.length * spacingOf(style)
    from = to
  }
  return { runs, width }
}

function inCase(text: string, { textCase }: CharacterStyle): string {
  if (textCase === 'TITLE') return text.replace(/(?<!\S)\S/g, (letter) => letter.toUpperCase())
  return textCase === 'UPPER' ? text.toUpperCase() : textCase === 'LOWER' ? text.toLowerCase() : text
}
