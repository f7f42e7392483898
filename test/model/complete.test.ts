import { expect, test } from 'vitest'
import { nodeRuntime } from '../../model/cli/node-runtime'
import { createEngine } from '../../model/engine'
import { boundsOf } from '../../model/markup/bounds-of'
import { bottom, centerX, shareInside } from '../../model/markup/box'
import { writtenBy } from '../../model/markup/changed-elements'
import type { Design, TextElement } from '../../model/markup/design'
import type { Progress, Request } from '../../model/request'
import { cards, takeOut, withButton } from './gaps/designs'
import { poster, text } from './poster'

const engine = await createEngine(await nodeRuntime())

async function fill(design: Design, more: Partial<Request> = {}, onProgress?: (progress: Progress) => void) {
  await engine.read(design)
  return (await engine.complete({ task: { kind: 'add' }, count: 4, seed: 1, ...more }, { onProgress })).alternatives
}

const firstFor = async (design: Design) => writtenBy((await fill(design))[0]!.changes)[0]!

test('an empty button gets a label in its middle', async () => {
  const [design] = takeOut(withButton, 'label')
  const button = boundsOf(design.elements.at(-1)!)
  const label = await firstFor(design)
  expect(label.kind).toBe('text')
  expect(shareInside(boundsOf(label), button)).toBeCloseTo(1)
  expect(centerX(boundsOf(label))).toBeCloseTo(centerX(button))
})

test('a card gets the title that the others have, in their style and place', async () => {
  const [design, title] = takeOut(cards, 'title-1')
  const { x, y, fontSize, fontWeight, fill } = title as TextElement
  expect(await firstFor(design)).toMatchObject({ x, y, fontSize, fontWeight, fill })
})

test.each(['dot-2', 'card-1'])('a missing %s comes back as its likes are', async (id) => {
  const [design, element] = takeOut(cards, id)
  expect(await firstFor(design)).toMatchObject({ ...element, id: 'new-1' })
})

test('a design whose texts are all numbers gets a text where one is missing', async () => {
  const numbers = [1, 3, 4, 5, 6, 7, 8, 9].map((number) =>
    text(`number-${number}`, `${number}`, number * 110, { fontSize: 60 }),
  )
  const alternatives = await fill(
    { ...poster, elements: [poster.elements[0]!, ...numbers] },
    { task: { kind: 'add', element: 'text' } },
  )
  expect(alternatives).toHaveLength(4)
  const box = boundsOf(writtenBy(alternatives[0]!.changes)[0]!)
  expect(box.y).toBeGreaterThan(bottom(boundsOf(numbers[0]!)))
  expect(bottom(box)).toBeLessThan(boundsOf(numbers[1]!).y)
})

test('a card goes beneath what stands on it', async () => {
  const [design] = takeOut(cards, 'card-1')
  const [change] = (await fill(design))[0]!.changes
  const placeOf = (id: unknown) => design.elements.findIndex((element) => element.id === id)
  expect(placeOf(change!.type === 'add' && change!.above)).toSatisfy(
    (place: number) => place >= 0 && place < placeOf('dot-1'),
  )
})

test('the likeliest is reported alone and first, and is what asking for one gives', async () => {
  const [design] = takeOut(cards, 'title-1')
  const reports: Progress[] = []
  await fill(design, { count: 8 }, (progress) => reports.push(progress))
  expect(reports[0]!.alternatives).toEqual(await fill(design, { count: 1 }))
  expect(reports.map(({ done }) => done)).toEqual(reports.map(({ done }) => done).sort((a, b) => a - b))
})

test('a region too small for any text is declined', async () => {
  const region = { x: 700, y: 600, width: 3, height: 2 }
  await engine.read(withButton)
  const outcome = await engine.complete({ task: { kind: 'add', element: 'text', region }, count: 4, seed: 1 })
  expect(outcome).toEqual({ alternatives: [], message: expect.stringContaining('region') })
})
