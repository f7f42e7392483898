import { compose, inverse, type Matrix } from 'transformation-matrix'
import { boundsOf } from '../../model/markup/bounds-of'
import { canvasOf, grow, overlapArea, shareInside } from '../../model/markup/box'
import type { Box, Element, ImageElement } from '../../model/markup/design'
import { breathe } from '../breathe'
import { readKept } from '../alternatives/kept-tag'
import { boundsAfter, isRigid, pageMatrixOf } from '../node/matrix'
import { readTag } from '../node/tags'
import { isFrameLike, lineageOf, type DesignFrame, type FrameLike } from '../node/tree'
import { captionOf } from './caption-of'
import { blendsNormally, hasEffects, visiblePaints } from './read-paint'
import { placeBox, readLine, readShape } from './read-shape'
import { round, type Container, type Layer } from './reading'

/** What a node inherits from those around it. */
export interface Surroundings {
  container: Container
  opacity: number
  locked: boolean
  sealed: boolean
  /** What the frames inside the design leave visible, in its coordinates. */
  clip?: Box
  unit?: SceneNode
}

/** A text whose lines are not yet known. It holds the place of its elements among the layers. */
export interface PendingText {
  node: TextNode
  matrix: Matrix
  around: Surroundings
}

export type Walked = Awaited<ReturnType<typeof walkFrame>>

/** Visits a frame's visible nodes, bottom first, and decides for each whether it is a shape, a text or a picture. */
export async function walkFrame(frame: DesignFrame, isStale: () => boolean) {
  const fromPage = inverse(pageMatrixOf(frame))
  const canvas = canvasOf(frame)
  const items: (Layer | PendingText)[] = []
  const kept: SceneNode[] = []
  const nodeIds = new Set([frame.id])
  const blended: string[] = []
  const looseMasks: SceneNode[] = []

  async function visit(node: SceneNode, outer: Surroundings) {
    await breathe()
    if (isStale()) throw new Error('The frame changed while it was being read.')
    nodeIds.add(node.id)
    const tag = readKept(node)
    if (tag) kept.push(node)
    if (!node.visible || !('opacity' in node) || !node.opacity) return
    if ('isMask' in node && node.isMask) return void looseMasks.push(node)
    if (!blendsNormally(node)) blended.push(node.name)

    const { type } = node
    const matrix = compose(fromPage, pageMatrixOf(node))
    const box = boundsAfter(matrix, canvasOf(node))
    const isUnit = type === 'INSTANCE' || (tag && !tag.layer)
    const around = { ...outer, locked: outer.locked || node.locked, unit: outer.unit ?? (isUnit ? node : undefined) }
    const inside = { ...around, opacity: around.opacity * node.opacity }
    if (type === 'GROUP' || isFrameLike(node)) return visitContainer(node as GroupNode, matrix, around, inside)
    if (!overlapArea(grow(box, 1), outer.clip ?? canvas)) return

    if (node.type === 'TEXT' && isRigid(matrix)) return void items.push({ node, matrix, around: inside })
    const isCut = outer.clip && shareInside(box, outer.clip) < 0.99 && box.width * box.height > 0
    const shape =
      node.type === 'RECTANGLE' || node.type === 'ELLIPSE'
        ? readShape(node, matrix)
        : node.type === 'LINE' && readLine(node, matrix)
    if (!shape || !shape.isExact || isCut || hasEffects(node)) return addPicture(node, matrix, around, !isCut)
    if (shape.element.fill || shape.element.stroke) items.push(toLayer(shape.element, node, matrix, inside))
  }

  async function visitContainer(
    node: GroupNode | FrameLike,
    matrix: Matrix,
    around: Surroundings,
    inside: Surroundings,
  ) {
    const start = items.length
    if (node.children.some((child) => 'isMask' in child && child.isMask && child.visible)) {
      return addPicture(node, matrix, around)
    }
    const container = await readInside(node, matrix, inside)
    const inner = items.slice(start)
    const vectors = inner.filter((item) => 'element' in item && item.picture?.isVector).length
    const isArtwork = vectors > 0 && 2 * vectors >= inner.length && container.layoutMode === 'NONE'
    if (inner.every((item) => 'element' in item) && (isArtwork || hasEffects(node) || readTag(node, 'credit'))) {
      items.length = start
      addPicture(node, matrix, around, isFrameLike(node) && !around.clip)
    } else around.container.inner.push(container)
  }

  async function readInside(node: GroupNode | FrameLike, matrix: Matrix, around: Surroundings): Promise<Container> {
    const isRoot = node === frame
    const box = boundsAfter(matrix, canvasOf(node))
    const sealed = node.type === 'INSTANCE' || (around.sealed && node.type !== 'SLOT')
    const container: Container = {
      node,
      parent: isRoot ? undefined : around.container,
      inner: [],
      box,
      start: items.length,
      end: items.length,
      layoutMode: isFrameLike(node) ? node.layoutMode : 'NONE',
      isOpen: !sealed && !around.locked && (isRoot || (around.opacity === 1 && around.unit?.id !== node.id)),
    }
    const inside = { ...around, container, sealed }
    if (isFrameLike(node)) {
      if (overlapArea(box, around.clip ?? canvas)) addOwnFill(node, matrix, inside)
      if (node.clipsContent && !isRoot) inside.clip = intersect(box, around.clip ?? box)
    }
    const isReversed = container.layoutMode !== 'NONE' && (node as FrameLike).itemReverseZIndex
    for (const child of isReversed ? node.children.slice().reverse() : node.children) await visit(child, inside)
    container.end = items.length
    return container
  }

  function addOwnFill(node: FrameLike, matrix: Matrix, around: Surroundings) {
    const shape = readShape(node, matrix)?.element
    if (shape && !shape.fill && !shape.stroke) return
    const element = shape ?? { kind: 'image', id: node.id, ...placeBox(matrix, canvasOf(node)) }
    const picture = shape ? undefined : ({ extent: 'fills', isVector: false } as const)
    items.push({ ...toLayer(element, node, matrix, around), isOwnFill: true, picture })
  }

  /** Figma exports a layer as it lies on the page, so its picture is upright there, whatever the frame's angle. */
  function addPicture(node: SceneNode, matrix: Matrix, around: Surroundings, mayUseBox = false) {
    const painted = 'absoluteRenderBounds' in node ? node.absoluteRenderBounds : null
    if (!painted || !painted.width || !painted.height) return
    const own = node.absoluteBoundingBox!
    // Its own box also holds what bleeds off the frame, which a move may bring into view.
    const extent = mayUseBox && shareInside(painted, own) > 0.999 ? 'box' : 'painted'
    const element: ImageElement = {
      kind: 'image',
      id: node.id,
      ...placeBox(fromPage, extent === 'box' ? own : painted),
      caption: captionOf(node.name),
      credit: readTag(node, 'credit') || undefined,
    }
    const isVector = node.type !== 'RECTANGLE' && !('fills' in node && visiblePaints(node.fills).some(isImage))
    items.push({ ...toLayer(element, node, matrix, around), picture: { extent, isVector } })
  }

  const locked = lineageOf(frame).some((node) => node.locked)
  const around = { opacity: frame.opacity, locked, sealed: false } as Surroundings
  const root = await readInside(frame, compose(fromPage, pageMatrixOf(frame)), around)
  return { root, items, kept, nodeIds, blended, looseMasks }
}

export function toLayer(element: Element, node: SceneNode, matrix: Matrix, around: Surroundings): Layer {
  const opacity = round((element.opacity ?? 1) * around.opacity)
  element.opacity = opacity < 1 ? opacity : undefined
  element.locked = around.locked || undefined
  return { element, node, matrix, box: boundsOf(element), container: around.container, unit: around.unit }
}

const isImage = (paint: Paint) => paint.type === 'IMAGE'

function intersect(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y }
}
