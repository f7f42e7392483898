// Nodes that the plugin needs for a moment. They are tagged, so that whatever ends a run, the next one removes them.
import { breathe } from '../breathe'
import { readTag, writeTag } from './tags'

/** Work in progress stays out of sight, yet visible, as Figma exports nothing of a hidden layer. */
const FAR_AWAY: Transform = [
  [1, 0, -60_000],
  [0, 1, -60_000],
]

const live = new Set<SceneNode>()

export const createScratch = (name: string) =>
  claimScratch(figma.createFrame(), { name, fills: [], clipsContent: false })

/** Takes charge of a node that was just made on the page. */
export function claimScratch<Node extends SceneNode>(node: Node, values: Partial<FrameNode> = {}): Node {
  live.add(node)
  try {
    writeTag(node, 'scratch', 'true')
    return Object.assign(node, { ...values, locked: true, relativeTransform: FAR_AWAY })
  } catch (error) {
    removeScratch(node)
    throw error
  }
}

/** Makes it an ordinary layer that stays. */
export function releaseScratch(node: SceneNode) {
  writeTag(node, 'scratch', '')
  node.locked = false
  live.delete(node)
}

export function removeScratch(node: SceneNode) {
  if (!node.removed) node.remove()
  live.delete(node)
}

/** Synchronous, for the close handler. */
export const removeAllScratch = (except: readonly SceneNode[] = []) =>
  live.forEach((node) => except.includes(node) || removeScratch(node))

/** Removes what a crash left on the current page, or an undo brought back. */
export async function sweepScratch() {
  for (const node of figma.currentPage.children) {
    await breathe()
    if (!node.removed && !live.has(node) && readTag(node, 'scratch')) node.remove()
  }
}
