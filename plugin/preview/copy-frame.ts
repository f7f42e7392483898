import { counterpartsIn } from '../node/counterparts'
import { pageMatrixOf } from '../node/matrix'
import { claimScratch } from '../node/scratch'
import type { DesignFrame } from '../node/tree'
import type { Reading } from '../read/reading'
import type { Plan } from '../write/plan-changes'
import { writePlan } from '../write/write-plan'

/** Makes the planned changes in a copy of the frame, which is left on the page as scratch. */
export async function copyFrame(
  reading: Reading,
  plan: Plan,
  workbench: FrameNode,
  name: string,
): Promise<DesignFrame> {
  const { frame } = reading
  // Cloning a component would add a second one to the file.
  const clone = frame.type === 'COMPONENT' ? claimScratch(frame.createInstance()).detachInstance() : frame.clone()
  const copy = claimScratch(clone, { name })
  await writePlan({ reading, workbench, toPage: pageMatrixOf(copy), counterpart: counterpartsIn(frame, copy) }, plan)
  return copy
}
