import type { Box } from './design'

export const right = (box: Box) => box.x + box.width
export const bottom = (box: Box) => box.y + box.height
export const centerX = (box: Box) => box.x + box.width / 2
export const centerY = (box: Box) => box.y + box.height / 2
export const area = (box: Box) => box.width * box.height

export function overlapArea(a: Box, b: Box): number {
  const width = Math.min(right(a), right(b)) - Math.max(a.x, b.x)
  const height = Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y)
  return width > 0 && height > 0 ? width * height : 0
}

export function intersectionOverUnion(a: Box, b: Box): number {
  const shared = overlapArea(a, b)
  return shared && shared / (area(a) + area(b) - shared)
}

/** The share of `inner` that lies within `outer`. */
export const shareInside = (inner: Box, outer: Box) => overlapArea(inner, outer) / (area(inner) || 1)

export function grow(box: Box, x: number, y = x): Box {
  return { x: box.x - x, y: box.y - y, width: box.width + 2 * x, height: box.height + 2 * y }
}

export function union(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x))
  const y = Math.min(...boxes.map((box) => box.y))
  return { x, y, width: Math.max(...boxes.map(right)) - x, height: Math.max(...boxes.map(bottom)) - y }
}

export const canvasOf = ({ width, height }: { width: number; height: number }): Box => ({ x: 0, y: 0, width, height })
