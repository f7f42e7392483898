import { applyToPoint, inverse } from 'transformation-matrix'
import { minBy } from '../lists'
import { pageMatrixOf } from '../node/matrix'
import { indexOf, isInFlow, type FrameLike } from '../node/tree'

const middle = (node: SceneNode): Vector => ({ x: node.x + node.width / 2, y: node.y + node.height / 2 })

/** Puts a node into an auto-layout frame, at the place in its flow or grid that is nearest to a point on the page. */
export function joinFlow(frame: FrameLike, node: SceneNode, onPage: Vector) {
  const point = applyToPoint(inverse(pageMatrixOf(frame)), onPage)
  const flow = frame.children.filter(isInFlow)
  if (frame.layoutMode === 'GRID' && frame.gridItemsPositioning === 'MANUAL') return joinGrid(frame, flow, node, point)

  const shown = flow.filter((child) => child.visible)
  const hasRows = frame.layoutMode === 'GRID' || frame.layoutWrap === 'WRAP'
  const comesAfter = (child: SceneNode) => {
    if (frame.layoutMode === 'VERTICAL') return middle(child).y > point.y
    const isInRow = !hasRows || (point.y >= child.y && point.y <= child.y + child.height)
    return isInRow ? middle(child).x > point.x : child.y > point.y
  }
  const next = shown.find(comesAfter)
  frame.insertChild(next ? indexOf(frame, next) : frame.children.length, node)

  // A paragraph or rule among others that fill the column's width does so too.
  const wraps = (other: SceneNode) => other.type === 'TEXT' && other.textAutoResize === 'HEIGHT'
  const isLike = (other: SceneNode) =>
    node.type === 'TEXT' ? wraps(node) && wraps(other) : Math.abs(other.width - node.width) < 0.03 * other.width
  const stretches = (other: SceneNode) => 'layoutAlign' in other && other.layoutAlign === 'STRETCH' && isLike(other)
  if (frame.layoutMode === 'VERTICAL' && 'layoutAlign' in node && shown.some(stretches)) node.layoutAlign = 'STRETCH'
}

/** Takes the nearest free cell, or else one in a new last row. */
function joinGrid(grid: FrameLike, flow: SceneNode[], node: SceneNode, point: Vector) {
  const { gridRowCount: rows, gridColumnCount: columns, width, height } = grid
  const taken = new Set<number>()
  const columnAt = Array.from({ length: columns }, (_, column) => ((column + 0.5) * width) / columns)
  const rowAt = Array.from({ length: rows }, (_, row) => ((row + 0.5) * height) / rows)
  for (const child of flow as RectangleNode[]) {
    const { gridRowAnchorIndex: top, gridColumnAnchorIndex: left, gridRowSpan, gridColumnSpan } = child
    for (let cell = 0; cell < gridRowSpan * gridColumnSpan; cell++) {
      taken.add((top + Math.floor(cell / gridColumnSpan)) * columns + left + (cell % gridColumnSpan))
    }
    // Tracks may be unequal, and their children show where they are.
    if (gridColumnSpan === 1) columnAt[left] = middle(child).x
    if (gridRowSpan === 1) rowAt[top] = middle(child).y
  }
  const free = Array.from({ length: rows * columns }, (_, cell) => cell).filter((cell) => !taken.has(cell))
  const distance = (cell: number) =>
    Math.hypot(columnAt[cell % columns]! - point.x, rowAt[Math.floor(cell / columns)]! - point.y)
  const cell = minBy(free, distance)
  if (cell !== undefined) return grid.appendChildAt(node, Math.floor(cell / columns), cell % columns)
  if (grid.gridAutoTracks === 'ROWS') return grid.appendChild(node)
  grid.gridRowCount = rows + 1
  grid.appendChildAt(node, rows, 0)
}
