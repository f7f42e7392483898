// Boxes that follow from no one layer: the space that is free, and a coarse grid.
import { area, bottom, grow, overlapArea, right, shareInside } from '../markup/box'
import type { Box } from '../markup/design'
import { ANCHORS } from '../tokenizer/encode-field'
import type { Layout } from './layout'
import { alignedWith, centredOn, type Hint } from './spot'

/** A layer that covers more of the canvas than this is ground for others. */
const GROUND = 0.35
const MOST_FREE = 14
const MOST_CLEAR = 6
const MOST_KEPT = 40

/** Where boxes of the grid begin and end, as shares of a side. */
// prettier-ignore
const SPANS = [
  [0, 1], [0.08, 0.92], [0, 0.7], [0.3, 1], [0, 0.5], [0.25, 0.75], [0.5, 1],
  [0, 0.3], [0.12, 0.45], [0.35, 0.65], [0.55, 0.88], [0.7, 1], [0, 0.13], [0.87, 1],
] as const
/** The width and height of a text, as shares of the sides, and in how many rows it is tried. */
// prettier-ignore
const TEXT_SIZES = [[0.14, 0.028, 2], [0.25, 0.035, 14], [0.45, 0.09, 9], [0.6, 0.24, 5]] as const
const MARGIN = 0.06

export function* findFreeSpace({ layers, canvas, unit }: Layout, bounds: Box): Generator<Hint> {
  const figures = layers.filter(({ box, isText }) => isText || shareInside(canvas, box) < GROUND)
  const freeOf = (obstacles: typeof layers) =>
    emptyBoxes(
      bounds,
      obstacles.map(({ box }) => box),
      unit * 0.03,
    )
  for (const free of freeOf(figures).slice(0, MOST_FREE)) {
    const side = Math.min(free.width, free.height)
    const box = grow(free, -Math.min(side * 0.12, unit * 0.04))
    yield { origin: 'free', box }
    yield { origin: 'free', box: centredOn(box, side * 0.65, side * 0.65) }
    for (const height of new Set([Math.min(side * 0.5, unit * 0.08), Math.min(side * 0.6, unit * 0.2)])) {
      const width = Math.min(box.width * 0.85, height * 10)
      yield { origin: 'free', box: centredOn(box, width, height), anchor: 'middle' }
    }
  }
  for (const box of freeOf(layers.filter(({ isText }) => isText)).slice(0, MOST_CLEAR)) {
    yield { origin: 'clearOfText', box }
    yield { origin: 'clearOfText', box: centredOn(box, box.width * 0.75, box.height * 0.75) }
  }
}

/** Boxes that touch no obstacle and cannot grow, largest first. Each obstacle splits those that it meets in four. */
export function emptyBoxes(bounds: Box, obstacles: readonly Box[], leastSide: number): Box[] {
  let free = [bounds]
  for (const obstacle of obstacles) {
    const pieces = free
      .flatMap((box) =>
        overlapArea(box, obstacle)
          ? [
              { ...box, width: obstacle.x - box.x },
              { ...box, height: obstacle.y - box.y },
              { ...box, x: right(obstacle), width: right(box) - right(obstacle) },
              { ...box, y: bottom(obstacle), height: bottom(box) - bottom(obstacle) },
            ].filter(({ width, height }) => Math.min(width, height) >= leastSide)
          : box,
      )
      .sort((a, b) => area(b) - area(a))
    free = []
    for (const box of pieces) {
      if (free.length < MOST_KEPT && free.every((larger) => shareInside(box, larger) < 0.999)) free.push(box)
    }
  }
  return free
}

export function* layGrid(bounds: Box): Generator<Hint> {
  for (const [left, toRight] of SPANS) {
    for (const [top, toBottom] of SPANS) {
      const [x, y] = [bounds.x + left * bounds.width, bounds.y + top * bounds.height]
      const [width, height] = [(toRight - left) * bounds.width, (toBottom - top) * bounds.height]
      yield { origin: 'grid', box: { x, y, width, height } }
    }
  }
  const unit = Math.sqrt(area(bounds))
  const inner = grow(bounds, -MARGIN * Math.min(bounds.width, bounds.height))
  function* inRows(width: number, height: number, rows: number) {
    for (let row = 0; row < rows; row++) {
      const y = inner.y + ((inner.height - height) * row) / (rows - 1)
      for (const anchor of ANCHORS) yield { anchor, box: { x: alignedWith(inner, width, anchor), y, width, height } }
    }
  }
  for (const side of [0.07, 0.15])
    for (const { box } of inRows(side * unit, side * unit, 5)) yield { origin: 'grid', box }
  for (const { box } of inRows(bounds.width * 0.25, bounds.height * 0.08, 7)) yield { origin: 'grid', box }
  for (const [width, height, rows] of TEXT_SIZES)
    for (const text of inRows(width * bounds.width, height * bounds.height, rows)) yield { origin: 'grid', ...text }
}

/** A region may have been drawn for one text, which the grid's would be too small for. */
export const fillWithText = (region: Box): Hint[] =>
  ANCHORS.map((anchor, index) => {
    const box = centredOn(region, region.width * (0.9 - 0.2 * index), region.height * 0.65)
    return { origin: 'grid', anchor, box: { ...box, x: alignedWith(region, box.width, anchor) } }
  })
