import { forget } from '../alternatives/store-memory'
import { adopt } from '../node/tree'
import { loadFontsIn } from './choose-font'

/** A new layer like `source`. A component gives an instance of itself, and nothing remembered comes along. */
export async function copyNode(parent: ChildrenMixin, source: SceneNode): Promise<SceneNode> {
  if (!(await loadFontsIn(source)))
    throw new Error(`“${source.name}” uses a font that is missing, so it cannot be repeated.`)
  const copy = adopt(parent, source.type === 'COMPONENT' ? source.createInstance() : (source as FrameNode).clone())
  copy.locked = false
  if (copy.layoutPositioning === 'ABSOLUTE') copy.layoutPositioning = 'AUTO'
  forget(copy)
  return copy
}
