import { contentKey } from '../node/content-key'
import { matrixIn } from '../node/matrix'
import { isInFlow, type DesignFrame } from '../node/tree'

/** What a designer may set on a new layer that does not show, and must not be lost either. */
const UNSEEN = ['name', 'constraints', 'boundVariables', 'reactions', 'exportSettings', 'layoutAlign', 'layoutGrow']

/** Stays the same while nobody edits the layers, wherever the frame goes and in its duplicates. */
export async function fingerprintOf(frame: DesignFrame, added: SceneNode[], updated: SceneNode[]): Promise<string> {
  const keys: string[] = []
  for (const node of added.concat(updated)) {
    const { a, b, e, f } = matrixIn(frame, node)
    // In half pixels, since a place far out on the page is less exact.
    const extra = isInFlow(node) ? [] : [a, b, Math.round(2 * e + 0.13), Math.round(2 * f + 0.13)]
    keys.push(await contentKey(node, added.includes(node) ? { extra, more: UNSEEN } : { extra, deep: false }))
  }
  return keys.sort().join()
}
