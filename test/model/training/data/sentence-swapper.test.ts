import { expect, test } from 'vitest'
import type { TextElement } from '../../../../model/markup/design'
import { createRandom } from '../../../../model/random'
import { textOf } from '../../../../model/tokenizer/encode-field'
import { allCopy } from '../../../../model/training/data/copy/write-copy'
import type { Sample } from '../../../../model/training/data/sample'
import { createSentenceSwapper } from '../../../../model/training/data/sentence-swapper'
import { poster, text } from '../../poster'

const swapSentences = createSentenceSwapper()
const title = text('title', 'Coffee house', 200)
const body = text('body', 'Mabel pours coffee for\nall her coffee lovers', 400)
const sample: Sample = {
  design: { ...poster, elements: [title, body] },
  source: 'templates',
  family: '',
  roles: {},
  contextOnly: [],
}

test("a real design's sentence is either swapped for one that shares a word with the design, or only read", () => {
  const random = createRandom(1)
  const results = Array.from({ length: 30 }, () => swapSentences(sample, random))
  const isSwapped = ({ design }: Sample) => design.elements[1] !== body
  expect(new Set(results.map(isSwapped))).toEqual(new Set([true, false]))
  const copy = allCopy()
  for (const result of results) {
    const [first, second] = result.design.elements as [TextElement, TextElement]
    expect(first).toBe(title)
    expect(result.contextOnly).toEqual(isSwapped(result) ? [] : ['body'])
    if (!isSwapped(result)) continue
    expect(copy).toContain(textOf(second))
    expect(textOf(second)).toMatch(/coffee|house|pours|lovers/i)
    expect(second.lines).toHaveLength(2)
  }
})

test("a team's own sentences are kept", () => {
  const own: Sample = { ...sample, source: 'folder' }
  expect(swapSentences(own, createRandom(1))).toBe(own)
})
