import { expect, test } from 'vitest'
import { createRandom } from '../../../../model/random'
import { isIn, RANGES, TEXT_TOKENS } from '../../../../model/tokenizer/vocabulary'
import type { Sample } from '../../../../model/training/data/sample'
import { makeExample } from '../../../../model/training/language/make-example'
import { toRows } from '../../../../model/training/language/write-examples'
import { fewWords, poster } from '../../poster'

const picture = { id: 'photo', kind: 'image', x: 500, y: 500, width: 400, height: 400, href: 'data:,' } as const
const design = { ...poster, elements: [...poster.elements, picture] }

function targetsOf(contextOnly: string[]): number[] {
  const sample: Sample = { design, source: 'templates', family: 'poster', roles: {}, contextOnly }
  const options = { words: fewWords, codesOf: () => [1, 2, 3, 4, 5] }
  return Array.from({ length: 60 }, (_, seed) => {
    const example = makeExample(sample, options, createRandom(seed))
    const spans = example.requests.map((parts) => parts.filter(({ says }) => says !== 'plan'))
    return [...toRows({ ...example, requests: spans }, sample)].filter((_, at) => at % 7 === 5)
  }).flat()
}

test('pixels and words that are context only are never targets', () => {
  const isPixel = (token: number) => token >= TEXT_TOKENS
  const isWord = (token: number) => isIn(RANGES.word, token) || isIn(RANGES.unknownWord, token)
  const [open, closed] = [targetsOf([]), targetsOf(design.elements.map(({ id }) => id))]
  expect([open.some(isPixel), open.some(isWord)]).toEqual([true, true])
  expect([closed.some(isPixel), closed.some(isWord)]).toEqual([false, false])
})
