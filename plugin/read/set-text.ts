// Where a text's lines fall. No call gives them, but an SVG export that keeps text as text has a `<tspan>` for each.
import { measureLine, wrapLines } from '../../model/markup/measure-text'
import { DEFAULT_LINE_HEIGHT } from '../../model/markup/serialize-element'
import { flatMap, minBy } from '../lists'

const FIELDS = [
  'fontName',
  'fontSize',
  'fontWeight',
  'fills',
  'lineHeight',
  'letterSpacing',
  'textCase',
  'textStyleId',
  'fillStyleId',
  'boundVariables',
] as const
export type Segment = Pick<StyledTextSegment, (typeof FIELDS)[number] | 'characters' | 'start' | 'end'>

/** A line that is not blank. */
export interface Row {
  /** How many UTF-16 units it has, spaces aside, which is all that stays the same in right-to-left text. */
  length: number
  baseline: number
}

/** How far below the middle of its line a baseline lies in most fonts, in ems. */
const USUAL_BASELINE = 0.35
const TSPAN = /<tspan\b[^>]*?\by="([^"]+)"[^>]*>([^<]*)</g

let latestCache = new Map<string, Row[]>()

export const segmentsOf = (node: TextNode): Segment[] => node.getStyledTextSegments([...FIELDS])
export const inkLength = (text: string) => text.replace(/\s/g, '').length

export const lineHeightOf = ({ lineHeight, fontSize }: Segment) =>
  lineHeight.unit === 'AUTO' ? DEFAULT_LINE_HEIGHT : lineHeight.value / (lineHeight.unit === 'PIXELS' ? fontSize : 100)

export const spacingOf = ({ letterSpacing: { unit, value }, fontSize }: Segment) =>
  unit === 'PIXELS' ? value : (value * fontSize) / 100

export const lookOf = ({ fontName, fontSize, fills }: Segment) => JSON.stringify([fontName, fontSize, fills])

/** A segment in the look that most of the characters from `start` to `end` have. */
export function mainSegment(segments: readonly Segment[], start = 0, end = Infinity): Segment {
  const inRange = segments.filter((segment) => segment.start < end && segment.end > start)
  if (inRange.length === 1) return inRange[0]!
  const totals = new Map<string, { segment: Segment; length: number }>()
  for (const segment of inRange) {
    const look = lookOf(segment)
    const total = totals.get(look) ?? { segment, length: 0 }
    total.length += Math.min(segment.end, end) - Math.max(segment.start, start)
    totals.set(look, total)
  }
  return minBy(Array.from(totals.values()), (total) => -total.length)!.segment
}

/** Measures as `measureRows` does, and exports only what the pass before did not. Nothing older stays cached. */
export function startMeasuring() {
  const [former, cache] = [latestCache, new Map<string, Row[]>()]
  latestCache = cache
  return async (node: TextNode, segments: Segment[]): Promise<Row[]> => {
    const box = [node.width, node.height, node.textAutoResize, node.textAlignVertical]
    const key = JSON.stringify([segments, box, node.paragraphSpacing, node.leadingTrim, node.hasMissingFont])
    const rows = cache.get(key) ?? former.get(key) ?? (await measureRows(node, segments))
    cache.set(key, rows)
    return rows
  }
}

/** Figma's own lines, as far as the export shows them. */
export async function measureRows(node: TextNode, segments: Segment[]): Promise<Row[]> {
  if (node.hasMissingFont) return estimateRows(node, segments)
  const rows = rowsIn(await node.exportAsync({ format: 'SVG_STRING', svgOutlineText: false, useAbsoluteBounds: true }))
  if (rows.reduce((sum, row) => sum + row.length, 0) === inkLength(node.characters)) return rows

  // Bullets and truncation add or drop characters, but the first baseline still holds.
  const estimated = estimateRows(node, segments)
  const shift = rows[0] ? rows[0].baseline - estimated[0]!.baseline : 0
  return estimated.map((row) => ({ ...row, baseline: row.baseline + shift }))
}

export function estimateRows(node: TextNode, segments: Segment[]): Row[] {
  const segment = mainSegment(segments)
  const { fontSize, fontName, fontWeight } = segment
  const font = { fontFamily: fontName.family, fontWeight }
  const pitch = lineHeightOf(segment) * fontSize
  const { textAutoResize } = node
  const ems = textAutoResize === 'WIDTH_AND_HEIGHT' ? Infinity : node.width / fontSize
  const lines = flatMap(node.characters.split(/[\n\u2028]/), (paragraph) =>
    ems === Infinity || measureLine(paragraph, font) <= ems ? [paragraph] : wrapLines(paragraph, font, ems),
  )
  const share = textAutoResize === 'NONE' ? { TOP: 0, CENTER: 0.5, BOTTOM: 1 }[node.textAlignVertical] : 0
  const first = share * (node.height - lines.length * pitch) + pitch / 2 + USUAL_BASELINE * fontSize
  return lines
    .map((line, index) => ({ length: inkLength(line), baseline: first + index * pitch }))
    .filter((row) => row.length)
}

function rowsIn(svg: string): Row[] {
  const lengths = new Map<number, number>()
  for (let match; (match = TSPAN.exec(svg));) {
    const text = match[2]!.replace(/&(?:#(x?[\da-f]+)|\w+);/gi, (_, code?: string) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : '&',
    )
    const baseline = Number(match[1])
    lengths.set(baseline, (lengths.get(baseline) ?? 0) + inkLength(text))
  }
  return Array.from(lengths, ([baseline, length]) => ({ baseline, length }))
    .filter((row) => row.length && Number.isFinite(row.baseline))
    .sort((a, b) => a.baseline - b.baseline)
}
