// Holds layers to the place that a plan names.
import { ANCHOR_SHARE } from '../markup/bounds-of'
import { area, bottom, canvasOf, centerY, grow, right, shareInside } from '../markup/box'
import type { Box, Element } from '../markup/design'
import { askedLayers } from './asked-values'
import { findObstacles } from './find-obstacles'
import { factsAbout, factsOf } from './layer-facts'
import type { Clause } from './plan'
import { byVariant, shortSide, type Situation } from './situation'
import { isOneOf, ZONES } from './symbols'
import { boxOf, clamp, moveTo } from './transform-layers'

type Interval = [low: number, high: number]

/** What holds a box along one axis. */
interface Limits {
  extent: Interval
  /** Where its middle must lie. */
  middle?: Interval
  /** What it must be level with. */
  facing?: Interval
  /** The point that it is drawn towards, and which point of the box: 0 is its start, and a half its middle. */
  towards?: number
  share?: number
}

export interface Place {
  x: Limits
  y: Limits
  /** Layers that may be overlapped. */
  over?: Element[]
}

export const marginOf = (situation: Situation) => shortSide(situation) * byVariant(situation, [0.05, 0.08, 0.03, 0.065])

/** The box that holds every box that a place allows. */
export function regionOf(place: Place): Box {
  const reach = ({ extent: [low, high], middle = [low, high] }: Limits): Interval => [
    Math.max(low, 2 * middle[0] - high),
    Math.min(high, 2 * middle[1] - low),
  ]
  const [[x, toX], [y, toY]] = [reach(place.x), reach(place.y)]
  return { x, y, width: toX - x, height: toY - y }
}

export const placeWithin = (box: Box): Place => ({
  x: { extent: [box.x, right(box)] },
  y: { extent: [box.y, bottom(box)] },
})

/** The places that a zone or a relation can mean. "Beside" has two. */
export function placesOf(situation: Situation, { symbol, references = [] }: Clause): Place[] {
  const { scene } = situation
  const { width, height } = scene.design
  if (isOneOf(ZONES, symbol)) {
    const index = ZONES.indexOf(symbol)
    const third = (which: number, whole: number): Limits => {
      const margin = marginOf(situation)
      if (which === 0) return { extent: [margin, whole - margin], middle: [0, whole * 0.3], towards: 0 }
      if (which === 2) return { extent: [margin, whole - margin], middle: [whole * 0.7, whole], towards: whole }
      return symbol === 'center'
        ? { extent: [0, whole], middle: [whole * 0.4, whole * 0.6], towards: whole / 2 }
        : { extent: [0, whole] }
    }
    return [{ x: third(index % 3, width), y: third(Math.floor(index / 3), height) }]
  }

  const anchors = references.map((reference) =>
    askedLayers(situation, reference).flatMap((layer) => (symbol === 'on' ? [layer] : withButton(situation, layer))),
  )
  const [box, other] = anchors.map(boxOf) as [Box, Box?]
  const gap = shortSide(situation) * byVariant(situation, [0.025, 0.045, 0.015, 0.06])
  const lead = anchors[0]![0]!
  const share = lead.kind === 'text' ? ANCHOR_SHARE[lead.anchor] : 0.5
  const inColumn: Limits = {
    extent: [0, width],
    facing: [box.x, right(box)],
    towards: box.x + box.width * share,
    share,
  }
  const inRow: Limits = { extent: [0, height], facing: [box.y, bottom(box)], towards: centerY(box) }
  const before = (edge: number): Limits => ({ extent: [0, edge - gap / 3], towards: edge - gap, share: 1 })
  const after = (edge: number, whole: number): Limits => ({
    extent: [edge + gap / 3, whole],
    towards: edge + gap,
    share: 0,
  })
  const spanning = (from: number, to: number): Limits => ({
    extent: [from + (to - from) / 10, to - (to - from) / 10],
    towards: (from + to) / 2,
  })
  const [onLeft, onRight] = [
    { x: before(box.x), y: inRow },
    { x: after(right(box), width), y: inRow },
  ]
  switch (symbol) {
    case 'above':
      return [{ x: inColumn, y: before(box.y) }]
    case 'below':
      return [{ x: inColumn, y: after(bottom(box), height) }]
    case 'leftOf':
      return [onLeft]
    case 'rightOf':
      return [onRight]
    case 'beside':
      return box.x > width - right(box) ? [onLeft, onRight] : [onRight, onLeft]
    case 'between': {
      const stacked = spanning(Math.min(bottom(box), bottom(other!)), Math.max(box.y, other!.y))
      const abreast = spanning(Math.min(right(box), right(other!)), Math.max(box.x, other!.x))
      return [
        { x: inColumn, y: stacked },
        { x: abreast, y: inRow },
      ]
    }
    default:
      return [{ x: inColumn, y: inRow, over: anchors[0] }]
  }
}

/** A layer with the other half of its button, bottom first. */
export function withButton({ scene }: Situation, layer: Element): Element[] {
  const { partner } = factsAbout(scene, layer)
  return !partner ? [layer] : layer.kind === 'text' ? [partner, layer] : [layer, partner]
}

/** Where a box of this length can start. A box too long for its middle's limits gets as near to them as it can. */
function startsWithin({ extent, middle = extent, facing }: Limits, length: number): Interval | undefined {
  const [low, high] = [extent[0], extent[1] - length]
  if (high < low - 0.01) return undefined
  if (facing) {
    const shared = 0.8 * Math.min(length, facing[1] - facing[0])
    return [clamp(facing[0] + shared - length, low, high), clamp(facing[1] - shared, low, high)]
  }
  return [clamp(middle[0] - length / 2, low, high), clamp(middle[1] - length / 2, low, high)]
}

/** A tight fit is taken only where a roomy one is this much further away. */
const SQUEEZE_COST = 0.03

export interface Placed {
  layers: Element[]
  /** About 0 where they are clear of everything, and 1 or more where they cover text. */
  collision: number
  /** How far they had to go out of their way, in shares of the canvas. */
  distance: number
}

/**
 * Moves layers into a place, clear of others where it can. `pull` is how far they are first drawn from where they are
 * towards the place's own point. Undefined when they do not fit.
 */
export function placeLayers(situation: Situation, layers: Element[], place: Place, pull: number): Placed | undefined {
  const box = boxOf(layers)
  const unit = shortSide(situation)
  const obstacles = findObstacles(situation, layers, place.over ?? [])
  const along = (limits: Limits, axis: 'x' | 'y', size: 'width' | 'height') => {
    const whole = situation.scene.design[size]
    // What is longer than the canvas stays as it is, along an axis that the instruction leaves free.
    const isFree = !limits.middle && limits.extent[1] - limits.extent[0] >= whole && box[size] > whole
    const starts = isFree ? [box[axis], box[axis]] : startsWithin(limits, box[size])
    if (!starts) return []
    const within = (start: number) => clamp(start, starts[0]!, starts[1]!)
    const drawn = limits.towards === undefined ? box[axis] : within(limits.towards - box[size] * (limits.share ?? 0.5))
    const wanted = within(box[axis] + (drawn - box[axis]) * (limits.middle || limits.facing ? pull : 1))
    // Next to a layer, nearer is better, so that nothing comes between them.
    const nearest = limits.share === undefined || limits.facing ? wanted : starts[limits.share]!
    const beside = (air: number) =>
      obstacles.flatMap((other) => [other.box[axis] - box[size] - air, other.box[axis] + other.box[size] + air])
    const costed = (starts: number[], extra: number) =>
      [...new Set(starts.map(within))].map((start) => ({ start, cost: extra + Math.abs(start - nearest) / unit }))
    return [
      { start: wanted, cost: 0 },
      ...costed(beside(unit * 0.02), 0),
      ...costed(beside(unit * 0.006), SQUEEZE_COST),
    ]
  }

  let best: { x: number; y: number; cost: number; collision: number } | undefined
  const rows = along(place.y, 'y', 'height')
  for (const column of along(place.x, 'x', 'width')) {
    for (const row of rows) {
      const distance = column.cost * 1.5 + row.cost
      if (best && distance >= best.cost) continue
      const moved = { ...box, x: column.start, y: row.start }
      const collision = obstacles.reduce((sum, obstacle) => sum + obstacle.cost(moved), 0)
      if (!best || distance + collision < best.cost)
        best = { x: moved.x, y: moved.y, cost: distance + collision, collision }
    }
  }
  return best && { layers: moveTo(layers, best), collision: best.collision, distance: best.cost - best.collision }
}

/** The box that layers are aligned and wrapped in: the card they lie on, or the canvas, less a margin. */
export function roomAround(situation: Situation, layers: Element[]): Box {
  const box = boxOf(layers)
  const card = factsOf(situation.scene).findLast(
    (other) =>
      other.element.kind === 'rect' &&
      other.cover < 0.6 &&
      area(other.box) > area(box) * 1.2 &&
      shareInside(box, other.box) > 0.95 &&
      !layers.some(({ id }) => id === other.element.id),
  )
  if (!card) return grow(canvasOf(situation.scene.design), -marginOf(situation))
  return grow(card.box, -Math.min(marginOf(situation), card.box.width / 12, card.box.height / 4))
}
