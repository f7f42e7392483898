import { compose, rotate, translate } from 'transformation-matrix'
import type { Box, Paint, ShapeElement } from '../design'
import { determinant, isSkewed, localBoxOf, meanScale, outlineOf, placeBox, rectangleIn } from './geometry'
import { mainColorOf, readPaint } from './read-paint'
import type { Scope } from './scope'

export const BOX_TAGS = new Set(['rect', 'ellipse', 'circle', 'image'])

/** The rectangle or ellipse that a tag draws. Undefined if it is something richer, and null if it draws nothing. */
export function readShape(scope: Scope): ShapeElement | null | undefined {
  const { name } = scope.node
  if (name === 'line') return readLine(scope)
  const box = BOX_TAGS.has(name) ? localBoxOf(scope) : name === 'polyline' ? undefined : rectangleIn(outlineOf(scope))
  const server = scope.context.referencedBy(scope.style.fill)?.name ?? 'linearGradient'
  if (!box || server !== 'linearGradient' || isSkewed(scope.matrix)) return undefined

  const fill = readPaint(scope, 'fill', box)
  const stroke = readStroke(scope, box)
  const isLayer = 'data-layer' in scope.node.attribs
  if (box.width < 0 || box.height < 0 || (!isLayer && (!(fill || stroke) || box.width * box.height === 0))) return null
  const scale = meanScale(scope.matrix)
  const isRound = name === 'ellipse' || name === 'circle'
  return {
    kind: isRound ? 'ellipse' : 'rect',
    id: '',
    ...placeBox(box, scope.matrix),
    fill: fill && unmirror(fill.paint, scope),
    radius: isRound ? undefined : Math.max(0, scope.length('rx') ?? scope.length('ry') ?? 0) * scale,
    stroke: stroke && { color: stroke.color, width: stroke.width * scale },
    opacity: scope.opacity * ((fill ?? stroke)?.alpha ?? 1),
  }
}

export function readStroke(scope: Scope, box: Box) {
  const stroke = readPaint(scope, 'stroke', box)
  const width = stroke && (scope.length('stroke-width', scope.style['stroke-width']) ?? 1)
  return stroke && width! > 0 ? { color: mainColorOf(stroke.paint), alpha: stroke.alpha, width: width! } : undefined
}

/** A line is a thin rectangle. */
function readLine(scope: Scope): ShapeElement | null {
  const [x1, y1, x2, y2] = ['x1', 'y1', 'x2', 'y2'].map((end) => scope.length(end) ?? 0) as [
    number,
    number,
    number,
    number,
  ]
  const length = Math.hypot(x2 - x1, y2 - y1)
  const stroke = readStroke(scope, { x: x1, y: y1, width: 1, height: 1 })
  if (!stroke || length === 0) return null
  const isUpright = Math.abs(y2 - y1) > Math.abs(x2 - x1)
  const [width, height] = isUpright ? [stroke.width, length] : [length, stroke.width]
  const tilt = isUpright ? -Math.atan((x2 - x1) / (y2 - y1)) : Math.atan((y2 - y1) / (x2 - x1))
  const matrix = compose(scope.matrix, translate((x1 + x2) / 2, (y1 + y2) / 2), rotate(tilt))
  const box = placeBox({ x: -width / 2, y: -height / 2, width, height }, matrix)
  return { kind: 'rect', id: '', ...box, fill: stroke.color, opacity: scope.opacity * stroke.alpha }
}

/** An element cannot be mirrored, so its gradient is. Mirroring twice changes nothing. */
export function unmirror(paint: Paint, { matrix }: Scope): Paint {
  if (typeof paint === 'string' || determinant(matrix) >= 0) return paint
  return { ...paint, angle: ((matrix.a < 0 ? 540 : 360) - paint.angle) % 360 }
}
