// One row for the judged element and one for each neighbour. model/training/scorer/network.py names the same columns.
import { boundsOf } from '../markup/bounds-of'
import { area, bottom, centerX, centerY, overlapArea, right, shareInside } from '../markup/box'
import type { Box, Design, Element } from '../markup/design'
import { unitOf } from '../tokenizer/scales'
import { AXES, endOf, lengthOf, startOf, type Axis } from './axis'
import { PLACE_STEPS, type Question } from './candidates'
import { askedOf, pointsFor, spike, squash, tintOf, type Table } from './describe'
import { EXACT_GUIDES, guidesOf, ROUGH_GUIDES } from './guides'
import { areAlike, sizeOf, type Neighbour } from './neighbours'
import { edgesOf, roomAround } from './room'
import { knownOf, relationsFor, RELATIONS } from './relations'
import { colorOf, traitsOf } from './traits'

const GUIDES = EXACT_GUIDES + ROUGH_GUIDES
/** Whether the row is there, its edges, what it is compared by, and its tint. The guides and their reaches follow. */
const LEADING = 13
const OWN_START = LEADING + 2 * GUIDES
const OWN = 54
const SETTING = 30
export const ELEMENT_COLUMNS = LEADING + 2 * GUIDES + OWN + SETTING + RELATIONS

/** Points stay within this, and so does their square within single precision. */
const FARTHEST = 120
const EXACT_REACH = 0.3
const ROUGH_REACH = 3

export const describeQuestion = (question: Question): Table => {
  const values = new Float32Array(askedOf(question))
  return { values, columns: values.length }
}

export function describeElements(question: Question): Table {
  const { element, neighbours, scene, field } = question
  const values = fixedRowsOf(question).slice()
  const box = boundsOf(element)
  values.set(leadingColumns({ element, box, order: 0 }, scene.design))
  values.set(ownColumns(question, element, box, knownOf(question)), OWN_START)
  const relate = relationsFor(question)
  writeGuides(question, values)
  for (let row = 0; row <= neighbours.length; row++) {
    const start = row * ELEMENT_COLUMNS
    if (!row || field !== 'fill') values[start + LEADING - 2] = values[start + LEADING - 1] = 0
    if (!row) continue
    let at = start + ELEMENT_COLUMNS - RELATIONS
    for (const part of relate(row - 1))
      for (let column = 0; column < part.length; column++) values[at++] = part[column]!
  }
  return { values, columns: ELEMENT_COLUMNS }
}

const fixedRows = new WeakMap<Neighbour[], Float32Array>()

/** The table with only the columns that are the same for every question about one element. */
function fixedRowsOf(question: Question): Float32Array {
  const { neighbours, scene } = question
  let values = fixedRows.get(neighbours)
  if (values) return values
  fixedRows.set(neighbours, (values = new Float32Array((1 + neighbours.length) * ELEMENT_COLUMNS)))
  for (const [index, neighbour] of neighbours.entries()) {
    const start = (1 + index) * ELEMENT_COLUMNS
    values.set(leadingColumns(neighbour, scene.design), start)
    values.set(ownColumns(question, neighbour.element, neighbour.box), start + OWN_START)
    values.set(settingColumns(neighbour, neighbours), start + OWN_START + OWN)
  }
  return values
}

function writeGuides(question: Question, values: Float32Array): void {
  const pointOf = pointsFor(question)
  guidesOf(question).forEach(({ exact, rough, reach }, row) => {
    const start = row * ELEMENT_COLUMNS + LEADING
    for (let slot = 0; slot < exact.length; slot++) {
      if (exact[slot] !== undefined) writeGuide(values, start + slot, pointOf(exact[slot]!), EXACT_REACH)
    }
    for (let slot = 0; slot < rough.length; slot++) {
      if (rough[slot] === undefined) continue
      // Points of a place are counted from the middle of the canvas.
      const steps = reach ? pointOf(reach[slot]!) + PLACE_STEPS / 2 : ROUGH_REACH
      writeGuide(values, start + EXACT_GUIDES + slot, pointOf(rough[slot]!), steps)
    }
  })
}

/** A guide that does not apply, or lies far off the canvas, is left with no reach. */
function writeGuide(values: Float32Array, at: number, point: number, reach: number): void {
  if (!(Math.abs(point) < FARTHEST)) return
  values[at] = point
  values[at + GUIDES] = Math.max(EXACT_REACH, Math.min(FARTHEST, reach))
}

/** A place along an axis in the steps of `valueDistance`, from the middle of the canvas. */
export const stepsAt = (place: number, design: Design, axis: Axis) =>
  Math.max(-FARTHEST, Math.min(FARTHEST, (place / lengthOf(design, axis) - 0.5) * PLACE_STEPS))

/** A length's log against the canvas, about 0 for a usual one. */
export const logLength = (length: number, unit: number) => Math.log(Math.max(length / unit, 1e-3)) / 2 + 1

function leadingColumns({ element, box, order }: Pick<Neighbour, 'element' | 'box' | 'order'>, design: Design) {
  return [
    1,
    stepsAt(box.x, design, 'x'),
    stepsAt(right(box), design, 'x'),
    stepsAt(box.y, design, 'y'),
    stepsAt(bottom(box), design, 'y'),
    stepsAt(element.x, design, 'x'),
    stepsAt(centerX(box), design, 'x') / 8,
    stepsAt(element.y, design, 'y'),
    stepsAt(centerY(box), design, 'y') / 8,
    logLength(sizeOf(element), unitOf(design)) * 20,
    Math.max(-FARTHEST, Math.min(FARTHEST, order)),
    ...tintOf(colorOf(element) ?? '#808080'),
  ]
}

const ALL_KNOWN = { x: true, y: true, size: true }

/** A place in `stepsAt`, on the scale of the other traits. */
export const soften = (steps: number) => Math.max(-3, Math.min(3, steps / 32))

/** What an element is, where it lies, and on what. */
function ownColumns(question: Question, element: Element, box: Box, known = ALL_KNOWN): number[] {
  const { scene, neighbours, backdrop } = question
  const unit = unitOf(scene.design)
  const size = sizeOf(element)
  const columns = traitsOf(element, colorOf(element))
  add(columns, known.size, logLength(box.width, unit), logLength(box.height, unit), logLength(size, unit))
  let [smallest, largest] = [size, size]
  for (const { element: other } of neighbours) {
    if (other.kind !== 'text') continue
    smallest = Math.min(smallest, other.fontSize)
    largest = Math.max(largest, other.fontSize)
  }
  add(columns, known.size && element.kind === 'text', Math.log(size / largest), Math.log(size / smallest))
  for (const axis of AXES) {
    const start = stepsAt(startOf(box, axis), scene.design, axis)
    const end = stepsAt(endOf(box, axis), scene.design, axis)
    add(columns, known[axis], soften(start), soften(end), spike((start + end) / 2, 1))
  }

  const isPlaced = known.x && known.y
  const under = backdrop.under(box)
  const ground = neighbours.findLast(
    (other) => other.box !== box && shareInside(box, other.box) > 0.6 && other.element.kind !== 'text',
  )
  add(
    columns,
    isPlaced,
    Math.sqrt(under.luminance),
    under.spread * 5,
    Math.sqrt(under.detail) * 3,
    Number(ground !== undefined && isUnseen(ground.element)),
    ground ? Math.sqrt(Math.min(1, area(box) / area(ground.box))) : 0,
  )
  const near = known.size ? 2 * size + 1e-6 : unit / 10
  for (const axis of AXES) {
    const [before, after] = roomAround(box, edgesOf(neighbours), axis)
    add(columns, isPlaced, squash(before, near), squash(after, near))
  }
  columns.push(Number(known !== ALL_KNOWN))
  return columns
}

function add(columns: number[], isKnown: boolean, ...values: number[]): void {
  for (const value of values) columns.push(isKnown ? value : 0)
}

/** A picture without pixels, on which the backdrop says nothing. */
const isUnseen = (element: Element) => element.kind === 'image' && !element.href

/** How a neighbour stands among the others, and in the stack. */
function settingColumns(neighbour: Neighbour, neighbours: Neighbour[]): number[] {
  const { element, box, order, turn, pitches, twin } = neighbour
  const { kind, x, y } = element
  const size = sizeOf(element) + 1e-6
  const color = colorOf(element)
  const counts = { sameColor: 0, textsWithin: 0, covering: 0, x: 0, y: 0 }
  const likes = [neighbour]
  for (const other of neighbours) {
    if (other === neighbour) continue
    const shared = overlapArea(other.box, box)
    if (shared > 0.6 * area(other.box) && other.element.kind === 'text') counts.textsWithin++
    if (shared > area(box) / 2 && neighbours.indexOf(other) > neighbours.indexOf(neighbour)) counts.covering++
    if (other.element.kind !== kind) continue
    if (areAlike(neighbour, other)) likes.push(other)
    if (colorOf(other.element) === color) counts.sameColor++
    if (Math.abs(other.element.x - x) < size / 10) counts.x++
    if (Math.abs(other.element.y - y) < size / 10) counts.y++
  }
  const columns = [
    Number(neighbour === neighbours[0]),
    Math.sign(order),
    squash(order, 4),
    squash(turn, 3),
    Number(twin !== undefined),
    Number(isUnseen(element)),
    Math.log(likes.length),
  ]
  for (const step of [-2, -1, 1, 2]) columns.push(Number(order === step), Number(turn === step))
  for (const count of Object.values(counts)) columns.push(Math.log1p(count))
  for (const axis of AXES) {
    const [before, after] = pitches[axis]
    // A pitch of twice the least leaves a place empty.
    const least = likes.reduce((own, other) => Math.min(own, other.pitches[axis][1] || Infinity), before || Infinity)
    for (const pitch of pitches[axis])
      columns.push(pitch && spike(pitch / size, 4), pitch && spike(pitch / least - 2, 0.15))
    columns.push(before && after && spike(Math.log(before / after), 0.05))
  }
  return columns
}
