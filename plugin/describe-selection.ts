import { recall } from './alternatives/recall'
import type { Selection } from './api'
import { breathe } from './breathe'
import { frameOf, lineageOf, type DesignFrame } from './node/tree'
import type { Container, Reading } from './read/reading'
import { whyNotAdd } from './write/plan-changes'

/** More than anyone completes at once, and few enough to look at in one go. */
const MAX_SELECTED = 200

/** The one frame that the selection lies in, or a hint at what to select. */
export function selectedFrame(nodes: readonly SceneNode[]): DesignFrame | string {
  const frames = nodes.slice(0, MAX_SELECTED).map(frameOf)
  const [frame] = frames
  if (!nodes[0]) return 'Select a frame, or a layer in one.'
  if (!frame && /^(SECTION|COMPONENT_SET)$/.test(nodes[0].type)) return `Select one frame in “${nodes[0].name}”.`
  if (!frame) return 'This layer is not in a frame. Select a frame, or a layer in one.'
  if (frames.some((other) => other !== frame)) return 'Select one frame at a time.'
  return lineageOf(frame).every((node) => node.visible) ? frame : `“${frame.name}” is hidden. Show it first.`
}

export async function describeSelection(
  reading: Reading,
  revision: number,
  nodes: readonly SceneNode[],
): Promise<Selection> {
  const { frame } = reading
  await breathe()
  const inner = new Set(nodes.slice(0, MAX_SELECTED).filter((node) => node !== frame))
  // A selected group stands for its layers, and a part of a picture for that picture.
  const holders = new Set<SceneNode>()
  inner.forEach((node) => lineageOf(node).forEach((holder) => holders.add(holder)))
  const isSelected = (container?: Container): boolean =>
    !!container && (inner.has(container.node) || isSelected(container.parent))
  const layers = (inner.size ? reading.layers : [])
    .filter(({ node, container, isOwnFill }) => isSelected(container) || (!isOwnFill && holders.has(node)))
    .slice(0, MAX_SELECTED)
    .map(({ node, element }) => ({ id: element.id, name: node.name, kind: element.kind }))

  const recalled = await recall(reading, nodes[0]!)
  const remembered = recalled && { alternatives: recalled.alternatives, current: recalled.current }
  return {
    kind: 'frame',
    frameId: frame.id,
    name: frame.name,
    revision,
    layers,
    cannotAdd: whyNotAdd(reading),
    remembered,
  }
}
