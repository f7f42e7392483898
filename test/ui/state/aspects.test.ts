import { expect, test } from 'vitest'
import type { Element } from '../../../model/markup/design'
import { aspectsOf, gapsFor } from '../../../ui/state/aspects'
import { rect } from '../fakes'

const photo: Element = { kind: 'image', id: 'photo', x: 0, y: 0, width: 9, height: 9 }

test('each layer is asked only for what it has', () => {
  expect(aspectsOf([photo])).toEqual(['Picture', 'Position', 'Size'])
  expect(
    gapsFor([photo, { id: 'dot', kind: 'ellipse', x: 0, y: 0, width: 9, height: 9, fill: null }], ['Picture']),
  ).toEqual([{ id: 'photo', fields: ['caption', 'href'] }])
  expect(gapsFor([rect('placeholder')], ['Picture'])).toEqual([{ id: 'placeholder', fields: ['href'] }])
})

test('the colour of an outline is its stroke', () => {
  const outline = { ...rect('ring'), fill: null, stroke: { color: '#000000', width: 2 } } as Element
  expect(gapsFor([outline], ['Colour'])).toEqual([{ id: 'ring', fields: ['stroke'] }])
})

test('a locked layer offers nothing', () => {
  expect(aspectsOf([{ ...photo, locked: true }])).toEqual([])
})
