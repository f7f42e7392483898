import { applyToPoint, type Matrix } from 'transformation-matrix'
import { ANCHOR_SHARE } from '../../model/markup/bounds-of'
import type { Anchor, TextElement } from '../../model/markup/design'
import { last } from '../lists'
import { rotationOf } from '../node/matrix'
import { mainColor, visiblePaints } from './read-paint'
import { round } from './reading'
import { lineHeightOf, spacingOf } from './set-text'
import type { TextPart } from './split-text'

export const isItalic = ({ style }: FontName) => /italic|oblique/i.test(style)

export const anchorOf = (node: TextNode): Anchor =>
  (({ LEFT: 'start', JUSTIFIED: 'start', CENTER: 'middle', RIGHT: 'end' }) as const)[node.textAlignHorizontal]

/** One part of a text node as an element. `index` counts the node's parts. */
export function readText(node: TextNode, matrix: Matrix, part: TextPart, index: number): TextElement {
  const { lines, segment, firstBaseline, lastBaseline } = part
  const { fontSize, fontName, fontWeight } = segment
  const anchor = anchorOf(node)
  const { x, y } = applyToPoint(matrix, { x: node.width * ANCHOR_SHARE[anchor], y: firstBaseline })
  const paint = last(visiblePaints(segment.fills)) ?? last(visiblePaints(node.strokes))
  const pitch =
    lines.length > 1 ? (lastBaseline - firstBaseline) / (lines.length - 1) / fontSize : lineHeightOf(segment)
  const width = part.isWhole ? widthOf(node) : undefined
  return {
    kind: 'text',
    id: index ? `${node.id}#${index}` : node.id,
    lines,
    x: round(x),
    y: round(y),
    rotation: round(rotationOf(matrix)) || undefined,
    anchor,
    fontFamily: fontName.family,
    fontSize: round(fontSize),
    fontWeight,
    italic: isItalic(fontName),
    lineHeight: Math.round(pitch * 1e4) / 1e4,
    letterSpacing: round(spacingOf(segment)) || undefined,
    fill: paint ? mainColor(paint) : '#000000',
    opacity: paint ? (paint.opacity ?? 1) : 0,
    widthInEms: width ? round(width / fontSize) : undefined,
  }
}

/** The widest line, where the box or the ink shows it. */
function widthOf(node: TextNode): number | undefined {
  if (node.textAutoResize === 'WIDTH_AND_HEIGHT') return node.width
  const isUpright = Math.abs(node.absoluteTransform[0][1]) < 1e-3
  const ink = isUpright && !node.effects.length ? node.absoluteRenderBounds : null
  return ink && ink.width < node.width - 0.5 ? ink.width : undefined
}
