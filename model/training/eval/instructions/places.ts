import { bottom, centerX, centerY, right } from '../../../markup/box'
import type { Box, Design } from '../../../markup/design'

const top = (_: number, y: number) => y < 0.34
const foot = (_: number, y: number) => y > 0.66

/** Where a box's centre must be, in shares of the canvas. */
const REGIONS = {
  top,
  bottom: foot,
  left: (x) => x < 0.42,
  right: (x) => x > 0.58,
  center: (x, y) => Math.abs(x - 0.5) < 0.12 && Math.abs(y - 0.5) < 0.17,
  'top left': (x, y) => x < 0.42 && top(x, y),
  'top right': (x, y) => x > 0.58 && top(x, y),
  'bottom left': (x, y) => x < 0.42 && foot(x, y),
  'bottom right': (x, y) => x > 0.58 && foot(x, y),
} satisfies Record<string, (x: number, y: number) => boolean>

export type Region = keyof typeof REGIONS

export const isIn = (box: Box, region: Region, { width, height }: Design) =>
  REGIONS[region](centerX(box) / width, centerY(box) / height)

export type Side = 'above' | 'below' | 'left of' | 'right of' | 'beside'

/** On that side, in line with it, and no more than a fifth of the canvas away. Boxes may touch by a quarter of a line. */
export function isAt(box: Box, side: Side, other: Box, design: Design): boolean {
  if (side === 'beside') return isAt(box, 'left of', other, design) || isAt(box, 'right of', other, design)
  const slack = Math.min(box.height, other.height) / 4
  const gap = {
    above: other.y - bottom(box),
    below: box.y - bottom(other),
    'left of': other.x - right(box),
    'right of': box.x - right(other),
  }[side]
  const isVertical = side === 'above' || side === 'below'
  const isInLine = isVertical
    ? box.x < right(other) && other.x < right(box)
    : box.y < bottom(other) && other.y < bottom(box)
  return isInLine && gap >= -slack && gap <= (isVertical ? design.height : design.width) / 5
}
