import { indexOf } from './tree'

/**
 * Finds in `copy` what stands for a node of `original`, by its position in the tree, so only until either tree changes.
 * Figma copies a nested component as an instance, which is detached here to be as editable as the component.
 */
export function counterpartsIn(original: SceneNode, copy: SceneNode) {
  const known = new Map([[original.id, copy]])
  return function counterpart<Node extends SceneNode>(node: Node): Node {
    let found = known.get(node.id)
    if (!found) {
      const parent = node.parent as SceneNode & ChildrenMixin
      found = counterpart(parent).children[indexOf(parent, node)]!
      if (node.type === 'COMPONENT' && found.type === 'INSTANCE') found = found.detachInstance()
      known.set(node.id, found)
    }
    return found as Node
  }
}
