import { forget } from '../alternatives/store-memory'
import { adopt } from '../node/tree'

/** A new layer like `source`. A component gives an instance of itself, and nothing remembered comes along. */
export function copyNode(parent: ChildrenMixin, source: SceneNode): SceneNode {
  const copy = adopt(parent, source.type === 'COMPONENT' ? source.createInstance() : (source as FrameNode).clone())
  copy.locked = false
  if (copy.layoutPositioning === 'ABSOLUTE') copy.layoutPositioning = 'AUTO'
  forget(copy)
  return copy
}
