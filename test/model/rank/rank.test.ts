import { beforeAll, expect, test } from 'vitest'
import { startDrawingInNode } from '../../../model/cli/node-runtime'
import type { Change, Element } from '../../../model/markup/design'
import { createInspector, type Defects } from '../../../model/rank/inspect'
import { costOf, rank } from '../../../model/rank/rank'
import { poster, rect, text } from '../poster'

beforeAll(startDrawingInNode)

const add = (element: Element, above = 'site'): Change[] => [{ type: 'add', element, above }]
const inspect = (changes: Change[]) => createInspector(poster, {})(changes)

test('clear, legible text and an underlay have no defects', () => {
  expect(costOf(inspect(add(text('new', 'Shop now', 700))))).toBeLessThan(0.02)
  expect(
    inspect(add(rect('new', { x: 70, y: 950, width: 330, height: 60, fill: '#000000' }), 'body')).collision,
  ).toBeLessThan(0.02)
})

test.each<[keyof Defects, Element]>([
  ['collision', text('new', 'Shop now', 250)],
  ['collision', rect('new', { y: 380 })],
  ['faintness', text('new', 'Shop now', 700, { fill: '#223355' })],
  ['faintness', rect('new', { fill: '#14213e' })],
  ['overflow', text('new', 'Shop now', 700, { x: 1000 })],
])('%s is seen', (defect, element) => expect(inspect(add(element))[defect]).toBeGreaterThan(0.45))

test('a shape that laps over another costs far less than one that doubles it', () => {
  const first = rect('first', { x: 600, y: 650, width: 200, height: 200 })
  const collisionAt = (x: number) =>
    createInspector({ ...poster, elements: [...poster.elements, first] }, {})(add({ ...first, id: 'new', x }, 'first'))
      .collision
  expect(collisionAt(740)).toBeLessThan(0.1)
  expect(collisionAt(605)).toBe(1)
})

test('a panel does not spoil a text that has an underlay of its own', () => {
  const words = text('words', 'Hello', 700, { fill: '#ffffff' })
  const panel = rect('new', { x: 40, y: 560, width: 700, height: 260, fill: '#ffffff' })
  const collisionWith = (...layers: Element[]) =>
    createInspector({ ...poster, elements: [...poster.elements, ...layers] }, {})(add(panel)).collision
  expect(collisionWith(words)).toBe(1)
  expect(collisionWith(rect('label', { x: 60, y: 620, width: 400, height: 120, fill: '#000000' }), words)).toBeLessThan(
    0.05,
  )
})

test('ranking drops near duplicates and what was seen, and keeps the best of each idea', () => {
  const scored = (label: string, element: Element, score: number) => ({ label, changes: add(element), score })
  const pool = [
    scored('nudged', text('new', 'Shop now', 701), -2),
    scored('best', text('new', 'Shop now', 700), -1),
    scored('seen', text('new', 'Long days', 800), 0),
    scored('shape', rect('new'), -3),
  ]
  expect(rank(pool, 4, [pool[2]!.changes], true).map(({ label }) => label)).toEqual(['best', 'shape'])
})
