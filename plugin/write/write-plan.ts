import { applyToPoint, compose, inverse, translate } from 'transformation-matrix'
import { centerX, centerY } from '../../model/markup/box'
import { setPageMatrix, toTransform } from '../node/matrix'
import { adopt, indexOf, isFrameLike, isSealed, type FrameLike } from '../node/tree'
import { createLayer, type Made } from './create-layer'
import { joinFlow } from './join-flow'
import { resizeNode } from './land-node'
import type { Addition, Plan } from './plan-changes'
import { repeatInstance } from './repeat-instance'
import { setConstraints } from './set-constraints'
import type { Target } from './target'
import { updateLayer } from './update-layer'

/** Makes the planned changes in the target, and returns the nodes that it added. Those in `parking` are hidden, not removed. */
export async function writePlan(target: Target, plan: Plan, parking: readonly SceneNode[] = []): Promise<SceneNode[]> {
  // Counterparts are found by position, and new nodes may copy old ones, so both come before any removal.
  const { counterpart } = target
  const updates = plan.updates.map((update) => ({ ...update, node: counterpart(update.layer.node) }))
  const [removals, unfilled, unparked] = [plan.removals, plan.unfilled, plan.unparked].map((nodes) =>
    nodes.map(counterpart),
  )
  const insertions = []
  for (const addition of plan.additions) {
    const { container, beneath } = addition.place
    const place = { parent: counterpart(container.node), beneath: beneath && counterpart(beneath) }
    insertions.push({ addition, ...place, made: await createAddition(target, addition) })
  }

  // What leaves a flow goes first, to free its place. The rest goes last, as a group goes with its last child.
  for (const node of removals!) {
    const { parent } = node
    if (parking.includes(node) || isSealed(parent)) node.visible = false
    else if (parent && isFrameLike(parent) && parent.layoutMode !== 'NONE') node.remove()
  }
  for (const node of unparked!) node.visible = true

  // A frame moves before its children, and a text's later parts change before its earlier ones.
  const texts = updates.filter(({ layer }) => layer.text).reverse()
  for (const { layer, node, to, fixed } of updates.filter(({ layer }) => !layer.text).concat(texts)) {
    if (!node.removed) await updateLayer(target, layer, node, to, fixed)
  }

  const added: SceneNode[] = []
  for (const { addition, parent, beneath, made } of insertions) {
    for (const { node, matrix } of made) {
      if (addition.place.joinsFlow) {
        const center = { x: centerX(addition.box), y: centerY(addition.box) }
        joinFlow(parent as FrameLike, node, applyToPoint(target.toPage, center))
      } else {
        let index = beneath ? indexOf(parent, beneath) + 1 : 0
        for (const { children } = parent; added.includes(children[index]!);) index++
        parent.insertChild(index, node)
        if (addition.place.container.layoutMode !== 'NONE') (node as FrameNode).layoutPositioning = 'ABSOLUTE'
        setPageMatrix(node, compose(target.toPage, matrix))
        setConstraints(node)
      }
      added.push(node)
    }
  }

  for (const node of removals!) if (!node.removed && node.visible) node.remove()
  for (const frame of (unfilled as FrameNode[]).reverse()) {
    const isRoot = frame === counterpart(target.reading.frame)
    if (isRoot || frame.children.length || isSealed(frame.parent)) Object.assign(frame, { fills: [], strokes: [] })
    else frame.remove()
  }
  return added
}

/** Makes an addition's nodes on the workbench. Several that must take one place in a flow share a frame. */
export async function createAddition(
  { reading, workbench }: Target,
  { elements, box, place, repeat }: Addition,
): Promise<Made[]> {
  if (repeat) return [await repeatInstance(reading, workbench, repeat, elements)]
  const made: Made[] = []
  for (const element of elements) made.push(await createLayer(reading, workbench, element))
  if (!place.joinsFlow || made.length === 1) return made

  const frame = adopt(workbench, figma.createFrame())
  const matrix = translate(box.x, box.y)
  const { name } = (made.find(({ node }) => node.type === 'TEXT') ?? made[0]!).node
  Object.assign(frame, { name, fills: [], clipsContent: false })
  resizeNode(frame, box.width, box.height)
  for (const part of made) {
    frame.appendChild(part.node)
    part.node.relativeTransform = toTransform(compose(inverse(matrix), part.matrix))
    setConstraints(part.node)
  }
  return [{ node: frame, matrix }]
}
