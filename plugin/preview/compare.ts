import { translate } from 'transformation-matrix'
import { bottom, grow, overlapArea, right } from '../../model/markup/box'
import type { Alternative, Box } from '../../model/markup/design'
import { breathe } from '../breathe'
import { setPageMatrix } from '../node/matrix'
import { releaseScratch } from '../node/scratch'
import type { Reading } from '../read/reading'
import { inOneStep } from '../write/in-one-step'
import { planChanges, type Plan } from '../write/plan-changes'
import { copyFrame } from './copy-frame'

const COLUMNS = 4

/** Lays the alternatives out as copies of the frame, on free canvas to its right, in one undo step. */
export async function compare(reading: Reading, alternatives: readonly Alternative[]) {
  const { frame, width, height } = reading
  const plans: Plan[] = []
  for (const { changes } of alternatives) plans.push(await planChanges(reading, changes))
  const gap = Math.round(Math.max(width, height) / 10)
  const columns = Math.min(COLUMNS, plans.length)
  const size = {
    width: columns * (width + gap) - gap,
    height: Math.ceil(plans.length / columns) * (height + gap) - gap,
  }
  const corner = await findRoom(frame.absoluteBoundingBox!, size, gap)

  const copies = await inOneStep(async (workbench) => {
    const copies: SceneNode[] = []
    for (const [index, plan] of plans.entries()) {
      await breathe()
      const copy = await copyFrame(
        reading,
        plan,
        workbench,
        `${frame.name} – ${index + 1}. ${alternatives[index]!.label}`,
      )
      const [x, y] = [(index % columns) * (width + gap), Math.floor(index / columns) * (height + gap)]
      setPageMatrix(copy, translate(corner.x + x, corner.y + y))
      releaseScratch(copy)
      copies.push(copy)
    }
    return copies
  })
  figma.viewport.scrollAndZoomIntoView([frame, ...copies])
}

/** The first free place to the right of `beside`, or just below it if that is nearer. */
async function findRoom(beside: Box, size: { width: number; height: number }, gap: number): Promise<Box> {
  const taken: Box[] = []
  for (const node of figma.currentPage.children) {
    await breathe()
    const box = node.absoluteBoundingBox
    if (box) taken.push(grow(box, gap - 1))
  }
  const slide = (room: Box, axis: 'x' | 'y'): Box => {
    const inTheWay = taken.filter((box) => overlapArea(box, room) > 0).map(axis === 'x' ? right : bottom)
    return inTheWay.length ? slide({ ...room, [axis]: Math.max(...inTheWay) + 1 }, axis) : room
  }
  const start = { x: beside.x, y: beside.y, ...size }
  const [across, down] = [slide(start, 'x'), slide(start, 'y')]
  return across.x - right(beside) <= down.y - bottom(beside) + 1 ? across : down
}
