import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Design, TextElement } from '../../../model/markup/design'
import { parseDesign } from '../../../model/markup/parse-design'
import { readSvg } from '../../../model/markup/read/read-svg'
import { serializeDesign } from '../../../model/markup/serialize-design'
import { anyDesign, outline } from './samples'

const text: TextElement = {
  kind: 'text',
  id: '4:2',
  lines: ['Hello'],
  x: 10,
  y: 40,
  anchor: 'start',
  fontFamily: 'Inter',
  fontSize: 20,
  fontWeight: 400,
  italic: false,
  lineHeight: 1.2,
  fill: '#000000',
}
const designOf = (...elements: Design['elements']): Design => ({ width: 100, height: 100, elements })

test('any design comes back from its markup, with no gaps', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      const read = readSvg(serializeDesign(design))
      expect(outline(read.design.elements)).toEqual(outline(design.elements))
      expect(read.design.elements.map(({ id }) => id)).toEqual(design.elements.map(({ id }) => id))
      expect([read.gaps, read.strayMasks]).toEqual([[], []])
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('defaults are left out', () => {
  expect(serializeDesign(designOf(text)).split('\n')[1]).toBe(
    '<text x="10" y="40" fill="#000000" font-family="Inter" font-size="20" data-layer="4:2">Hello</text>',
  )
})

test('blank lines, locks, measured widths and empty shapes survive', () => {
  const design = designOf(
    { ...text, lines: ['', 'One', '', 'Two'], lineHeight: 2.5, locked: true, widthInEms: 2.25 },
    { kind: 'rect', id: 'empty', x: 1, y: 2, width: 3, height: 0, fill: null },
  )
  expect(parseDesign(serializeDesign(design))).toEqual(design)
})

test('characters that XML forbids are dropped', () => {
  const markup = serializeDesign(designOf({ ...text, lines: ['a\u0003b\ud800'] }))
  expect(parseDesign(markup).elements).toMatchObject([{ lines: ['ab'] }])
})
