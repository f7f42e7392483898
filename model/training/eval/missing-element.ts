import { applyChanges } from '../../markup/apply-changes'
import { boundsOf } from '../../markup/bounds-of'
import { area, canvasOf, intersectionOverUnion, overlapArea } from '../../markup/box'
import type { Alternative, Box, Design, Element } from '../../markup/design'
import { judgeText } from './missing-text'
import { addedBy, anyElement, ask, drawProbes, isText, rowOf, without, type Suite } from './suite'

const LEAST_OVERLAP = 0.3
const GRID = 32

export const choiceOf = ({ kind }: Element) => (kind === 'rect' || kind === 'ellipse' ? 'shape' : kind)

export const missingElement: Suite = async (bench) => {
  const trials = await bench.each(drawProbes(bench, bench.designs, anyElement), async ({ design, element }) => {
    const partial = without(design, element)
    const { alternatives } = await ask(bench, partial, { kind: 'add' }, 8)
    const overlaps = (box: Box) => intersectionOverUnion(box, boundsOf(element)) >= LEAST_OVERLAP
    const finds = ({ changes }: Alternative) =>
      addedBy(changes).some((added) => choiceOf(added) === choiceOf(element) && overlaps(boundsOf(added)))
    const first = alternatives[0]?.changes ?? []
    const isBad = (added: Element) => isText(added) && !judgeText(added, applyChanges(partial, first))['all four']
    const trial = {
      choice: choiceOf(element),
      rank: alternatives.findIndex(finds),
      isSound: first.length > 0 && !addedBy(first).some(isBad),
      empty: overlaps(largestEmptyArea(partial)),
    }
    bench.log(trial)
    return trial
  })
  type Trial = (typeof trials)[number]
  const row = (measure: string, subset: Trial[], within: number) =>
    rowOf(measure, subset, ({ rank }) => rank >= 0 && rank < within, ['the largest empty area', ({ empty }) => empty])
  return [
    row('one of eight matches', trials, 8),
    row('the first matches', trials, 1),
    rowOf('the first has no text that fails as a missing text', trials, ({ isSound }) => isSound),
    ...['text', 'shape', 'image'].map((kind) =>
      row(
        `one of eight, removed ${kind}`,
        trials.filter(({ choice }) => choice === kind),
        8,
      ),
    ),
  ]
}

/** The largest box of grid cells that no element touches. One that covers half of the canvas counts as backdrop. */
export function largestEmptyArea(design: Design): Box {
  const boxes = design.elements.map(boundsOf).filter((box) => area(box) < area(canvasOf(design)) / 2)
  const [width, height] = [design.width / GRID, design.height / GRID]
  // For each column, how many free cells end at the current row.
  const free = new Array<number>(GRID).fill(0)
  let best: Box = { x: 0, y: 0, width: 0, height: 0 }
  for (let row = 0; row < GRID; row++) {
    for (let column = 0; column < GRID; column++) {
      const cell = { x: column * width, y: row * height, width, height }
      free[column] = boxes.some((box) => overlapArea(box, cell) > 0) ? 0 : free[column]! + 1
      for (let left = column, rows = Infinity; left >= 0; left--) {
        rows = Math.min(rows, free[left]!)
        const box = {
          x: left * width,
          y: (row + 1 - rows) * height,
          width: (column + 1 - left) * width,
          height: rows * height,
        }
        if (area(box) > area(best)) best = box
      }
    }
  }
  return best
}
