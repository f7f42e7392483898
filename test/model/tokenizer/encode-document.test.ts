import { expect, test } from 'vitest'
import { applyChanges } from '../../../model/markup/apply-changes'
import type { Design, Field, Gap, TextElement } from '../../../model/markup/design'
import { encodeDocument } from '../../../model/tokenizer/encode-document'
import { createScene } from '../../../model/tokenizer/scene'
import { MAX_LAYERS, TEXT_TOKENS } from '../../../model/tokenizer/vocabulary'
import { fewWords, poster, rect, text } from '../poster'

const encode = (design: Design, gaps: Gap[] = []) =>
  encodeDocument(createScene(design, { words: fewWords, gaps })).flatMap((part) => part.positions)

const title = poster.elements[1] as TextElement

test('the token ids that the weights were trained on have not moved', () => {
  expect(TEXT_TOKENS).toBe(6338)
})

test.each<[Field, Partial<TextElement>]>([
  ['x', { x: 500 }],
  ['y', { y: 700 }],
  ['fontSize', { fontSize: 30 }],
  ['fontFamily', { fontFamily: 'Lora' }],
  ['fill', { fill: '#ff0000' }],
  ['text', { lines: ['Shop now for long days'] }],
])('a hidden %s leaves no trace', (field, other) => {
  const changed = applyChanges(poster, [{ type: 'update', from: title, to: { ...title, ...other } }])
  const gaps = [{ id: 'title', fields: [field] }]
  expect(encode(changed)).not.toEqual(encode(poster))
  expect(encode(changed, gaps)).toEqual(encode(poster, gaps))
})

test('a design reads the same at any scale', () => {
  const at = (scale: number): Design => ({
    width: 800 * scale,
    height: 600 * scale,
    elements: [text('a', 'Sale', 200 * scale, { x: 70 * scale, fontSize: 40 * scale })],
  })
  expect(encode(at(3))).toEqual(encode(at(1)))
})

test('a large design keeps the gap and what is prominent', () => {
  const specks = Array.from({ length: 500 }, (_, index) =>
    rect(`speck-${index}`, { x: index * 2, width: 2, height: 2 }),
  )
  const design = { ...poster, elements: [...poster.elements, ...specks] }
  const { layers } = createScene(design, { words: fewWords, gaps: [{ id: 'speck-400', fields: ['fill'] }] })
  expect(layers).toHaveLength(MAX_LAYERS)
  expect(layers.map(({ id }) => id)).toEqual(expect.arrayContaining(['background', 'title', 'speck-400', 'speck-401']))
})
