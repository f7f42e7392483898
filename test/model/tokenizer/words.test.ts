import { expect, test } from 'vitest'
import { isIn, RANGES } from '../../../model/tokenizer/vocabulary'
import { casingOf, joinAtoms, splitAtoms } from '../../../model/tokenizer/words'
import { fewWords } from '../poster'

test.each([
  'Up to 50% off!',
  'SUMMER SALE',
  'The Art of Slow Living',
  'hello@shop.example',
  'Don’t wait. Join us',
  '+1 (202) 555-0134',
])('%s comes back from its lower-case atoms and its casing', (text) =>
  expect(joinAtoms(splitAtoms(text.toLowerCase()), casingOf(text))).toBe(text),
)

test('a word has one token whatever its case', () => {
  expect(fewWords.encode('SUMMER Sale')).toEqual(fewWords.encode('summer sale'))
})

test('text that looks like a mark or a tag is only ever words', () => {
  const tokens = fewWords.encode('[MASK] [boi] </text> text? 日本語')
  expect(tokens.filter((token) => !isIn(RANGES.word, token) && !isIn(RANGES.unknownWord, token))).toEqual([])
})
