import { expect, test } from 'vitest'
import { boundsOf } from '../../../../model/markup/bounds-of'
import type { Element } from '../../../../model/markup/design'
import { makePlain } from '../../../../model/training/data/make-plain'
import type { Sample } from '../../../../model/training/data/sample'
import { poster, text } from '../../poster'

const sampleOf = (...elements: Element[]): Sample => ({
  design: { ...poster, elements },
  source: 'generated',
  family: 'poster',
  roles: {},
  contextOnly: [],
})

test('a plain design has one font, and only the canvas centres a line', () => {
  const aside = text('aside', 'Shop now', 700, { anchor: 'middle', x: 300, fontFamily: 'Lora', fontWeight: 700 })
  const centred = text('centred', 'Shop now', 900, { anchor: 'middle', x: poster.width / 2 })
  const [first, second] = makePlain(sampleOf(aside, centred)).design.elements
  expect(first).toMatchObject({ fontFamily: 'Inter', fontWeight: 400, anchor: 'start' })
  expect(Math.abs(boundsOf(first!).x + boundsOf(first!).width / 2 - 300)).toBeLessThan(1)
  expect(second).toMatchObject({ anchor: 'middle', x: poster.width / 2 })
})

test('a design whose text would no longer fit stays as it is', () => {
  const narrow = text('narrow', 'A long and narrow line of type', 700, { fontFamily: 'Oswald' })
  const sample = sampleOf({ ...narrow, x: poster.width - boundsOf(narrow).width - 2 })
  expect(makePlain(sample)).toBe(sample)
})
