import { compose, inverse, scale, type Matrix } from 'transformation-matrix'
import type { ImageElement } from '../../model/markup/design'
import { writeTag } from '../node/tags'
import { adopt } from '../node/tree'
import type { Layer, Reading } from '../read/reading'
import { copyNode } from './copy-node'
import { elementMatrix, resizeNode } from './land-node'

const DATA_URI = /^data:image\/(png|jpeg|gif|svg\+xml)(;[^,]*)?,/
const PLACEHOLDER: SolidPaint = { type: 'SOLID', color: { r: 0.6, g: 0.63, b: 0.65 }, opacity: 0.35 }

export const isBitmap = (href = '') => /^data:image\/(png|jpeg|gif)/.test(href)

export const sourceOf = ({ layers }: Reading, href: string) =>
  layers.find(({ element }) => element.kind === 'image' && element.href === href)

/** A bitmap becomes an image fill, an SVG vector layers, and one of the frame's own pictures a copy of its layer. */
export async function createPicture(reading: Reading, parent: ChildrenMixin, image: ImageElement) {
  const { href, caption, credit } = image
  const made = href?.startsWith('asset:')
    ? await copyPicture(reading, parent, image)
    : {
        node: href && !isBitmap(href) ? importSvg(parent, image) : fillRectangle(parent, image),
        matrix: elementMatrix(image),
      }
  if (caption) made.node.name = caption[0]!.toUpperCase() + caption.slice(1)
  if (credit) writeTag(made.node, 'credit', credit)
  return made
}

/** Stretched to the box, as in markup. */
export function toImagePaint(href: string): ImagePaint {
  const { hash } = figma.createImage(figma.base64Decode(href.slice(href.indexOf(',') + 1)))
  const imageTransform: Transform = [
    [1, 0, 0],
    [0, 1, 0],
  ]
  return { type: 'IMAGE', imageHash: hash, scaleMode: 'CROP', imageTransform }
}

/**
 * The size and matrix that make a layer's picture fill another box. The node's own box may be turned, or be smaller than
 * the picture by a shadow or a stroke.
 */
export function refit({ node, element, matrix }: Layer, to: ImageElement) {
  const from = element as ImageElement
  const stretch = scale(to.width / from.width, to.height / from.height)
  const { a, b, c, d, e, f } = compose(elementMatrix(to), stretch, inverse(elementMatrix(from)), matrix)
  const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)]
  const handedness = Math.sign(a * d - b * c)
  const [cos, sin] = [a / across, b / across]
  const fitted: Matrix = { a: cos, b: sin, c: -sin * handedness, d: cos * handedness, e, f }
  return { width: node.width * across, height: node.height * down, matrix: fitted }
}

/** Scales strokes, corners and effects too, which a plain resize leaves as they are. */
export function scaleNode(node: SceneNode, width: number, height: number) {
  const factor = Math.min(width / (node.width || width), height / (node.height || height))
  const keepsShape = Math.abs(width * node.height - height * node.width) < 0.02 * width * node.height
  if (keepsShape && Math.abs(factor - 1) > 1e-4 && factor >= 0.01 && 'rescale' in node) node.rescale(factor)
  if (Math.hypot(node.width - width, node.height - height) > 0.01) resizeNode(node, width, height)
}

function fillRectangle(parent: ChildrenMixin, { href, width, height }: ImageElement): SceneNode {
  const node = adopt(parent, figma.createRectangle())
  node.name = 'Image'
  node.fills = [href ? toImagePaint(href) : PLACEHOLDER]
  resizeNode(node, width, height)
  return node
}

function importSvg(parent: ChildrenMixin, { href = '', width, height }: ImageElement): SceneNode {
  const header = DATA_URI.exec(href)?.[0]
  if (!header) throw new Error('A picture must be a PNG, JPEG, GIF or SVG.')
  const body = href.slice(header.length)
  const toEscape = (byte: number) => `%${(0x100 + byte).toString(16).slice(1)}`
  const escaped = header.endsWith(';base64,') ? Array.from(figma.base64Decode(body), toEscape).join('') : body
  const node = adopt(parent, figma.createNodeFromSvg(decodeURIComponent(escaped)))
  node.name = 'Illustration'
  node.fills = []
  node.rescale(Math.max(0.01, Math.min(width / node.width, height / node.height)))
  resizeNode(node, width, height)
  return node
}

async function copyPicture(reading: Reading, parent: ChildrenMixin, image: ImageElement) {
  const source = sourceOf(reading, image.href!)
  if (!source) throw new Error('The picture that this one repeats is no longer in the frame.')
  if (source.isOwnFill) {
    const node = fillRectangle(parent, { ...image, href: undefined }) as RectangleNode
    node.fills = (source.node as FrameNode).fills
    return { node, matrix: elementMatrix(image) }
  }
  const node = await copyNode(parent, source.node)
  const { width, height, matrix } = refit(source, image)
  scaleNode(node, width, height)
  return { node, matrix }
}
