import { minBy, unique } from '../lists'
import { lineageOf } from '../node/tree'
import type { Layer, Reading } from '../read/reading'
import { readKept } from './kept-tag'
import type { Result } from './remember'
import { loadMemory } from './store-memory'
import type { Memory } from './stored-form'

/** The memory of the kept result that a node is part of, with that result's layers. */
export function findResult(reading: Reading, selected: SceneNode) {
  const picked = lineageOf(selected).find((node) => {
    const tag = readKept(node)
    return tag && (node === selected || !tag.layer)
  })
  if (!picked?.visible) return undefined
  const { key, parked } = readKept(picked)!
  const candidates = unique([picked, ...reading.kept])
    .filter((node) => !node.removed && node.visible)
    .map((node) => ({ node, tag: readKept(node) }))
    .filter(({ tag }) => tag?.key === key && (tag.layer || !parked || tag.parked === parked))

  // Where the designer has duplicated a piece, the one that belongs to the selected layer is the nearest.
  const distance = ({ node }: { node: SceneNode }) =>
    node === picked ? -1 : Math.hypot(node.x - picked.x, node.y - picked.y)
  const pieces = unique(candidates.map(({ tag }) => tag!.piece))
    .sort((a, b) => a - b)
    .map((piece) =>
      minBy(
        candidates.filter(({ tag }) => tag!.piece === piece),
        distance,
      )!,
    )
  const memory = pieces[0] && loadMemory(pieces[0].node)
  if (memory?.key !== key) return undefined

  const result: Result = {
    added: pieces.filter(({ tag }) => !tag!.layer).map(({ node }) => node),
    updated: pieces.filter(({ tag }) => tag!.layer).map(({ node }) => node),
  }
  const tagged = new Map(pieces.map(({ node, tag }) => [tag!.layer, node.id]))
  return { memory, result, layerFor: (id: string) => layerFor(reading, memory, tagged, id) }
}

/** Finds a layer that the memory names. In a duplicate of the frame only its tag, or its name and order, are the same. */
function layerFor(
  reading: Reading,
  memory: Memory,
  tagged: Map<string | undefined, string>,
  id: string,
): Layer | undefined {
  const [nodeId = '', part] = id.split('#')
  const inNode = (nodeId: string) => reading.byId.get(part ? `${nodeId}#${part}` : nodeId)
  const found = inNode(nodeId === memory.frameId ? reading.frame.id : (tagged.get(nodeId) ?? nodeId))
  const landmark = memory.landmarks.find((landmark) => landmark.id === id)
  if (found || !landmark || memory.frameId === reading.frame.id) return found
  const near = [0, 1, -1, 2, -2, 3, -3].map((offset) => reading.layers[landmark.order + offset])
  return near.find((layer) => layer?.node.name.slice(0, 200) === landmark.name)
}
