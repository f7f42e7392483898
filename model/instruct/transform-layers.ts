// Layers that move and scale as one, as a button's shape and label do.
import { boundsOf } from '../markup/bounds-of'
import { bottom, centerX, centerY, right, union } from '../markup/box'
import type { Box, Element } from '../markup/design'

export const boxOf = (layers: readonly Element[]): Box => union(layers.map(boundsOf))

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value))

const tidy = (value: number) => Math.round(value * 100) / 100
const shifted = (value: number, by: number) => (Math.abs(by) < 0.005 ? value : tidy(value + by))

export const moveBy = (layers: readonly Element[], dx: number, dy: number): Element[] =>
  layers.map((layer) => ({ ...layer, x: shifted(layer.x, dx), y: shifted(layer.y, dy) }))

export function moveTo(layers: readonly Element[], { x, y }: { x: number; y: number }): Element[] {
  const box = boxOf(layers)
  return moveBy(layers, x - box.x, y - box.y)
}

/** About the centre, except that a lone text keeps its anchor. Among stretched shapes, text keeps its size. */
export function scaleBy(layers: readonly Element[], across: number, down = across): Element[] {
  const box = boxOf(layers)
  const pivotX = layers.length === 1 && layers[0]!.kind === 'text' ? layers[0]!.x : centerX(box)
  const pivotY = centerY(box)
  return layers.map((layer): Element => {
    if (layer.kind === 'text' && across !== down) return layer
    const place = { x: tidy(pivotX + (layer.x - pivotX) * across), y: tidy(pivotY + (layer.y - pivotY) * down) }
    if (layer.kind === 'text') return { ...layer, ...place, fontSize: tidy(layer.fontSize * across) }
    return { ...layer, ...place, width: tidy(layer.width * across), height: tidy(layer.height * down) }
  })
}

/** Moves layers the least that brings them inside `room`, or centres them on it where they are too large. */
export function keepInside(layers: readonly Element[], room: Box): Element[] {
  const box = boxOf(layers)
  return moveTo(layers, {
    x: box.width > room.width ? centerX(room) - box.width / 2 : clamp(box.x, room.x, right(room) - box.width),
    y: box.height > room.height ? centerY(room) - box.height / 2 : clamp(box.y, room.y, bottom(room) - box.height),
  })
}
