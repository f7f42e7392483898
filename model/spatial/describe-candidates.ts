// One row for each candidate. model/training/scorer/network.py names the same columns.
import { boundsOf } from '../markup/bounds-of'
import { bottom, canvasOf, grow, right, shareInside } from '../markup/box'
import type { Box, Color, Element } from '../markup/design'
import { remember } from '../remember'
import { colorDistance, colorTraits, contrastOf } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'
import type { Axis } from './axis'
import { PLACE_STEPS, type Candidate, type Question } from './candidates'
import { pointsFor, spike, squash, tintOf, type Table } from './describe'
import { logLength, soften, stepsAt } from './describe-elements'
import { sizeOf, type Neighbour } from './neighbours'
import { edgesOf, roomAround } from './room'
import { colorOf } from './traits'

/** The point, the stretch that it stands for, and whether it is related. */
const VALUE = 5
const PLACE = 24
const COLOR = 8
export const CANDIDATE_COLUMNS = VALUE + PLACE + COLOR

/** Training describes only a `chosen` few, but each as it stands among them all. */
export function describeCandidates(
  question: Question,
  candidates: readonly Candidate[],
  chosen = [...candidates.keys()],
): Table {
  const { field, element, unknown, backdrop } = question
  const values = new Float32Array(chosen.length * CANDIDATE_COLUMNS)
  const pointOf = pointsFor(question)
  const points = new Float32Array(candidates.map(({ value }) => pointOf(value)))
  const start = boundsOf(element)
  const isPlaced = !unknown.includes('x') && !unknown.includes('y')
  const describePlace = placeDescriber(question)

  if (field === 'fill') {
    const place = new Float32Array(describePlace(element, start))
    const ground = isPlaced ? backdrop.under(start).luminance : undefined
    chosen.forEach((index, row) => {
      const { value, related } = candidates[index]!
      const at = row * CANDIDATE_COLUMNS
      const { tint, luminance, columns } = describeColor(backdrop.palette, value as Color)
      values[at] = points[index]!
      values.set(tint, at + 1)
      values[at + 4] = Number(related)
      values.set(place, at + VALUE)
      if (ground !== undefined) writeContrast(values, at + VALUE + PLACE, ground, luminance)
      values.set(columns, at + VALUE + PLACE + 2)
    })
    return { values, columns: CANDIDATE_COLUMNS }
  }

  const sorted = points.toSorted()
  const color = isPlaced && !unknown.includes('fill') && element.kind !== 'image' ? colorOf(element) : undefined
  const luminance = color && colorTraits(color).luminance
  chosen.forEach((index, row) => {
    const { element: own, value, related } = candidates[index]!
    const at = row * CANDIDATE_COLUMNS
    // Moving a box is quicker than measuring its text again.
    const box = field === 'x' || field === 'y' ? moved(start, field, (value as number) - element[field]) : boundsOf(own)
    values[at] = points[index]!
    values[at + 3] = Math.log(stretchAt(points[index]!, sorted))
    values[at + 4] = Number(related)
    values.set(describePlace(own, box), at + VALUE)
    if (typeof luminance === 'number')
      writeContrast(values, at + VALUE + PLACE, backdrop.under(box).luminance, luminance)
  })
  return { values, columns: CANDIDATE_COLUMNS }
}

const moved = ({ x, y, width, height }: Box, axis: Axis, by: number): Box =>
  axis === 'x' ? { x: x + by, y, width, height } : { x, y: y + by, width, height }

function writeContrast(values: Float32Array, at: number, ground: number, luminance: number): void {
  values[at] = Math.log(contrastOf(ground, luminance))
  values[at + 1] = Math.min(values[at], 0.7)
}

/** How much of the line of values is nearer to a point than to any other: a half for one that stands alone. */
function stretchAt(point: number, sorted: Float32Array): number {
  const at = sorted.indexOf(point)
  const before = at > 0 ? point - sorted[at - 1]! : 1
  const after = at + 1 < sorted.length ? sorted[at + 1]! - point : 1
  return 0.01 + (Math.min(1, before) + Math.min(1, after)) / 4
}

const textEdgesOf = remember((neighbours: Neighbour[]) =>
  edgesOf(neighbours.filter(({ element }) => element.kind === 'text')),
)

function placeDescriber({ scene: { design }, unknown, neighbours, backdrop }: Question) {
  const unit = unitOf(design)
  const canvas = canvasOf(design)
  const [hasX, hasY] = [!unknown.includes('x'), !unknown.includes('y')]
  const edges = edgesOf(neighbours)
  const texts = textEdgesOf(neighbours)
  const half = PLACE_STEPS / 2

  return (element: Element, box: Box): number[] => {
    // Along an axis that is not settled yet, the element may be anywhere.
    const left = hasX ? stepsAt(box.x, design, 'x') : -half
    const end = hasX ? stepsAt(right(box), design, 'x') : half
    const top = hasY ? stepsAt(box.y, design, 'y') : -half
    const foot = hasY ? stepsAt(bottom(box), design, 'y') : half
    const columns = [
      left,
      end,
      top,
      foot,
      hasX ? soften(left) : 0,
      hasX ? soften(end) : 0,
      hasY ? soften(top) : 0,
      hasY ? soften(foot) : 0,
      logLength(box.width, unit),
      logLength(box.height, unit),
      logLength(sizeOf(element), unit),
    ]
    if (!hasX || !hasY) return columns
    const em = element.kind === 'text' ? element.fontSize : unit / 25
    const under = backdrop.under(box)
    const [before, after] = roomAround(box, edges, 'x')
    const [above, below] = roomAround(box, edges, 'y')
    const [textAbove, textBelow] = roomAround(box, texts, 'y')
    columns.push(
      1 - shareInside(box, canvas),
      Math.sqrt(under.luminance),
      under.spread * 5,
      Math.sqrt(under.detail) * 3,
      Math.sqrt(backdrop.under(grow(box, em / 2)).detail) * 3,
      squash(before, 2 * em),
      squash(after, 2 * em),
      spike(before - after, em / 2),
      squash(above, em),
      squash(below, em),
      spike(above - below, em / 4),
      textAbove && spike(textAbove, em),
      textBelow && spike(textBelow, em),
    )
    return columns
  }
}

const describeColor = remember((palette: Color[], color: Color) => {
  const { l, a, b, luminance } = colorTraits(color)
  const distances = palette.map((own) => colorDistance(own, color))
  const place = distances.findIndex((distance) => distance < 0.02)
  const fromPalette = [place < 0 ? 0 : 1 / (1 + place), spike(Math.min(...distances), 0.05)]
  return { tint: tintOf(color), luminance, columns: [l, a * 4, b * 4, Math.hypot(a, b) * 6, ...fromPalette] }
})
