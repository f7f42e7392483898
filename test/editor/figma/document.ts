import { DEFAULTS, isGroup, PLAIN_TEXT, type NodeData, type NodeType } from './node-data'

export type Document = ReturnType<typeof createDocument>

/** The tree of nodes and its undo history. `onChange` gets each node's state before and after a write. */
export function createDocument(onChange: (before: NodeData | undefined, after: NodeData | undefined) => void) {
  const nodes = new Map<string, NodeData>()
  const history: Map<string, NodeData | undefined>[] = []
  let step = new Map<string, NodeData | undefined>()
  let count = 0

  function put(id: string, node: NodeData | undefined) {
    const before = nodes.get(id)
    if (!step.has(id)) step.set(id, before)
    if (node) nodes.set(id, node)
    else nodes.delete(id)
    if (before ?? node) onChange(before, node)
  }

  function get(id: string): NodeData {
    const node = nodes.get(id)
    if (!node) throw new Error(`The node with id "${id}" does not exist`)
    return node
  }

  const set = (id: string, values: Partial<NodeData>) => put(id, { ...get(id), ...values })
  const children = (id: string) => get(id).childIds.map(get)

  /** Nearest first. */
  function ancestors(id: string): NodeData[] {
    const { parentId } = get(id)
    return parentId ? [get(parentId), ...ancestors(parentId)] : []
  }

  function leave(parentId: string | null, id: string) {
    if (!parentId) return
    set(parentId, { childIds: get(parentId).childIds.filter((other) => other !== id) })
  }

  /** A group cannot be empty. */
  function prune(id: string | null) {
    if (id && isGroup(get(id)) && !get(id).childIds.length) remove(id)
  }

  function move(id: string, parentId: string, index = Infinity) {
    const formerId = get(id).parentId
    leave(formerId, id)
    set(parentId, { childIds: get(parentId).childIds.toSpliced(index, 0, id) })
    set(id, { parentId })
    prune(formerId)
  }

  function remove(id: string) {
    const { parentId } = get(id)
    const erase = (node: NodeData) => {
      children(node.id).forEach(erase)
      put(node.id, undefined)
    }
    erase(get(id))
    leave(parentId, id)
    prune(parentId)
  }

  function create(type: NodeType, parentId: string | null, values: Partial<NodeData> = {}): string {
    const id = `1:${++count}`
    const name = type[0] + type.slice(1).toLowerCase()
    const blank = { ...DEFAULTS[type], name, sharedData: {}, relaunchData: {}, styles: [PLAIN_TEXT] }
    put(id, { ...blank, ...values, id, type, parentId: null, childIds: [] } as NodeData)
    if (parentId) move(id, parentId)
    return id
  }

  /** Components inside the copy become instances, as in Figma. */
  function copy(id: string, parentId: string, asInstance = false): string {
    const node = get(id)
    const copyId = asInstance
      ? create('INSTANCE', parentId, { ...node, componentId: id })
      : create(node.type, parentId, node)
    for (const child of children(id)) copy(child.id, copyId, child.type === 'COMPONENT')
    return copyId
  }

  /** Ends an undo step. One whose writes cancel out still counts, which is the less convenient reading of the docs. */
  function commit() {
    if (step.size) history.push(step)
    step = new Map()
  }

  function undo() {
    commit()
    for (const [id, node] of history.pop() ?? []) put(id, node)
    step = new Map()
  }

  return { nodes, get, set, children, ancestors, move, remove, create, copy, commit, undo }
}
