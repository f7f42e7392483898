import { applyToPoints, compose, inverse, type Matrix } from 'transformation-matrix'
import { bottom, right, union } from '../../model/markup/box'
import type { Box } from '../../model/markup/design'
import { lineageOf } from './tree'

export const toMatrix = ([[a, c, e], [b, d, f]]: Transform): Matrix => ({ a, b, c, d, e, f })

export const toTransform = ({ a, b, c, d, e, f }: Matrix): Transform => [
  [a, c, e],
  [b, d, f],
]

/** From the node's own coordinates to the page's. */
export const pageMatrixOf = (node: SceneNode) => toMatrix(node.absoluteTransform)

/** From the node's own coordinates to those of `other`. */
export const matrixIn = (other: SceneNode, node: SceneNode) => compose(inverse(pageMatrixOf(other)), pageMatrixOf(node))

/** Degrees clockwise, as in SVG. */
export const rotationOf = ({ a, b }: Matrix) => (Math.atan2(b, a) * 180) / Math.PI

/** Whether it only turns and moves, with no flip or skew. */
export const isRigid = ({ a, b, c, d }: Matrix) => Math.abs(a - d) + Math.abs(b + c) < 1e-3

export function boundsAfter(matrix: Matrix, box: Box): Box {
  const corners = applyToPoints(matrix, [
    { x: box.x, y: box.y },
    { x: right(box), y: box.y },
    { x: box.x, y: bottom(box) },
    { x: right(box), y: bottom(box) },
  ])
  return union(corners.map(({ x, y }) => ({ x, y, width: 0, height: 0 })))
}

/** A node's `relativeTransform` is measured from its nearest ancestor that is not a group. */
export function setPageMatrix(node: SceneNode, matrix: Matrix) {
  const container = lineageOf(node.parent).find(({ type }) => type !== 'GROUP' && type !== 'BOOLEAN_OPERATION')
  node.relativeTransform = toTransform(container ? compose(inverse(pageMatrixOf(container)), matrix) : matrix)
}
