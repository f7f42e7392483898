// Frames that the plugin needs for a moment. They are tagged, so that whatever ends a run, the next one removes them.
import { breathe } from '../breathe'
import { readTag, writeTag } from './tags'

/** Work in progress stays out of sight, yet visible, as Figma exports nothing of a hidden layer. */
const FAR_AWAY = -60_000

const live = new Set<FrameNode>()

export function createScratch(name: string): FrameNode {
  const frame = figma.createFrame()
  live.add(frame)
  try {
    writeTag(frame, 'scratch', 'true')
    Object.assign(frame, { name, locked: true, fills: [], clipsContent: false, x: FAR_AWAY, y: FAR_AWAY })
    return frame
  } catch (error) {
    removeScratch(frame)
    throw error
  }
}

export function removeScratch(frame: FrameNode | undefined) {
  if (!frame) return
  if (!frame.removed) frame.remove()
  live.delete(frame)
}

/** Synchronous, for the close handler. */
export const removeLiveScratch = () => live.forEach(removeScratch)

/** Removes what a crash left on the current page, or an undo brought back. */
export async function sweepScratch() {
  for (const node of figma.currentPage.children) {
    await breathe()
    if (!node.removed && node.type === 'FRAME' && !live.has(node) && readTag(node, 'scratch')) node.remove()
  }
}
