import { ANCHOR_SHARE } from '../markup/bounds-of'
import { centerX, centerY } from '../markup/box'
import type { Anchor, Box } from '../markup/design'
import type { Layer } from './layout'

/** How a box follows from the design. The weights depend on this order, in which the surer come first. */
export const ORIGINS = [
  'carried',
  'continued',
  'between',
  'mirroredAcross',
  'mirroredDown',
  'opposite',
  'inside',
  'around',
  'aroundGroup',
  'above',
  'below',
  'beside',
  'free',
  'clearOfText',
  'grid',
] as const
export type Origin = (typeof ORIGINS)[number]

/** One reason to think that something belongs in a box. */
export interface Hint {
  box: Box
  origin: Origin
  /** Only a box for text has one. */
  anchor?: Anchor
  /** The layer that the box was worked out from. */
  source?: Layer
  /** The new element would be another like `source`. */
  isCopy?: boolean
  /** For a copy that is moved by the step between two like layers: how many layers have a like at that step. */
  support?: number
}

/** A box, with all the hints that point to it. The first is the surest. */
export type Spot = [Hint, ...Hint[]]

export const centredOn = (box: Box, width: number, height: number): Box => ({
  x: centerX(box) - width / 2,
  y: centerY(box) - height / 2,
  width,
  height,
})

/** Where something of a width begins, if it is aligned with `box` as a text with this anchor would be. */
export const alignedWith = (box: Box, width: number, anchor: Anchor) =>
  box.x + (box.width - width) * ANCHOR_SHARE[anchor]
