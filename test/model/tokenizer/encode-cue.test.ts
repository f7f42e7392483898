import { expect, test } from 'vitest'
import type { Field } from '../../../model/markup/design'
import { encodeCue, settingOf, type Setting } from '../../../model/tokenizer/encode-cue'
import { encodeDocument } from '../../../model/tokenizer/encode-document'
import { createScene } from '../../../model/tokenizer/scene'
import { readSubwords, withoutSubwords, wordsAlone } from '../../../model/tokenizer/subwords'
import { ALL_TOKENS } from '../../../model/tokenizer/vocabulary'
import { hubFiles } from '../network/tiny-base'
import { fewWords, poster, text } from '../poster'

const subwords = readSubwords(hubFiles['tokenizer.json'].toString(), 29)
const hidden = text('hidden', 'The secret line', 520)
const sceneHiding = (...fields: Field[]) =>
  createScene(
    { ...poster, elements: [...poster.elements, hidden] },
    { words: { ...fewWords, subwords }, gaps: [{ id: 'hidden', fields }] },
  )
const cueHiding = (...fields: Field[]) =>
  encodeCue(sceneHiding(...fields), 'text', settingOf(sceneHiding(...fields), hidden))

test('a cue quotes the title and the nearest text, and never the hidden one', () => {
  expect(cueHiding('text')[0]!.spelling).toBe(
    '(title above) Summer sale\n(alike above) Fresh looks for long days\n(new medium text in 1 lines)',
  )
})

test('a cue does not give away a hidden place', () => {
  expect(cueHiding('text', 'y')[0]!.spelling).toBe('(title) Summer sale\n(new text)')
})

test('a cue says how large a gap is, and what an instruction asks for', () => {
  const lastLine = (setting: Setting) =>
    encodeCue(sceneHiding('text'), 'text', setting)[0]!.spelling!.split('\n').at(-1)
  const gapOf = (height: number) => lastLine({ box: { x: 0, y: 700, width: 600, height }, fills: true })
  expect([gapOf(300), gapOf(20)]).toEqual(['(new text in a huge gap, 2 wide)', '(new text in a small gap, 20 wide)'])
  expect(lastLine({ noun: 'phone' })).toBe('(new phone)')
})

test('small never reads a cue', () => {
  expect(withoutSubwords(cueHiding('text'))).toEqual([])
  expect(encodeCue(createScene(poster, { words: fewWords }), 'text', {})).toEqual([])
})

test('words alone are the canvas, a line for each text, and the mark of the gap', () => {
  const positions = encodeDocument(sceneHiding('text')).flatMap((part) => part.positions)
  const tokens = wordsAlone(subwords.spell(positions)).map(([token]) => token!)
  expect(tokens.filter((token) => token < ALL_TOKENS)).toHaveLength(2)
  // The made-up tokenizer has no capitals and no full stop.
  expect(subwords.decode(tokens.filter((token) => token >= ALL_TOKENS))).toBe(
    ' ?ummer sale\n ?resh looks for long days\n www?shop?example\n',
  )
})
