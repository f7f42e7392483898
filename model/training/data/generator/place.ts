// Blocks describe content as a flexbox tree; Yoga lays it out, and each node then draws itself in its box.
import Yoga, { Align, Edge, FlexDirection, Gutter, Justify, type Node as YogaNode } from 'yoga-layout'
import type { Anchor, Box } from '../../../markup/design'
import type { Surface } from './palette'
import type { Studio } from './studio'

/** What a block is given. Its words and style are already chosen, so it can be asked again at a smaller `scale`. */
export interface Room {
  width: number
  scale: number
  align: Anchor
  surface: Surface
}

export interface Node {
  width?: number
  height?: number
  /** Takes a share of the space left over along its parent. */
  grow?: number
  isRow?: boolean
  gap?: number
  spaceBefore?: number
  padding?: [x: number, y: number]
  /** Of the children, across the direction of flow. */
  align?: Anchor | 'stretch'
  /** Of the children, along it. */
  justify?: Anchor | 'spread'
  children?: Node[]
  /** Its content does not fit the room. */
  overflows?: boolean
  /** Called before its children are drawn. */
  draw?: (box: Box) => void
}

export type Block = (room: Room) => Node

export interface Placement {
  surface: Surface
  align?: Anchor
  /** Where it sits between the region's top and bottom. */
  justify?: Anchor
  /** Above 1, sparse content grows to fill the region. */
  maxScale?: number
}

const SCALES = [1.7, 1.45, 1.2, 1, 0.9, 0.8, 0.7, 0.6]
const ALIGN = { start: Align.FlexStart, middle: Align.Center, end: Align.FlexEnd, stretch: Align.Stretch }
const JUSTIFY = { start: Justify.FlexStart, middle: Justify.Center, end: Justify.FlexEnd, spread: Justify.SpaceBetween }

// Rounding each box on its own would move centred text off centre.
const config = Yoga.Config.create()
config.setPointScaleFactor(0)

/** Draws a block in a region, as large as fits, and returns the box that it took. */
export function place(
  studio: Studio,
  block: Block,
  region: Box,
  { surface, align = 'start', justify = 'start', maxScale = 1 }: Placement,
): Box {
  for (const scale of SCALES.filter((each) => each <= maxScale)) {
    const content = block({ width: region.width, scale, align, surface })
    if (overflows(content)) continue
    const root = build({ width: region.width, align, justify, children: [content] })
    try {
      root.calculateLayout(undefined, undefined)
      if (root.getComputedHeight() > (scale > 1 ? region.height * 0.85 : region.height + 1)) continue
      root.setHeight(region.height)
      root.calculateLayout(undefined, undefined)
      return draw(content, root.getChild(0), region)
    } finally {
      root.freeRecursive()
    }
  }
  studio.isSpoiled = true
  return region
}

const overflows = (node: Node): boolean => node.overflows || (node.children?.some(overflows) ?? false)

function build(node: Node): YogaNode {
  const built = Yoga.Node.create(config)
  if (node.width !== undefined) built.setWidth(node.width)
  // A node that grows starts from its height, and never has less.
  if (node.height !== undefined) built.setHeight(node.height)
  if (node.grow) built.setFlexGrow(node.grow)
  if (node.isRow) built.setFlexDirection(FlexDirection.Row)
  if (node.gap) built.setGap(Gutter.All, node.gap)
  if (node.spaceBefore) built.setMargin(Edge.Top, node.spaceBefore)
  if (node.padding) {
    built.setPadding(Edge.Horizontal, node.padding[0])
    built.setPadding(Edge.Vertical, node.padding[1])
  }
  if (node.align) built.setAlignItems(ALIGN[node.align])
  if (node.justify) built.setJustifyContent(JUSTIFY[node.justify])
  node.children?.forEach((child, index) => built.insertChild(build(child), index))
  return built
}

function draw(node: Node, built: YogaNode, parent: Box): Box {
  const { left, top, width, height } = built.getComputedLayout()
  const box = { x: parent.x + left, y: parent.y + top, width, height }
  node.draw?.(box)
  node.children?.forEach((child, index) => draw(child, built.getChild(index), box))
  return box
}
