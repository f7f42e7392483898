import type { TextElement } from './design'
import { faceIndex } from './faces'
import metrics from './font-metrics.json'
import { fontTraits } from './fonts'

export type TextStyle = Pick<TextElement, 'fontFamily' | 'fontWeight'>

const FIRST_CODE = 0x20
const LAST_CODE = 0xff
/** The widths that other characters borrow, from a Latin one of about their size. */
const LOOKALIKES: Record<string, string> = { '–': '0', '—': 'W', '‘': "'", '’': "'", '“': '"', '”': '"', '…': 'm' }
const ZERO_WIDTH =
  /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|[\u200b-\u200f]|[\ufe00-\ufe0f]|[\u{1f3fb}-\u{1f3ff}]/u
const FULL_WIDTH = /[\u1100-\u11ff\u2190-\u{10ffff}]/u
/** Chinese and Japanese break between any two characters, but not before punctuation. */
const WORD = /\s*(?:[\u3040-\u9fff][\u3001-\u303f\uff01-\uff1f]*|[^\s\u3040-\u9fff]+)/g

/** A line's width in ems, without kerning or letter spacing. */
export function measureLine(text: string, { fontFamily, fontWeight }: TextStyle): number {
  const { category, regularWidth, boldWidth, capitals } = fontTraits(fontFamily)
  const face = faceIndex(category, fontWeight)
  const meanWidth = regularWidth + ((boldWidth - regularWidth) * (fontWeight - 400)) / 300
  const { mean, meanCapital } = metrics.faces[face]!
  return measureInFace(capitals ? text.toUpperCase() : text, face, (1000 * meanWidth) / (capitals ? meanCapital : mean))
}

/** A line's width in ems in one of `FACES`. `scale` widens all but CJK and emoji, which take an em in any font. */
export function measureInFace(text: string, face: number, scale = 1): number {
  const { widths } = metrics.faces[face]!
  let thousandths = 0
  let fullWidths = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at)!
    if (code <= LAST_CODE) {
      thousandths += widths[Math.max(0, code - FIRST_CODE)]!
      continue
    }
    const character = String.fromCodePoint(code)
    at += character.length - 1
    if (ZERO_WIDTH.test(character)) continue
    if (FULL_WIDTH.test(character)) fullWidths++
    else {
      const lookalike = LOOKALIKES[character] ?? (character === character.toLowerCase() ? 'a' : 'A')
      thousandths += widths[lookalike.charCodeAt(0) - FIRST_CODE]!
    }
  }
  return (thousandths * scale) / 1000 + fullWidths
}

/** Fills each line up to `maxEms`, and breaks at every `\n`. A word that is too long gets a line to itself. */
export function wrapLines(text: string, style: TextStyle, maxEms: number): string[] {
  return wrap(splitWords(text, style), maxEms)
}

/** Breaks text into `lineCount` lines as even as can be: fewer if the words run out, more if `\n` asks for more. */
export function breakLines(text: string, style: TextStyle, lineCount: number): string[] {
  const paragraphs = splitWords(text, style)
  let tooNarrow = 0
  let wideEnough = measureLine(text, style) + 1
  while (wideEnough - tooNarrow > 0.01) {
    const width = (tooNarrow + wideEnough) / 2
    if (wrap(paragraphs, width).length > lineCount) tooNarrow = width
    else wideEnough = width
  }
  return wrap(paragraphs, wideEnough)
}

interface Word {
  /** With the space before it. */
  text: string
  width: number
  widthAtLineStart: number
}

function splitWords(text: string, style: TextStyle): Word[][] {
  return text.split('\n').map((paragraph) =>
    (paragraph.trim().match(WORD) ?? []).map((word) => ({
      text: word,
      width: measureLine(word, style),
      widthAtLineStart: measureLine(word.trim(), style),
    })),
  )
}

function wrap(paragraphs: Word[][], maxEms: number): string[] {
  const lines: string[] = []
  for (const words of paragraphs) {
    let line = ''
    let width = 0
    for (const word of words) {
      if (line && width + word.width > maxEms + 1e-9) {
        lines.push(line)
        line = word.text.trim()
        width = word.widthAtLineStart
      } else {
        line += word.text
        width += word.width
      }
    }
    lines.push(line)
  }
  return lines
}
