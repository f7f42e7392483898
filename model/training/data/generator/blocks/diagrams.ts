// Blocks that show data: timelines, charts and tables.
import { centerY } from '../../../../markup/box'
import type { Block } from '../place'
import type { Studio } from '../studio'
import { fullWidth, grid, stack, times } from './flow'
import { divider, dot } from './marks'
import { line, text } from './text'

/** Dots on a line, each with a year or a step under it. */
export function timeline(studio: Studio, count: number): Block {
  const { type, random } = studio
  const em = type.body.fontSize
  const firstYear = random.integer(2018, 2027)
  const labelOf = random.pick([
    (n: number) => `${firstYear + n}`,
    (n: number) => `Step ${n + 1}`,
    (n: number) => `Q${n + 1}`,
  ])
  const items = times(count, (index) => {
    const { body } = studio.copy.pair()
    return stack(em, [
      dot(studio, em * 1.2),
      [em * 1.4, text(studio, 'label', labelOf(index), type.title)],
      text(studio, 'body', body, type.body, 5),
    ])
  })
  const columns = grid(count, em * 1.5, items)
  return (room) => ({
    ...columns(room),
    draw(box) {
      const y = centerY({ ...box, height: em * 1.2 * room.scale }) - studio.hairline / 2
      studio.addShape('line', { ...box, y, height: studio.hairline }, { fill: room.surface.line })
    },
  })
}

export function barChart(studio: Studio, count: number, height: number): Block {
  const { type, random } = studio
  const labels = random.pick([
    ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun'],
    ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'],
    times(6, (n) => `${2022 + n}`),
  ])
  const shares = times(count, () => random.between(0.25, 1))
  if (random.chance(0.6)) shares.sort((a, b) => a - b)
  const thickness = random.between(0.5, 0.9)
  const bars = shares.map((share, index) => {
    const bar: Block = (room) => ({
      width: 2 * Math.round((room.width * thickness) / 2),
      height: Math.round(height * room.scale),
      draw(box) {
        const tall = Math.round((box.height * share) / Math.max(...shares))
        studio.addShape(
          'decoration',
          { ...box, y: box.y + box.height - tall, height: tall },
          { fill: room.surface.accent, radius: studio.radius / 2 },
        )
      },
    })
    return stack(type.small.fontSize, [bar, text(studio, 'label', labels[index]!, type.small)])
  })
  return fullWidth(grid(count, type.body.fontSize * 0.6, bars), 'middle')
}

/** Names down the first column, and figures under a ruled heading. */
export function table(studio: Studio, rowCount: number): Block {
  const { type, random, copy } = studio
  const em = type.body.fontSize
  const columns = random
    .shuffle([
      { title: 'Cost', cell: () => line(studio, 'price', type.item) },
      { title: 'Date', cell: () => line(studio, 'date', type.item, 1, 14) },
      { title: 'Share', cell: () => text(studio, 'stat', `${random.integer(4, 60)}%`, type.item) },
    ])
    .slice(0, 2)
  const heading = ['Item', ...columns.map(({ title }) => title)].map((title) =>
    text(studio, 'label', title, type.eyebrow),
  )
  const rows = times(rowCount, () => [
    text(studio, 'item', copy.line('item'), type.strong),
    ...columns.map(({ cell }) => cell()),
  ])
  const isRuled = random.chance(0.6)
  const ruled = rows.flatMap((cells, index) => [(isRuled || index === 0) && divider(studio), grid(3, em, cells)])
  return fullWidth(stack(em * (isRuled ? 1.2 : 1.7), [grid(3, em, heading), ...ruled]), 'start')
}
