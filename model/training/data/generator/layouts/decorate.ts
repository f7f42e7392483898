// Ornament goes in last, where it touches no content, and is then moved beneath that content in the stack.
import { boundsOf } from '../../../../markup/bounds-of'
import { bottom, grow, overlapArea, right, shareInside } from '../../../../markup/box'
import type { Box } from '../../../../markup/design'
import type { ArtworkKind } from '../../../image/generate-artwork'
import { times } from '../blocks/flow'
import type { Surface } from '../palette'
import { artwork } from '../pictures'
import { cut } from '../regions'
import type { Studio } from '../studio'

type Decorator = (studio: Studio, surface: Surface, isFree: (box: Box) => boolean) => void

/** Adds up to `count` kinds of ornament in one design's colours. */
export function decorate(studio: Studio, surface: Surface, count: number): void {
  const { layers, canvas, random } = studio
  const groundCount = layers.findIndex(({ element }) => element.kind === 'text' || shareInside(canvas, element) < 0.99)
  const contentCount = layers.length
  const clearance = studio.type.body.fontSize * 0.8
  const taken = layers.slice(groundCount).map(({ element }) => grow(boundsOf(element), clearance))
  for (const decorator of random.shuffle(DECORATORS).slice(0, count)) {
    const before = layers.length
    decorator(studio, surface, (box) => !taken.some((other) => overlapArea(box, other)))
    taken.push(...layers.slice(before).map(({ element }) => boundsOf(element)))
  }
  if (random.chance(0.75)) layers.splice(groundCount, 0, ...layers.splice(contentCount))
}

/** A square on each of two opposite corners. `inset` is from the edges to its centre, in its own sides. */
function opposingCorners({ canvas, random }: Studio, size: number, inset: number): Box[] {
  const [near, farX, farY] = [
    size * (inset - 0.5),
    right(canvas) - size * (inset + 0.5),
    bottom(canvas) - size * (inset + 0.5),
  ]
  const corners = random.chance(0.5)
    ? [
        [near, near],
        [farX, farY],
      ]
    : [
        [farX, near],
        [near, farY],
      ]
  return corners.map(([x, y]) => ({ x: x!, y: y!, width: size, height: size }))
}

/** The free boxes of the try that has the most of them, the earliest winning. */
function bestOf(tries: Box[][], isFree: (box: Box) => boolean): Box[] {
  return tries.map((boxes) => boxes.filter(isFree)).reduce((best, boxes) => (boxes.length > best.length ? boxes : best))
}

const cornerShapes: Decorator = (studio, surface, isFree) => {
  const { random, unit } = studio
  const inset = random.between(0.05, 0.25)
  const boxes = bestOf(
    [0.5, 0.42, 0.34, 0.28, 0.22].map((share) => opposingCorners(studio, unit * share, inset)),
    isFree,
  )
  const kind = random.pick(['blob', 'blob', 'ring', 'ellipse', 'ellipse'] as const)
  const isTwoTone = random.chance(0.5)
  const faint = random.chance(0.3) && { opacity: random.pick([0.1, 0.2, 0.3]) }
  boxes.forEach((box, index) => {
    const color = isTwoTone && index ? surface.trim : surface.accent
    if (kind === 'ellipse') studio.addShape('decoration', box, { kind, fill: color, ...faint })
    else studio.addImage('ornament', box, { ...artwork(random, kind, color), ...faint })
  })
}

const cornerPatterns: Decorator = (studio, surface, isFree) => {
  const { random, unit } = studio
  const inset = random.between(0.6, 0.9)
  const picture = artwork(
    random,
    random.pick(['dots', 'dots', 'confetti']),
    random.pick([surface.accent, surface.trim]),
  )
  const boxes = bestOf(
    [0.15, 0.13, 0.11, 0.09].map((share) => opposingCorners(studio, unit * share, inset)),
    isFree,
  )
  for (const box of boxes) studio.addImage('ornament', box, picture)
}

const scattered: Decorator = (studio, surface, isFree) => {
  const { random, unit, canvas } = studio
  const kind = random.pick<ArtworkKind>(['sparkle', 'sparkle', 'ring'])
  const picture = artwork(random, kind, random.pick([surface.accent, surface.trim]))
  const area = grow(canvas, -studio.margin / 2)
  const placed: Box[] = []
  const wanted = random.integer(2, 4)
  for (let tries = 0; tries < 20 && placed.length < wanted; tries++) {
    const size = unit * random.between(0.03, 0.065)
    const box = {
      x: random.between(area.x, right(area) - size),
      y: random.between(area.y, bottom(area) - size),
      width: size,
      height: size,
    }
    if (isFree(grow(box, size)) && !placed.some((other) => overlapArea(grow(other, unit * 0.2), box))) placed.push(box)
  }
  if (placed.length > 1) for (const box of placed) studio.addImage('ornament', box, picture)
}

const edgeBars: Decorator = (studio, surface, isFree) => {
  const { random, canvas } = studio
  const sides = random.pick([['left'], ['top'], ['bottom'], ['top', 'bottom']] as const)
  const thickness = Math.round(studio.margin * random.between(0.15, 0.45))
  const bars = sides.map((side) => cut(canvas, side, thickness)[0])
  if (bars.every(isFree)) for (const bar of bars) studio.addShape('decoration', bar, { fill: surface.accent })
}

const wave: Decorator = (studio, surface, isFree) => {
  const box = times(4, (n) => cut(studio.canvas, 'bottom', studio.unit * (0.2 - 0.04 * n))[0]).find(isFree)
  if (box) studio.addImage('ornament', box, artwork(studio.random, 'wave', surface.accent))
}

const DECORATORS = [cornerShapes, cornerShapes, cornerPatterns, scattered, edgeBars, wave]

/** A thin frame between the canvas's edge and its margin. */
export function addBorder(studio: Studio, surface: Surface): void {
  const { random } = studio
  const stroke = { color: random.pick([surface.ink, surface.accent]), width: studio.hairline * random.integer(1, 3) }
  studio.addShape('border', grow(studio.canvas, -Math.round(studio.margin * random.between(0.4, 0.6))), {
    stroke,
    radius: studio.radius,
  })
}
