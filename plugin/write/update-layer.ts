import { compose, inverse, translate } from 'transformation-matrix'
import type { Element, ImageElement, ShapeElement } from '../../model/markup/design'
import { isSame } from '../lists'
import { setPageMatrix } from '../node/matrix'
import { writeTag } from '../node/tags'
import { isInFlow, isSealed } from '../node/tree'
import type { Layer, Reading } from '../read/reading'
import { changedFields, type FieldName } from './changed-fields'
import { refit, scaleNode, toImagePaint } from './create-picture'
import { elementMatrix, resizeNode } from './land-node'
import { setFill, setStroke } from './paint-node'
import type { Target } from './target'
import { updateText } from './update-text'

const PLACE: FieldName[] = ['x', 'y', 'rotation']
const SIZE: FieldName[] = ['width', 'height']

/** The fields of a layer that something else decides, and what does. */
export function fixedFields({ frame }: Reading, node: SceneNode): { fields: FieldName[]; reason?: string } {
  if (node.id === frame.id) return { fields: [...PLACE, ...SIZE], reason: 'A background fills its frame' }
  if (isSealed(node.parent)) return { fields: [...PLACE, ...SIZE], reason: `Its component places “${node.name}”` }
  return isInFlow(node) ? { fields: PLACE, reason: `Auto layout places “${node.name}”` } : { fields: [] }
}

/** Writes to `node`, in place, what differs between a layer's element and `to`. */
export async function updateLayer(target: Target, layer: Layer, node: SceneNode, to: Element, fixed: FieldName[]) {
  const from = layer.element
  const fields = changedFields(from, to).filter((field) => !fixed.includes(field))
  const has = (...names: FieldName[]) => names.some((name) => fields.includes(name))
  const canMove = !fixed.includes('x')

  if (to.kind === 'text') await updateText(target, layer, node as TextNode, to, canMove)
  else {
    if (to.kind === 'image') updatePicture(node as RectangleNode, to, has)
    else await updateShape(target.reading, node as RectangleNode | LineNode, from as ShapeElement, to, has)
    if (has(...PLACE, ...SIZE)) {
      const { width, height, matrix } = to.kind === 'image' ? refit(layer, to) : reshape(layer, to)
      if (has(...SIZE)) (to.kind === 'image' && !layer.isOwnFill ? scaleNode : resizeNode)(node, width, height)
      if (canMove) setPageMatrix(node, compose(target.toPage, matrix))
    }
  }
  if (has('opacity')) fade(node as RectangleNode, layer, (to.opacity ?? 1) / (from.opacity || 1))
}

type Has = (...names: FieldName[]) => boolean

function updatePicture(node: RectangleNode, { href, caption, credit = '' }: ImageElement, has: Has) {
  if (has('href') && href) node.fills = [toImagePaint(href)]
  if (has('caption') && caption) node.name = caption
  if (has('credit')) writeTag(node, 'credit', credit)
}

async function updateShape(
  reading: Reading,
  node: RectangleNode | LineNode,
  from: ShapeElement,
  to: ShapeElement,
  has: Has,
) {
  if (node.type === 'LINE') {
    const color = typeof to.fill === 'object' ? to.fill?.from : to.fill
    if (has('fill', 'height')) await setStroke(reading, node, color ? { color, width: to.height } : undefined)
    return
  }
  if (has('fill')) await setFill(reading, node, to.fill)
  if (has('stroke') && to.stroke && isSame(from.stroke?.color, to.stroke.color)) node.strokeWeight = to.stroke.width
  else if (has('stroke')) await setStroke(reading, node, to.stroke)
  if (has('radius') && to.kind === 'rect') node.cornerRadius = to.radius ?? 0
}

/** The node keeps its distance from the element's edges, which an inside or outside stroke sets apart from its own. */
function reshape({ node, element, matrix }: Layer, to: ShapeElement) {
  const from = element as ShapeElement
  const [wider, taller] = [to.width - from.width, to.height - from.height]
  const own = compose(inverse(elementMatrix(from)), matrix)
  // A mirrored node, or a line, has its origin on the far side, which moves as the box grows.
  const growth = translate(own.a < 0 ? wider : 0, own.d < 0 || node.type === 'LINE' ? taller : 0)
  return { width: node.width + wider, height: node.height + taller, matrix: compose(elementMatrix(to), growth, own) }
}

/** A frame's opacity would fade its children too, so its own fill fades alone. */
function fade(node: RectangleNode, layer: Layer, factor: number) {
  const opacity = node.opacity * factor
  if (!layer.isOwnFill) node.opacity = Math.min(1, opacity)
  const rest = layer.isOwnFill ? factor : opacity
  if ((layer.isOwnFill || opacity > 1.01) && 'fills' in node && typeof node.fills !== 'symbol') {
    node.fills = node.fills.map((paint) => ({ ...paint, opacity: Math.min(1, (paint.opacity ?? 1) * rest) }))
  }
}
