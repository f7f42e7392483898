import { centerX, centerY } from '../../../markup/box'
import type { Box } from '../../../markup/design'

export type Side = 'top' | 'bottom' | 'left' | 'right'

export const isWide = (box: Box) => box.width > box.height * 1.2
export const isTall = (box: Box) => box.height > box.width * 1.2

/** Cuts `length` off one side, and returns that strip and what is left beyond `gap`. */
export function cut(box: Box, side: Side, length: number, gap = 0): [strip: Box, rest: Box] {
  const [start, size] = side === 'top' || side === 'bottom' ? (['y', 'height'] as const) : (['x', 'width'] as const)
  const rest = box[size] - length - gap
  const isFirst = side === 'top' || side === 'left'
  return [
    { ...box, [start]: box[start] + (isFirst ? 0 : rest + gap), [size]: length },
    { ...box, [start]: box[start] + (isFirst ? length + gap : 0), [size]: rest },
  ]
}

export function cutShare(box: Box, side: Side, share: number, gap = 0): [strip: Box, rest: Box] {
  return cut(box, side, Math.round(share * (side === 'top' || side === 'bottom' ? box.height : box.width)), gap)
}

export function centeredIn(box: Box, width: number, height = width): Box {
  return { x: centerX(box) - width / 2, y: centerY(box) - height / 2, width, height }
}

export const squareIn = (box: Box, share = 1) => centeredIn(box, Math.min(box.width, box.height) * share)

export function cells(box: Box, columns: number, rows: number, gap: number): Box[] {
  const width = (box.width - gap * (columns - 1)) / columns
  const height = (box.height - gap * (rows - 1)) / rows
  return Array.from({ length: columns * rows }, (_, n) => ({
    x: box.x + (n % columns) * (width + gap),
    y: box.y + Math.floor(n / columns) * (height + gap),
    width,
    height,
  }))
}
