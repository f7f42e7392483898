import { applyToPoint, type Matrix } from 'transformation-matrix'
import { canvasOf, centerX, centerY, grow } from '../../model/markup/box'
import type { Box, ShapeElement } from '../../model/markup/design'
import { isRigid, rotationOf } from '../node/matrix'
import type { FrameLike } from '../node/tree'
import { readPaint, visiblePaints } from './read-paint'
import { round } from './reading'

const STROKE_OFFSET = { INSIDE: -0.5, CENTER: 0, OUTSIDE: 0.5 }

export interface Shape {
  element: ShapeElement
  /** False where a corner or the stroke has no equal in markup and was simplified. */
  isExact: boolean
}

/** A shape or a frame's own fill and stroke as an element, or undefined if markup has no such fill. */
export function readShape(node: RectangleNode | EllipseNode | FrameLike, matrix: Matrix): Shape | undefined {
  const fill = readPaint(visiblePaints(node.fills))
  if (!fill || (fill.paint && typeof fill.paint === 'object' && !isRigid(matrix))) return undefined
  const isEllipse = node.type === 'ELLIPSE'
  if (isEllipse && !isWhole(node.arcData)) return undefined

  const strokes = visiblePaints(node.strokes)
  const stroke = strokes.length ? readStroke(node, strokes) : undefined
  const offset = stroke ? stroke.width * STROKE_OFFSET[node.strokeAlign] : 0
  const box = grow(canvasOf(node), offset)
  const corners = isEllipse ? 0 : node.cornerRadius
  const corner = typeof corners === 'number' ? corners : 0
  const radius = corner && Math.max(0, Math.min(corner + offset, box.width / 2, box.height / 2))

  const element: ShapeElement = {
    kind: isEllipse ? 'ellipse' : 'rect',
    id: node.id,
    ...placeBox(matrix, box),
    fill: fill.paint,
    opacity: fill.paint || !stroke ? fill.opacity : stroke.opacity,
    radius: round(radius) || undefined,
    stroke: stroke && { color: stroke.color, width: round(stroke.width) },
  }
  const strokeIsExact = stroke ? stroke.opacity === element.opacity : !strokes.length
  const isSquare = Math.abs(matrix.a * matrix.c + matrix.b * matrix.d) < 1e-3
  return { element, isExact: strokeIsExact && corner === corners && isSquare && box.width > 0 && box.height > 0 }
}

/** A plain line as the thin rectangle that it paints, which lies above its path. */
export function readLine(node: LineNode, matrix: Matrix): Shape | undefined {
  const stroke = readStroke(node, visiblePaints(node.strokes))
  if (!stroke || node.strokeCap !== 'NONE') return undefined
  const box = placeBox(matrix, { x: 0, y: -stroke.width, width: node.width, height: stroke.width })
  return { element: { kind: 'rect', id: node.id, ...box, fill: stroke.color, opacity: stroke.opacity }, isExact: true }
}

/** A box under a matrix, as a box of the markup: upright, and then turned about its centre. */
export function placeBox(matrix: Matrix, box: Box): Box & { rotation?: number } {
  const center = applyToPoint(matrix, { x: centerX(box), y: centerY(box) })
  const rotation = round(rotationOf(matrix))
  return {
    x: round(center.x - box.width / 2),
    y: round(center.y - box.height / 2),
    width: round(box.width),
    height: round(box.height),
    // A mirrored box only seems to be upside down.
    rotation: (isRigid(matrix) ? rotation : rotation % 180) || undefined,
  }
}

function readStroke(node: MinimalStrokesMixin, strokes: Paint[]) {
  const { paint, opacity = 1 } = readPaint(strokes) ?? {}
  const width = node.strokeWeight
  const isPlain = typeof paint === 'string' && typeof width === 'number' && width > 0 && !node.dashPattern.length
  return isPlain ? { color: paint, width, opacity } : undefined
}

const isWhole = ({ startingAngle, endingAngle, innerRadius }: ArcData) =>
  !innerRadius && Math.abs(endingAngle - startingAngle) > 2 * Math.PI - 1e-3
