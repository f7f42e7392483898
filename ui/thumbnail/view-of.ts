import { boundsOf } from '../../model/markup/bounds-of'
import { canvasOf, centerX, centerY, overlapArea, union } from '../../model/markup/box'
import type { Box, Change, Design } from '../../model/markup/design'

/** Room left around a change, as a multiple of its size. */
const MARGIN = 1.35
/** A thumbnail shows at least this share of the frame's longer side, or its whole width, so that context remains. */
const LEAST_SHARE = 0.6

/** The box around everything that the changes touch, before and after. */
export function changedBox(changes: readonly Change[]): Box | undefined {
  const touched = changes.flatMap((change) => (change.type === 'update' ? [change.from, change.to] : [change.element]))
  return touched.length ? union(touched.map(boundsOf)) : undefined
}

/** The part of the design that a thumbnail of the given shape shows: all of it, or less around a small change. */
export function viewOf(design: Pick<Design, 'width' | 'height'>, changed: Box | undefined, aspect: number): Box {
  const canvas = canvasOf(design)
  const whole = Math.max(design.width, design.height * aspect)
  const focus = changed && overlapArea(changed, canvas) > 0 ? changed : canvas
  const needed = MARGIN * Math.max(focus.width, focus.height * aspect)
  // A view a little wider than a tall frame would add empty bars and no context.
  const snug = needed > design.width && needed < design.width * MARGIN ? design.width : needed
  const least = Math.min(design.width, LEAST_SHARE * Math.max(design.width, design.height))
  const width = Math.min(whole, Math.max(snug, least))
  const height = width / aspect
  return {
    x: startOf(centerX(focus), width, design.width),
    y: startOf(centerY(focus), height, design.height),
    width,
    height,
  }
}

function startOf(center: number, length: number, limit: number): number {
  return length >= limit ? (limit - length) / 2 : Math.min(limit - length, Math.max(0, center - length / 2))
}
