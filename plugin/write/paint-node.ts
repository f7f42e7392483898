import type { Paint as MarkupPaint, ShapeElement } from '../../model/markup/design'
import { breathe } from '../breathe'
import { last } from '../lists'
import { visiblePaints } from '../read/read-paint'
import type { Reading } from '../read/reading'
import { matchPaint, type StyledPaints } from './match-styles'

/** A translucent paint stays so when its colour changes, which rules out a style. */
export function keepingOpacity(next: StyledPaints, former: readonly Paint[] | symbol): StyledPaints {
  const opacity = last(visiblePaints(former))?.opacity ?? 1
  return opacity < 1 ? { paints: next.paints.map((paint) => ({ ...paint, opacity })) } : next
}

export async function setFill(reading: Reading, node: SceneNode & MinimalFillsMixin, fill: MarkupPaint | null) {
  await breathe()
  const { paints, styleId } = keepingOpacity(
    matchPaint(reading, fill, node.type === 'TEXT' ? 'text' : 'fill'),
    node.fills,
  )
  if (styleId) await node.setFillStyleIdAsync(styleId)
  else node.fills = paints
}

export async function setStroke(reading: Reading, node: MinimalStrokesMixin, stroke: ShapeElement['stroke']) {
  await breathe()
  if (stroke && !node.strokes.length && (node as SceneNode).type !== 'LINE') node.strokeAlign = 'CENTER'
  const { paints, styleId } = keepingOpacity(matchPaint(reading, stroke?.color ?? null, 'stroke'), node.strokes)
  if (styleId) await node.setStrokeStyleIdAsync(styleId)
  else node.strokes = paints
  if (stroke) node.strokeWeight = stroke.width
}
