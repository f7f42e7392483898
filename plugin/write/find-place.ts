import { bottom, canvasOf, centerX, centerY, grow, overlapArea, right, shareInside } from '../../model/markup/box'
import type { Box, Element } from '../../model/markup/design'
import { last } from '../lists'
import { boundsAfter, matrixIn } from '../node/matrix'
import { indexOf, isInFlow, lineageOf, type FrameLike } from '../node/tree'
import type { Container, Layer, Reading } from '../read/reading'

/** How much of a new layer must lie in a frame or group for it to go in. */
const HELD = 0.9

export interface Place {
  container: Container
  /** The container's child directly beneath the new layer. */
  beneath?: SceneNode
  joinsFlow: boolean
  /** Whether no layer of the frame covers it. */
  isOnTop: boolean
}

/**
 * Chooses the parent of a new layer that has `position` of the frame's layers beneath it. Only layers that it overlaps
 * must keep their side of it, which leaves it free to join the card or list that it lies in. `layers` has gaps where
 * layers are about to be removed.
 */
export function findPlace(
  root: Container,
  layers: (Layer | undefined)[],
  position: number,
  element: Element,
  box: Box,
): Place {
  const overlaps = (layer?: Layer) => layer !== undefined && overlapArea(layer.box, box) > 0
  let floor = position - 1
  while (floor >= 0 && !overlaps(layers[floor])) floor--
  let ceiling = position
  while (ceiling < layers.length && !overlaps(layers[ceiling])) ceiling++

  /** A backdrop, a badge on a photo and anything turned or off to one side lie outside the flow. */
  function joinsFlow(container: Container): boolean {
    if (container.layoutMode === 'NONE' || element.rotation) return false
    const flow = layers
      .slice(container.start, container.end)
      .filter((layer): layer is Layer => layer !== undefined && layer.node !== container.node)
    const isBackdrop = (layer: Layer) => element.kind !== 'text' && shareInside(layer.box, box) > HELD
    const isGround = (layer: Layer) => layer.element.kind !== 'text' && shareInside(box, layer.box) > 0.6
    const layered = flow.filter((layer) => isBackdrop(layer) || isGround(layer))
    if (layered.some((layer) => isInFlow(childOf(container, layer)!) && !isTwin(layer.box, box))) return false
    if (container.layoutMode === 'GRID' || !flow.length || (container.node as FrameLike).layoutWrap === 'WRAP')
      return true
    return flow.some((layer) => sharesTrack(container.layoutMode, layer.box, box))
  }

  function descend(container: Container): Container | undefined {
    for (const inner of container.inner.slice().reverse()) {
      if (container.layoutMode !== 'NONE' && isTwin(inner.box, box)) continue
      const hasOwnFill = layers[inner.start]?.node === inner.node
      const keepsOrder = floor < inner.end && ceiling >= inner.start + Number(hasOwnFill)
      const liesBetween = floor >= inner.start && ceiling < inner.end
      const isNear = keepsOrder && (shareInside(box, inner.box) >= HELD || (!hasOwnFill && continuesFlow(inner, box)))
      if (!isNear && !(liesBetween && inner.node.type === 'GROUP')) continue
      const deeper = descend(inner)
      if (deeper) return deeper
      const isHeld = shareInside(box, inner.box) >= HELD && floor >= inner.start
      if (inner.isOpen && (isHeld || liesBetween || joinsFlow(inner))) return inner
    }
    return undefined
  }

  const container = descend(root) ?? root
  const below = layers.slice(container.start, Math.max(container.start, Math.min(position, container.end)))
  const nearest = last(below.filter((layer) => layer))
  return {
    container,
    beneath: nearest && childOf(container, nearest),
    joinsFlow: joinsFlow(container),
    isOnTop: ceiling === layers.length,
  }
}

/** A mask hides whatever lies above it and outside it, so a new layer that it would cut goes beneath it. */
export function avoidMasks({ frame, root, looseMasks: [mask] }: Reading, place: Place, box: Box): Place {
  if (!mask) return place
  const isHeld = shareInside(box, boundsAfter(matrixIn(frame, mask), canvasOf(mask))) >= HELD
  const child = lineageOf(place.beneath ?? place.container.node).find(({ parent }) => parent === frame)
  const isAbove = child !== undefined && indexOf(frame, child) > indexOf(frame, mask)
  if (isHeld || !isAbove) return { ...place, isOnTop: false }
  return { container: root, beneath: frame.children[indexOf(frame, mask) - 1], joinsFlow: false, isOnTop: false }
}

/** The container's child that holds a layer; none for its own fill. */
function childOf(container: Container, layer: Layer): SceneNode | undefined {
  const lineage = lineageOf(layer.node)
  return lineage[lineage.indexOf(container.node) - 1]
}

/** One more item of a full list is proposed on top of its like. */
const isTwin = (a: Box, b: Box) =>
  Math.abs(a.width - b.width) < 0.1 * a.width && Math.abs(a.height - b.height) < 0.1 * a.height

const sharesTrack = (mode: Container['layoutMode'], a: Box, b: Box) =>
  mode === 'VERTICAL' ? a.x < right(b) && b.x < right(a) : a.y < bottom(b) && b.y < bottom(a)

/** A list that hugs its items has no room for the next, which is proposed just past one of its ends. */
function continuesFlow({ node, layoutMode, box: own }: Container, box: Box): boolean {
  if (layoutMode !== 'VERTICAL' && layoutMode !== 'HORIZONTAL') return false
  const isVertical = layoutMode === 'VERTICAL'
  const length = isVertical ? box.height : box.width
  const center = { x: centerX(box), y: centerY(box), width: 1, height: 1 }
  const within = (reach: number) => overlapArea(center, isVertical ? grow(own, 0, reach) : grow(own, reach, 0)) > 0
  const { primaryAxisSizingMode, itemSpacing } = node as FrameLike
  return within(primaryAxisSizingMode === 'AUTO' ? length + 1.5 * Math.max(0, itemSpacing) : 0)
}
