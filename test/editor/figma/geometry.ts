import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { applyToPoints, compose, identity, type Matrix } from 'transformation-matrix'
import { bottom, canvasOf, grow, right, union } from '../../../model/markup/box'
import type { Box } from '../../../model/markup/design'
import type { Document } from './document'
import { isGroup, type NodeData } from './node-data'
import { setType } from './set-type'

export const toMatrix = ([[a, c, e], [b, d, f]]: F.Transform): Matrix => ({ a, b, c, d, e, f })
export const toTransform = ({ a, b, c, d, e, f }: Matrix): F.Transform => [
  [a, c, e],
  [b, d, f],
]

/** A node's `relativeTransform` skips groups. */
export function absoluteMatrix(document: Document, id: string): Matrix {
  const node = document.get(id)
  if (node.type === 'PAGE') return identity()
  const container = document.ancestors(id).find((ancestor) => !isGroup(ancestor))!
  return compose(absoluteMatrix(document, container.id), toMatrix(node.relativeTransform))
}

export function boundsAfter(matrix: Matrix, box: Box): Box {
  const corners = [box.x, right(box)].flatMap((x) => [box.y, bottom(box)].map((y) => ({ x, y })))
  return union(applyToPoints(matrix, corners).map((point) => ({ ...point, width: 0, height: 0 })))
}

export const absoluteBounds = (document: Document, id: string) =>
  boundsAfter(absoluteMatrix(document, id), canvasOf(document.get(id)))

/** All that a node may paint, cut by the frames that clip it. */
export function renderBounds(document: Document, id: string): Box | null {
  return document
    .ancestors(id)
    .filter((ancestor) => ancestor.clipsContent)
    .reduce((box, frame) => box && intersect(box, absoluteBounds(document, frame.id)), paintedBounds(document, id))
}

export function paintedBounds(document: Document, id: string): Box | null {
  const node = document.get(id)
  if (!node.visible) return null
  const own = boundsAfter(absoluteMatrix(document, id), grow(inkOf(node), strokeReach(node)))
  const inner = node.clipsContent ? [] : node.childIds.flatMap((childId) => paintedBounds(document, childId) ?? [])
  const body = union([own, ...inner])
  const cast = (node.effects ?? []).flatMap((effect) => {
    if (!effect.visible) return []
    if (effect.type === 'LAYER_BLUR') return grow(body, effect.radius)
    if (effect.type !== 'DROP_SHADOW') return []
    const moved = { ...body, x: body.x + effect.offset.x, y: body.y + effect.offset.y }
    return grow(moved, effect.radius + (effect.spread ?? 0))
  })
  return union([body, ...cast])
}

/** A text paints only as far across as its lines go, whatever the font's height. */
function inkOf(node: NodeData): Box {
  if (node.type !== 'TEXT' || node.textAutoResize === 'WIDTH_AND_HEIGHT') return canvasOf(node)
  const { lines } = setType(node, () => ({ ascent: 1, descent: 0 }))
  return union(lines.map(({ x, width }) => ({ x, y: 0, width, height: node.height })))
}

function strokeReach(node: NodeData): number {
  if (!node.strokes?.length) return 0
  // Caps, mitres and arrowheads reach further than the stroke itself.
  if (node.type === 'VECTOR' || node.type === 'STAR' || node.type === 'LINE') return 3 * node.strokeWeight
  return node.strokeWeight * { INSIDE: 0, CENTER: 0.5, OUTSIDE: 1 }[node.strokeAlign]
}

function intersect(a: Box, b: Box): Box | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const box = { x, y, width: Math.min(right(a), right(b)) - x, height: Math.min(bottom(a), bottom(b)) - y }
  return box.width > 0 && box.height > 0 ? box : null
}
