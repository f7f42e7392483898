// Blocks that arrange other blocks. Lengths are in pixels at full scale.
import type { Anchor } from '../../../../markup/design'
import type { Block, Node } from '../place'

/** A block, or one with its own distance from the block before. Falsy entries are left out. */
export type Entry = Block | [space: number, block: Block] | false | undefined

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index))

/** Top to bottom, as wide as its widest block. */
export function stack(gap: number, entries: Entry[]): Block {
  const spaced = entries
    .filter((entry) => !!entry)
    .map((entry) => (Array.isArray(entry) ? entry : ([gap, entry] as const)))
  return (room) => {
    const children = spaced.map(([space, block], index) => ({
      ...block(room),
      spaceBefore: index && Math.round(space * room.scale),
    }))
    return { align: room.align, children, grow: children.some((child) => child.grow) ? 1 : 0 }
  }
}

/** Takes all the room's width, and may align its content in its own way. */
export function fullWidth(block: Block, align?: Anchor): Block {
  return (room) => {
    const child = block({ ...room, align: align ?? room.align })
    return { width: room.width, align: align ?? room.align, grow: child.grow, children: [child] }
  }
}

export const narrowed =
  (share: number, block: Block): Block =>
  (room) =>
    block({ ...room, width: room.width * share })

/** Empty height that pushes its neighbours apart. */
export const spring: Block = () => ({ grow: 1 })

/** Side by side at their own widths, which every block here must state. `spread` pushes them to both ends. */
export function row(gap: number, entries: (Block | false)[], justify?: 'spread'): Block {
  const blocks = entries.filter((entry) => !!entry)
  return (room) => {
    const space = Math.round(gap * room.scale)
    const alignOf = (index: number): Anchor => {
      if (justify) return index === 0 ? 'start' : index === blocks.length - 1 ? 'end' : 'middle'
      return 'start'
    }
    const children = blocks.map((block, index) => block({ ...room, align: alignOf(index) }))
    const width = children.reduce((sum, child) => sum + space + (child.width ?? 0), -space)
    return {
      isRow: true,
      gap: space,
      align: 'middle',
      justify,
      children,
      width: justify ? room.width : width,
      overflows: width > room.width + 1,
    }
  }
}

/** A mark of its own width, such as an icon, with content in the rest of the room and maybe a mark at the far end. */
export function beside(
  gap: number,
  mark: Block | undefined,
  content: Block,
  { align = 'middle' as Anchor, trailing = undefined as Block | undefined } = {},
): Block {
  return (room) => {
    const space = Math.round(gap * room.scale)
    const first = mark?.({ ...room, align: 'start' })
    const last = trailing?.({ ...room, align: 'end' })
    const width = [first, last].reduce((rest, node) => rest - (node ? node.width! + space : 0), room.width)
    const middle = fullWidth(content, 'start')({ ...room, width })
    const children = [first, { ...middle, grow: 0 }, last].filter((node) => !!node)
    return { isRow: true, gap: space, align, width: room.width, children, overflows: width <= 0 }
  }
}

/** Equal columns, in as many rows as the blocks need. The blocks of a row are equally tall. */
export function grid(columns: number, gap: number, blocks: Block[], rowGap = gap): Block {
  return (room) => {
    const width = Math.floor((room.width - Math.round(gap) * (columns - 1)) / columns)
    const cells = blocks.map((block): Node => ({ width, align: room.align, children: [block({ ...room, width })] }))
    const rows = times(Math.ceil(cells.length / columns), (index): Node => ({
      isRow: true,
      gap: Math.round(gap),
      justify: room.align,
      children: cells.slice(index * columns, (index + 1) * columns).map(stretchCard),
    }))
    return { width: room.width, gap: Math.round(rowGap * room.scale), children: rows }
  }
}

/** Only a node that draws a box round its children shows its height. */
function stretchCard(cell: Node): Node {
  const content = cell.children![0]!
  return content.padding && content.draw ? { ...cell, children: [{ ...content, grow: 1 }] } : cell
}
