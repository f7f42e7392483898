import { applyToPoint, rotateDEG } from 'transformation-matrix'
import type { TextElement } from '../design'
import type { Origin } from './origin'

const STYLE = [
  'anchor',
  'fontFamily',
  'fontSize',
  'fontWeight',
  'italic',
  'letterSpacing',
  'fill',
  'opacity',
  'rotation',
] as const
/** The line heights at which lines with no `data-layer` are taken for a paragraph. */
const TIGHTEST = 0.8
const LOOSEST = 1.8

/** Joins consecutive lines that are one paragraph into one text. */
export function groupLines(origins: Origin[]): Origin[] {
  const grouped: Origin[] = []
  for (const origin of origins) {
    const above = grouped.at(-1)
    const lineHeight = above && lineHeightIfJoined(above, origin)
    if (!above || lineHeight === undefined) {
      grouped.push(origin)
      continue
    }
    const text = above.element as TextElement
    text.lineHeight = lineHeight
    text.lines.push(...(origin.element as TextElement).lines)
    above.lines!.push(...origin.lines!)
  }
  return grouped
}

function lineHeightIfJoined(above: Origin, below: Origin): number | undefined {
  const { element: text } = above
  const { element: line } = below
  if (text.kind !== 'text' || line.kind !== 'text' || above.use !== below.use) return undefined
  const layer = above.scope.node.attribs['data-layer']
  // Only a mask that is written once for all the lines leaves them together.
  const sharesMasks =
    above.masks.length === below.masks.length && above.masks.every((mask) => below.masks.includes(mask))
  if (layer !== below.scope.node.attribs['data-layer'] || !sharesMasks) return undefined
  if (STYLE.some((key) => text[key] !== line[key])) return undefined

  const offset = applyToPoint(rotateDEG(-(text.rotation ?? 0)), { x: line.x - text.x, y: line.y - text.y })
  const step = offset.y / text.lines.length / text.fontSize
  // Editors round each line's position, to as much as a whole pixel.
  const slack = Math.max(0.02 * text.fontSize, Math.min(1.01, 0.1 * text.fontSize))
  const isEven =
    text.lines.length === 1 || Math.abs(step - text.lineHeight) * text.lines.length * text.fontSize <= 1.5 * slack
  const isParagraph = layer === undefined ? step > TIGHTEST - 1e-3 && step < LOOSEST + 1e-3 : step > 0
  return Math.abs(offset.x) <= slack / 2 && isEven && isParagraph ? step : undefined
}
