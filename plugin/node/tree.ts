import { readTag } from './tags'

/** A node that can be the canvas of a design. */
export type DesignFrame = FrameNode | ComponentNode | InstanceNode | GroupNode
export type FrameLike = FrameNode | ComponentNode | InstanceNode | SlotNode | ComponentSetNode

export const isFrameLike = (node: BaseNode): node is FrameLike => 'layoutMode' in node

/** The node and its ancestors below the page, nearest first. */
export function lineageOf(node: BaseNode | null): SceneNode[] {
  const lineage: SceneNode[] = []
  for (; node && node.type !== 'PAGE' && node.type !== 'DOCUMENT'; node = node.parent) lineage.push(node)
  return lineage
}

export const isWithin = (node: BaseNode, ancestor: BaseNode) => lineageOf(node).some(({ id }) => id === ancestor.id)

/** The design that a node belongs to: its outermost frame, component or instance, or failing that its outermost group. */
export function frameOf(node: BaseNode): DesignFrame | undefined {
  const outermostFirst = lineageOf(node).reverse()
  if (outermostFirst[0] && readTag(outermostFirst[0], 'scratch')) return undefined
  const find = (types: RegExp) => outermostFirst.find(({ type }) => types.test(type)) as DesignFrame | undefined
  return find(/^(FRAME|COMPONENT|INSTANCE)$/) ?? find(/^GROUP$/)
}

/** Whether a component fixes the children of `parent`. A slot opens its instance up again. */
export const isSealed = (parent: BaseNode | null) =>
  lineageOf(parent).find(({ type }) => type === 'INSTANCE' || type === 'SLOT')?.type === 'INSTANCE'

/** Whether auto layout decides where the node lies. */
export function isInFlow(node: SceneNode): boolean {
  const { parent } = node
  if (!parent || !isFrameLike(parent) || parent.layoutMode === 'NONE') return false
  return !('layoutPositioning' in node) || node.layoutPositioning !== 'ABSOLUTE'
}

export const indexOf = (parent: ChildrenMixin, child: SceneNode) => parent.children.indexOf(child)

/** Moves a node that was just made off the page, so that no failure can leave it there. `values` are set first. */
export function adopt<Node extends SceneNode>(parent: ChildrenMixin, node: Node, values?: Partial<Node>): Node {
  try {
    Object.assign(node, values)
    parent.appendChild(node)
    return node
  } catch (error) {
    node.remove()
    throw error
  }
}
