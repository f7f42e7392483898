import { expect, test } from 'vitest'
import { boundsOf } from '../../../model/markup/bounds-of'
import type { TextElement } from '../../../model/markup/design'
import { DEFAULT_FONTS, fontCategory } from '../../../model/markup/fonts'
import { breakLines, measureLine, wrapLines } from '../../../model/markup/measure-text'

const inter = { fontFamily: 'Inter', fontWeight: 400 }

test('every default font is in its own category', () => {
  for (const [category, families] of Object.entries(DEFAULT_FONTS)) {
    expect(families.map(fontCategory)).toEqual(families.map(() => category))
  }
})

test('an unknown family is judged by its name', () => {
  const names = ['Acme Grotesk', 'Acme Sans Serif', 'Acme Serif', 'Acme Mono', 'Acme Brush', 'constructor']
  expect(names.map(fontCategory)).toEqual(['sans', 'sans', 'serif', 'mono', 'script', 'sans'])
})

test('widths follow the characters, the family and the weight', () => {
  expect(measureLine('iW.', { fontFamily: 'Roboto Mono', fontWeight: 400 })).toBeCloseTo(1.8)
  expect(measureLine('日本🎉', inter)).toBe(3)
  expect(measureLine('e\u0301', inter)).toBe(measureLine('e', inter))
  expect(measureLine('Sale', { ...inter, fontWeight: 700 })).toBeGreaterThan(measureLine('Sale', inter))
  expect(measureLine('Sale', { ...inter, fontFamily: 'Oswald' })).toBeLessThan(0.85 * measureLine('Sale', inter))
  const bebas = { ...inter, fontFamily: 'Bebas Neue' }
  expect(measureLine('sale', bebas)).toBe(measureLine('SALE', bebas))
})

test('lines are wrapped to a width, or balanced over a count', () => {
  const words = 'Fresh bread from our oven every day'
  expect(wrapLines(words, inter, measureLine('Fresh bread from our oven every', inter))).toEqual([
    'Fresh bread from our oven every',
    'day',
  ])
  expect(breakLines(words, inter, 2)).toEqual(['Fresh bread from', 'our oven every day'])
  expect(breakLines('One\nTwo three', inter, 1)).toEqual(['One', 'Two three'])
  expect(breakLines('Word', inter, 3)).toEqual(['Word'])
  expect(wrapLines('今日は、晴れ', inter, 3)).toEqual(['今日', 'は、晴', 'れ'])
})

test('a text is bounded from its capitals to its descenders, and turns about its anchor', () => {
  const text: TextElement = {
    ...inter,
    kind: 'text',
    id: 'a',
    lines: ['One', 'Two'],
    x: 500,
    y: 200,
    anchor: 'end',
    fontSize: 100,
    italic: false,
    lineHeight: 1.5,
    fill: '#000000',
    widthInEms: 3,
  }
  const near = (box: object) => Object.values(box).map(Math.round)
  expect(near(boundsOf(text))).toEqual([200, 128, 300, 244])
  expect(near(boundsOf({ ...text, rotation: 90 }))).toEqual([328, -100, 244, 300])
})
