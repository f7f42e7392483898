import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { argmax } from '../../../model/generate/sample'
import type { Design, Element } from '../../../model/markup/design'
import { candidatesFor, isScored, withValue, type Question } from '../../../model/spatial/candidates'
import { describeAll, loadScorer } from '../../../model/spatial/scorer'
import { FIELD_ORDER } from '../../../model/tokenizer/encode-field'
import { poster, rect, text } from '../poster'
import { ask } from './ask'

const runtime = await nodeRuntime()
const scorer = await loadScorer(runtime)

async function best(question: Question) {
  const candidates = candidatesFor(question)
  return candidates[argmax(await scorer(question, candidates))]!.value
}

const onPoster = (elements: Element[]): Design => ({
  ...poster,
  elements: [...poster.elements.slice(0, 2), ...elements],
})

test.each([0, 1, 2, 3])('item %i of a list is put back in its place', async (index) => {
  const items = [0, 1, 2, 3].map((row) => text(`item-${row}`, `Step ${row + 1}`, 560 + row * 90, { x: 213 }))
  const item = items[index]!
  expect(await best(ask(onPoster(items), item, 'y'))).toBe(item.y)
  expect(await best(ask(onPoster(items), item, 'x'))).toBe(item.x)
})

test('a label stands in its card as the others stand in theirs', async () => {
  const cards = [380, 590, 830].flatMap((y, row) => [
    rect(`card-${row}`, { y, width: 700, height: 170 }),
    text(`label-${row}`, ['Tops', 'Shoes', 'Hats'][row]!, y + 57, { x: 127, fill: '#000000' }),
  ])
  expect(await best(ask(onPoster(cards), cards.at(-1)!, 'y'))).toBe(887)
})

test('nothing of a hidden value reaches the scorer', () => {
  const [shown, moved] = [400, 850].map((y) => {
    const body = text('body', 'Fresh looks', y)
    const question = ask(onPoster([body, text('site', 'www.shop.example', 990)]), body, 'y')
    return describeAll(question, candidatesFor(question))
  })
  expect(shown).toEqual(moved)
})

test('every field of odd elements gets finite scores', async () => {
  const elements: Element[] = [
    rect('line', { height: 0 }),
    rect('other line', { height: 0, width: 0 }),
    rect('far', { x: 1e7, y: -1e7, fill: null }),
    text('blank', '', 100),
    text('turned', '縦書き', 300, { rotation: 90 }),
    { id: 'picture', kind: 'image', x: 0, y: 0, width: 5000, height: 3, caption: 'a dark blue wave' },
  ]
  for (const design of [
    { ...poster, elements },
    { width: 24, height: 24, elements: [] },
  ]) {
    for (const element of elements) {
      for (const field of FIELD_ORDER[element.kind].filter(isScored)) {
        const question = ask(design, element, field)
        const scores = await scorer(question, candidatesFor(question))
        expect(scores.every(Number.isFinite), `${field} of ${element.id}`).toBe(true)
      }
    }
  }
})

test('the pairwise scorer of a package trained with release 0.1 gives the scores that it gave then', async () => {
  const pairwise = await loadScorer({
    ...runtime,
    readFile: (path) => readFile(join(import.meta.dirname, 'pairwise', basename(path))),
  })
  for (const [index, field, values, expected] of [
    [3, 'y', [400, 620], [27.734, 23.795]],
    [2, 'width', [160, 900], [20.124, 13.665]],
    [4, 'fill', ['#ffffff', '#ffcc33'], [18.864, 15.518]],
    [4, 'fontFamily', ['Inter', 'Lora'], [22.156, 16.72]],
  ] as const) {
    const question = ask(poster, poster.elements[index]!, field)
    const candidates = values.map((value) => ({
      value,
      related: true,
      element: withValue(question.element, field, value),
    }))
    expect([...(await pairwise(question, candidates))]).toEqual(expected.map((score) => expect.closeTo(score, 1)))
  }
})
