import type { Box } from '../markup/design'

export type Axis = 'x' | 'y'

export const AXES = ['x', 'y'] as const
export const OTHER_AXIS = { x: 'y', y: 'x' } as const

export const startOf = (box: Box, axis: Axis) => (axis === 'x' ? box.x : box.y)
export const lengthOf = (box: Pick<Box, 'width' | 'height'>, axis: Axis) => (axis === 'x' ? box.width : box.height)
export const middleOf = (box: Box, axis: Axis) => startOf(box, axis) + lengthOf(box, axis) / 2
export const endOf = (box: Box, axis: Axis) => startOf(box, axis) + lengthOf(box, axis)

/** How far two boxes run side by side along an axis. Below 0, it is the gap between them. */
export const sharedLength = (a: Box, b: Box, axis: Axis) =>
  Math.min(endOf(a, axis), endOf(b, axis)) - Math.max(startOf(a, axis), startOf(b, axis))
