import { createScratch, removeAllScratch, removeScratch } from '../node/scratch'

let isWriting = false

/**
 * Runs `write` as one undo step, which is undone if it fails. Only Figma's own undo can bring back a removed layer or a
 * detached style exactly. The workbench is the step's first change, so that undoing never reaches the designer's work.
 */
export async function inOneStep<Result>(write: (workbench: FrameNode) => Promise<Result>): Promise<Result> {
  figma.commitUndo()
  const workbench = createScratch('MarkupDM')
  isWriting = true
  try {
    const result = await write(workbench)
    removeScratch(workbench)
    figma.commitUndo()
    return result
  } catch (error) {
    abandonStep()
    removeAllScratch()
    throw error
  } finally {
    isWriting = false
  }
}

/** Undoes a step that is under way. Synchronous, for the close handler. */
export function abandonStep() {
  if (isWriting) figma.triggerUndo()
  isWriting = false
}
