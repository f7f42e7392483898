import type { Alternative } from '../../model/markup/design'
import { unique } from '../lists'
import { pageMatrixOf } from '../node/matrix'
import type { Reading } from '../read/reading'
import { inOneStep } from '../write/in-one-step'
import { planChanges, type Plan } from '../write/plan-changes'
import { writePlan } from '../write/write-plan'
import { writeKept } from './kept-tag'
import type { Recalled } from './recall'
import { remember, withoutRemovals, type Result } from './remember'
import { forget } from './store-memory'

/** Makes one alternative real, remembers the others on it and selects it. */
export async function keep(reading: Reading, alternatives: readonly Alternative[], index: number) {
  const kept = alternatives[index]
  if (!kept) throw new Error(`There is no alternative ${index + 1}.`)
  const plan = await planChanges(reading, kept.changes)
  await inOneStep(async (workbench) => {
    const added = await write(reading, plan, workbench)
    const result = {
      added,
      updated: unique(plan.updates.map(({ layer }) => layer.node)).filter((node) => !node.removed),
    }
    await remember(reading, result, withoutRemovals(alternatives, kept), index)
    select(reading, result)
  })
}

/** Replaces a kept result with another of its alternatives. The designer's own version is hidden, never removed. */
export async function swap(reading: Reading, { key, result, stored, alternatives, current }: Recalled, index: number) {
  const next = stored[index]
  if (!next) throw new Error(`There is no alternative ${index + 1}.`)
  if (index === current) return
  const locked = result.added.concat(result.updated).find((node) => node.locked)
  if (locked) throw new Error(`“${locked.name}” is locked.`)
  const plan = await planChanges(reading, alternatives[index]!.changes)
  // A layer that was dragged out of sight has no element, but is still part of the result.
  plan.removals = unique(plan.removals.concat(result.added))
  const { parked } = stored[current]!

  await inOneStep(async (workbench) => {
    result.added.concat(result.updated).forEach(forget)
    if (parked) result.added.forEach((node, piece) => writeKept(node, { key, piece, parked }))
    const added = await write(reading, plan, workbench, parked ? result.added : [])
    const changed = next.changes.map((change) => change.type === 'update' && reading.byId.get(change.from.id)!.node)
    const shown = { added, updated: unique(changed.filter((node): node is SceneNode => node && !node.removed)) }
    await remember(reading, shown, stored, index, key)
    select(reading, shown)
  })
}

async function write(reading: Reading, plan: Plan, workbench: FrameNode, parking: SceneNode[] = []) {
  const target = { reading, workbench, toPage: pageMatrixOf(reading.frame), counterpart: <Node>(node: Node) => node }
  return plan.unparked.concat(await writePlan(target, plan, parking))
}

function select({ frame }: Reading, { added, updated }: Result) {
  const layers = added.length ? added : updated
  figma.currentPage.selection = layers.length || frame.removed ? layers : [frame]
}
