import type { TextElement } from '../markup/design'
import { breakLines } from '../markup/measure-text'
import { RANGES } from '../tokenizer/vocabulary'

/** The ways to break a text into lines, fewest lines first. `\n` in its one line is a break that must stay. */
export function layoutsOf(text: TextElement): TextElement[] {
  const words = text.lines.join(' ')
  const counts = Array.from({ length: RANGES.lineCount.size }, (_, index) => index + 1)
  const all = counts.slice(0, Math.max(1, words.length / 3)).map((count) => breakLines(words, text, count))
  return [...new Map(all.map((lines) => [lines.length, { ...text, lines }])).values()]
}

/** A ragged column of single words is never what was meant. */
export const isRagged = ({ lines }: TextElement) => lines.length > 1 && lines.join(' ').length / lines.length < 7
