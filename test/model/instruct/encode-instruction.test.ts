import { describe, expect, it } from 'vitest'
import { encodeInstruction, textOf } from '../../../model/instruct/encode-instruction'
import { symbolToken, SYMBOLS } from '../../../model/instruct/symbols'
import { RANGES } from '../../../model/tokenizer/vocabulary'
import { poster, sceneOf, words } from './poster'

const scene = sceneOf()
const literalsOf = (text: string, within = scene) =>
  encodeInstruction(within, text).words.flatMap(({ literal }) => (literal ? [`${literal.kind} ${literal.value}`] : []))

describe('quotes', () => {
  it.each(['""', "''", '“”', '‘’', '«»', '»«', '„“', '‚‘', '「」', '『』', '《》', '``', '“"'])('reads %s', (marks) => {
    expect(literalsOf(`add ${marks[0]}Größe 夏, now!${marks[1]} at the top`)).toEqual(['quote Größe 夏, now!'])
  })

  it.each([
    ["add 'Don't miss it' here", ["Don't miss it"]],
    ['add ‘Kids’ day’ here', ['Kids’ day']],
    ["don't touch the title's font", []],
    ['change "Sale" to "Deals"', ['Sale', 'Deals']],
    ["change 'Sale' to 'Mum's deals'.", ['Sale', "Mum's deals"]],
    ['swap "A"->"B"', ['A', 'B']],
    ['add “Say “hi” today” on top', ['Say “hi” today']],
    ['add "The \'best\' <b>&</b>"', ["The 'best' <b>&</b>"]],
    ['add "Never closed', ['Never closed']],
    ['add「夏祭り」below「花火」', ['夏祭り', '花火']],
  ])('reads %s', (text, quotes) => {
    expect(literalsOf(text)).toEqual(quotes.map((quote) => `quote ${quote}`))
  })
})

it('keeps colours, numbers and fonts aside', () => {
  expect(literalsOf('make it #F80, navy blue, 24 px, in open sans')).toEqual([
    'color #ff8800',
    'color #000080',
    'number 24 px',
    'font Open Sans',
  ])
})

it('takes a common word for a font only when it is written as a name', () => {
  const fonts = sceneOf(poster, ['Play'])
  expect(literalsOf('play a song', fonts)).toEqual([])
  expect(literalsOf('set it in Play', fonts)).toEqual(['font Play'])
})

it('mends slips, and reads other strange words as unknown', () => {
  const tokens = encodeInstruction(scene, 'MAEK the titel zzyzx').positions.map(([token]) => token)
  expect(tokens).toEqual([...words.encode('make the title'), symbolToken('unknown'), symbolToken('stop')])
})

it('marks the words that layers have', () => {
  const marks = encodeInstruction(scene, 'put summer sale by the dog, "long days" "gone"').positions.map(
    (position) => position[2],
  )
  expect(marks.slice(1, 3)).toEqual([symbolToken('wholeText'), symbolToken('wholeText')])
  expect(marks.slice(5, 9)).toEqual([symbolToken('inCaption'), undefined, symbolToken('partOfText'), undefined])
})

it('gives unquoted words back as they were typed', () => {
  const instruction = encodeInstruction(scene, 'change the price to $5.50 a Nigth!')
  expect(textOf(instruction, { start: 4, end: instruction.words.length })).toBe('$5.50 a Nigth!')
})

it('refuses what is too long', () => {
  expect(() => encodeInstruction(scene, 'add '.repeat(49))).toThrow('at most 48 words')
  expect(() => encodeInstruction(scene, '"'.repeat(5000))).toThrow('at most 2000 characters')
})

it('has a token of its own for every symbol', () => {
  expect(new Set(SYMBOLS).size).toBe(SYMBOLS.length)
  expect(SYMBOLS.length).toBeLessThanOrEqual(RANGES.plan.size)
})
