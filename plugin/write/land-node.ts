import { compose, inverse, rotateDEG, translate, type Matrix } from 'transformation-matrix'
import { ANCHOR_SHARE } from '../../model/markup/bounds-of'
import type { Element } from '../../model/markup/design'
import { anchorOf } from '../read/read-text'
import { measureRows, segmentsOf } from '../read/set-text'

/** From an element's own coordinates to the design's. Their origin is a box's corner, or a text's anchor. */
export function elementMatrix(element: Element): Matrix {
  const [pivotX, pivotY] = element.kind === 'text' ? [0, 0] : [element.width / 2, element.height / 2]
  return compose(translate(element.x, element.y), rotateDEG(element.rotation ?? 0, pivotX, pivotY))
}

/** From a text's anchor on its first baseline to the node's own coordinates, as Figma has set it. */
export async function anchorMatrix(node: TextNode): Promise<Matrix> {
  const [first] = await measureRows(node, segmentsOf(node))
  return translate(node.width * ANCHOR_SHARE[anchorOf(node)], first?.baseline ?? 0)
}

/** From a new node's coordinates to the design's. */
export async function landingMatrix(node: SceneNode, element: Element): Promise<Matrix> {
  return node.type === 'TEXT'
    ? compose(elementMatrix(element), inverse(await anchorMatrix(node)))
    : elementMatrix(element)
}

/** Figma refuses a side below 0.01, and any height for a line. */
export function resizeNode(node: SceneNode, width: number, height: number) {
  if ('resize' in node) node.resize(Math.max(width, 0.01), node.type === 'LINE' ? 0 : Math.max(height, 0.01))
}
