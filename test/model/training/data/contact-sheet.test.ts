import { decode } from 'fast-png'
import { expect, it } from 'vitest'
import { startDrawingInNode } from '../../../../model/cli/node-runtime'
import type { Design } from '../../../../model/markup/design'
import { drawContactSheet } from '../../../../model/training/data/contact-sheet'

const square = (fill: string): Design => ({
  width: 500,
  height: 500,
  elements: [{ id: 'a', kind: 'rect', x: 0, y: 0, width: 500, height: 500, fill }],
})

it('draws designs in rows that wrap', async () => {
  await startDrawingInNode()
  const { width, data } = decode(
    drawContactSheet(['#ff0000', '#00ff00', '#0000ff'].map(square), { width: 120, rowHeight: 40 }),
  )
  const at = (x: number, y: number) => [...data.slice((y * width + x) * 4, (y * width + x) * 4 + 3)]
  expect([at(30, 30), at(80, 30), at(30, 80)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ])
})
