import type { Matrix } from 'transformation-matrix'
import type { Element, ShapeElement } from '../../model/markup/design'
import { adopt } from '../node/tree'
import type { Reading } from '../read/reading'
import { createPicture } from './create-picture'
import { createText } from './create-text'
import { landingMatrix, resizeNode } from './land-node'
import { matchRadius } from './match-styles'
import { setFill, setStroke } from './paint-node'

export interface Made {
  node: SceneNode
  /** From the node's coordinates to the design's. */
  matrix: Matrix
}

/** Makes an element's node inside `parent`, and says where it belongs. */
export async function createLayer(reading: Reading, parent: ChildrenMixin, element: Element): Promise<Made> {
  let made: Made
  if (element.kind === 'image') made = await createPicture(reading, parent, element)
  else {
    const node = await (element.kind === 'text'
      ? createText(reading, parent, element)
      : createShape(reading, parent, element))
    made = { node, matrix: await landingMatrix(node, element) }
  }
  if (element.opacity !== undefined) (made.node as RectangleNode).opacity *= element.opacity
  return made
}

async function createShape(reading: Reading, parent: ChildrenMixin, shape: ShapeElement): Promise<SceneNode> {
  const node = adopt(parent, shape.kind === 'rect' ? figma.createRectangle() : figma.createEllipse())
  node.name = nameOf(reading, shape)
  resizeNode(node, shape.width, shape.height)
  await setFill(reading, node, shape.fill)
  if (shape.stroke) await setStroke(reading, node, shape.stroke)
  if (node.type === 'RECTANGLE' && shape.radius) {
    node.cornerRadius = shape.radius
    await matchRadius(reading, node, shape.radius)
  }
  return node
}

function nameOf(canvas: Reading, { kind, width, height, fill, radius = 0 }: ShapeElement): string {
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)]
  if (kind === 'ellipse') return longer - shorter < 1 ? 'Circle' : 'Ellipse'
  if (!fill) return 'Outline'
  if (width >= canvas.width && height >= canvas.height) return 'Background'
  if (longer > 8 * shorter && shorter < 0.015 * Math.max(canvas.width, canvas.height)) return 'Rule'
  if (2 * radius >= shorter - 1) return 'Pill'
  return width * height > 0.1 * canvas.width * canvas.height ? 'Panel' : 'Rectangle'
}
