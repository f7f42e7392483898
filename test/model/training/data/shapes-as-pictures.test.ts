import { beforeAll, expect, test } from 'vitest'
import { startDrawingInNode } from '../../../../model/cli/node-runtime'
import { drawDesign } from '../../../../model/draw/draw-design'
import type { Sample } from '../../../../model/training/data/sample'
import { shapesAsPictures } from '../../../../model/training/data/shapes-as-pictures'
import { poster, rect } from '../../poster'

beforeAll(startDrawingInNode)

test('plain shapes become pictures that look the same, and a rounded one stays', () => {
  const elements = [poster.elements[0]!, rect('plain'), rect('round', { y: 0, radius: 20 })]
  const roles = { [elements[0]!.id]: 'background', plain: 'card', round: 'card' } as const
  const sample: Sample = { design: { ...poster, elements }, source: 'generated', family: '', roles, contextOnly: [] }
  const { design } = shapesAsPictures(sample)
  expect(design.elements.map(({ kind }) => kind)).toEqual(['rect', 'image', 'image', 'rect'])
  const [before, after] = [sample.design, design].map((own) => drawDesign(own, { width: 54 }).rgba)
  expect(before!.reduce((sum, value, at) => sum + Math.abs(value - after![at]!), 0) / before!.length).toBeLessThan(12)
})
