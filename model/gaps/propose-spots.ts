import { centerX, centerY, shareInside } from '../markup/box'
import type { Box } from '../markup/design'
import { accompanyLayers, encloseGroups } from './accompany-layers'
import { fillWithText, findFreeSpace, layGrid } from './divide-space'
import type { Layout } from './layout'
import { carryLayers, mirrorLayers } from './repeat-layers'
import { ORIGINS, type Hint, type Spot } from './spot'

/** Boxes whose sizes and centres differ by less than about this share of their size are one spot. */
const SAME_SPOT = 0.25

/** Every box in which something may be missing, on the canvas or in a region of it. */
export function proposeSpots(layout: Layout, region?: Box): Spot[] {
  const bounds = region ?? layout.canvas
  const hints = [
    ...carryLayers(layout),
    ...mirrorLayers(layout),
    ...accompanyLayers(layout),
    ...encloseGroups(layout),
    ...findFreeSpace(layout, bounds),
    ...layGrid(bounds),
    ...(region ? fillWithText(region) : []),
  ]
  const spots = new Map<number, Spot>()
  for (const hint of hints) {
    // A shape or picture may bleed off the canvas.
    if (shareInside(hint.box, bounds) < (region ? 0.999 : hint.anchor ? 0.8 : 0.3)) continue
    const key = keyOf(hint, layout.unit)
    const spot = spots.get(key)
    if (!spot) spots.set(key, [hint])
    else if (isSurer(hint, spot[0])) spot.unshift(hint)
    else spot.push(hint)
  }
  return [...spots.values()]
}

const isSurer = (a: Hint, b: Hint) =>
  ((a.support ?? 0) - (b.support ?? 0) || ORIGINS.indexOf(b.origin) - ORIGINS.indexOf(a.origin)) > 0

function keyOf({ box, anchor }: Hint, unit: number): number {
  const along = (centre: number, length: number) => {
    const size = Math.round(Math.log(length / unit) / SAME_SPOT)
    return Math.round(centre / (unit * Math.exp(size * SAME_SPOT) * SAME_SPOT)) * 64 + size
  }
  return (along(centerX(box), box.width) * 2 ** 22 + along(centerY(box), box.height)) * 2 + (anchor ? 1 : 0)
}
