import { compose, inverse, translate } from 'transformation-matrix'
import { canvasOf, union } from '../../../model/markup/box'
import type { Document } from './document'
import { boundsAfter, toMatrix, toTransform } from './geometry'
import { isFrame, isGroup, type NodeData } from './node-data'

/** Refits the groups and auto-layout frames from a node upward. Flows do not wrap, and a grid's tracks are equal. */
export function layOut(document: Document, id: string | null) {
  if (!id || !document.nodes.has(id)) return
  const node = document.get(id)
  if (isGroup(node) && node.childIds.length) fitGroup(document, node)
  else if (isFrame(node) && node.layoutMode === 'GRID') fillGrid(document, node)
  else if (isFrame(node) && node.layoutMode !== 'NONE') stack(document, node)
  layOut(document, node.parentId)
}

/** Sets a node's transform. A group takes its children along. */
export function place(document: Document, id: string, relativeTransform: NodeData['relativeTransform']) {
  const node = document.get(id)
  if (JSON.stringify(node.relativeTransform) === JSON.stringify(relativeTransform)) return
  const motion = compose(toMatrix(relativeTransform), inverse(toMatrix(node.relativeTransform)))
  document.set(id, { relativeTransform })
  if (!isGroup(node)) return
  for (const child of document.children(id)) {
    place(document, child.id, toTransform(compose(motion, toMatrix(child.relativeTransform))))
  }
}

export function moveTo(document: Document, node: NodeData, x: number, y: number) {
  place(document, node.id, toTransform({ ...toMatrix(node.relativeTransform), e: x, f: y }))
}

/** Resizes a node with the children that scale with it. Other constraints are stored but not applied. */
export function resize(document: Document, id: string, width: number, height: number, scalesAll = false) {
  const node = document.get(id)
  const [across, down] = [width / node.width, height / (node.height || 1)]
  const [[, , left], [, , top]] = isGroup(node) ? node.relativeTransform : toTransform(translate(0))
  for (const child of document.children(id)) {
    if (!scalesAll && !isGroup(node) && child.constraints?.horizontal !== 'SCALE') continue
    const { e, f } = toMatrix(child.relativeTransform)
    moveTo(document, child, left + (e - left) * across, top + (f - top) * down)
    resize(document, child.id, child.width * across, child.height * down, scalesAll)
  }
  document.set(id, { width, height })
}

function fitGroup(document: Document, group: NodeData) {
  const own = toMatrix(group.relativeTransform)
  const boxIn = (child: NodeData) =>
    boundsAfter(compose(inverse(own), toMatrix(child.relativeTransform)), canvasOf(child))
  const { x, y, width, height } = union(document.children(group.id).map(boxIn))
  if (Math.hypot(x, y, width - group.width, height - group.height) < 1e-6) return
  document.set(group.id, { width, height, relativeTransform: toTransform(compose(own, translate(x, y))) })
}

export const flowOf = (document: Document, id: string) =>
  document.children(id).filter((child) => child.visible && child.layoutPositioning !== 'ABSOLUTE')

function stack(document: Document, frame: NodeData) {
  const horizontal = { size: 'width', before: frame.paddingLeft, after: frame.paddingRight } as const
  const vertical = { size: 'height', before: frame.paddingTop, after: frame.paddingBottom } as const
  const [along, across] = frame.layoutMode === 'HORIZONTAL' ? [horizontal, vertical] : [vertical, horizontal]
  const flow = flowOf(document, frame.id)
  if (!flow.length) return
  const breadth =
    frame.counterAxisSizingMode === 'AUTO'
      ? Math.max(...flow.map((child) => child[across.size]))
      : frame[across.size] - across.before - across.after
  const share = { MIN: 0, BASELINE: 0, CENTER: 0.5, MAX: 1 }[frame.counterAxisAlignItems]
  let position = along.before
  for (const child of flow) {
    const offset = across.before + (breadth - child[across.size]) * share
    if (along === horizontal) moveTo(document, child, position, offset)
    else moveTo(document, child, offset, position)
    position += child[along.size] + frame.itemSpacing
  }
  const hugged = frame.primaryAxisSizingMode === 'AUTO' ? position - frame.itemSpacing + along.after : frame[along.size]
  const broad = breadth + across.before + across.after
  if (hugged === frame[along.size] && broad === frame[across.size]) return
  document.set(frame.id, { [along.size]: hugged, [across.size]: broad })
}

/** The child that covers a cell. */
export const occupant = (document: Document, gridId: string, row: number, column: number) =>
  flowOf(document, gridId).find(
    ({ gridRowAnchorIndex: top, gridColumnAnchorIndex: left, gridRowSpan, gridColumnSpan }) =>
      top >= 0 && row >= top && row < top + gridRowSpan && column >= left && column < left + gridColumnSpan,
  )

function fillGrid(document: Document, { id, gridColumnCount: columns, ...grid }: NodeData) {
  const anchor = (child: NodeData, cell: number) =>
    document.set(child.id, { gridRowAnchorIndex: Math.floor(cell / columns), gridColumnAnchorIndex: cell % columns })
  flowOf(document, id).forEach((child, index) => {
    if (grid.gridItemsPositioning === 'ROW_AUTO_FLOW') return anchor(child, index)
    if (child.gridRowAnchorIndex >= 0) return
    let cell = 0
    while (occupant(document, id, Math.floor(cell / columns), cell % columns)) cell++
    anchor(child, cell)
  })
  const flow = flowOf(document, id)
  const rows = Math.max(grid.gridRowCount, ...flow.map((child) => child.gridRowAnchorIndex + 1))
  if (rows !== grid.gridRowCount) document.set(id, { gridRowCount: rows })
  const across = (grid.width - grid.paddingLeft - grid.paddingRight + grid.gridColumnGap) / columns
  const down = (grid.height - grid.paddingTop - grid.paddingBottom + grid.gridRowGap) / rows
  for (const child of flow) {
    const x = grid.paddingLeft + child.gridColumnAnchorIndex * across
    moveTo(document, child, x, grid.paddingTop + child.gridRowAnchorIndex * down)
  }
}
