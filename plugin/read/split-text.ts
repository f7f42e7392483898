import { last } from '../lists'
import { lookOf, mainSegment, type Row, type Segment } from './set-text'

/** Consecutive paragraphs of a text node that are mostly in one style. Each part is one element. */
export interface TextPart {
  start: number
  end: number
  /** As they are shown, so in capitals if the node sets them so. */
  lines: string[]
  /** What stands after each line but the last: a line break, or where the line wraps by itself, a space or nothing. */
  separators: string[]
  firstBaseline: number
  lastBaseline: number
  segment: Segment
  /** Whether the node has no other part. */
  isWhole: boolean
}

export function splitText(segments: Segment[], rows: Row[]): TextPart[] {
  const shown = segments.map(inCase).join('')
  const parts: TextPart[] = []
  let end = 0
  for (const { length, baseline } of rows) {
    const gapStart = end
    while (/\s/.test(shown[end] ?? '')) end++
    const start = end
    for (let left = length; left > 0 && end < shown.length; end++) if (/\S/.test(shown[end]!)) left--
    const line = shown.slice(start, end)
    const part = last(parts)
    const separators = shown.slice(gapStart, start).match(/[^\n\u2028]*[\n\u2028][^\n\u2028]*/g)
    const paragraphEnd = () => start + shown.slice(start).search(/[\n\u2028]|$/)
    const segment = part && !separators ? part.segment : mainSegment(segments, start, paragraphEnd())
    if (part && (part.segment === segment || lookOf(part.segment) === lookOf(segment))) {
      part.separators.push(...(separators ?? [shown.slice(gapStart, start)]))
      part.lines.push(...(separators ?? []).slice(1).map(() => ''), line)
      Object.assign(part, { end, lastBaseline: baseline })
    } else {
      const baselines = { firstBaseline: baseline, lastBaseline: baseline }
      parts.push({ start, end, lines: [line], separators: [], ...baselines, segment, isWhole: false })
    }
  }
  return parts.map((part) => ({ ...part, isWhole: parts.length === 1 }))
}

/** A change of case that would change the length, as for ß, is left out so that positions stay those of the node. */
function inCase({ characters, textCase }: Segment): string {
  const cased =
    textCase === 'UPPER'
      ? characters.toUpperCase()
      : textCase === 'LOWER'
        ? characters.toLowerCase()
        : textCase === 'TITLE'
          ? characters.replace(/(^|\s)\S/g, (start) => start.toUpperCase())
          : characters
  return cased.length === characters.length ? cased : characters
}
