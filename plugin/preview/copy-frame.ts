import { counterpartsIn } from '../node/counterparts'
import { pageMatrixOf } from '../node/matrix'
import { adopt, type DesignFrame } from '../node/tree'
import type { Reading } from '../read/reading'
import type { Plan } from '../write/plan-changes'
import { writePlan } from '../write/write-plan'

/** Copies the frame into the workbench, upright at its corner, and makes the planned changes in the copy. */
export async function copyFrame(reading: Reading, plan: Plan, workbench: FrameNode): Promise<DesignFrame> {
  const { frame } = reading
  // Cloning a component would add a second one to the file.
  const copy =
    frame.type === 'COMPONENT'
      ? adopt(workbench, frame.createInstance()).detachInstance()
      : adopt(workbench, frame.clone())
  copy.relativeTransform = [
    [1, 0, 0],
    [0, 1, 0],
  ]
  await writePlan({ reading, workbench, toPage: pageMatrixOf(copy), counterpart: counterpartsIn(frame, copy) }, plan)
  return copy
}
