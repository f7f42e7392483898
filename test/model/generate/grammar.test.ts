import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { startDrawingInNode } from '../../../model/cli/node-runtime'
import type { Brief } from '../../../model/generate/brief'
import { writeElement } from '../../../model/generate/write-element'
import { writeFields } from '../../../model/generate/write-fields'
import { DeadEnd, type Choice, type Writing } from '../../../model/generate/writing'
import { applyChanges } from '../../../model/markup/apply-changes'
import { boundsOf } from '../../../model/markup/bounds-of'
import { grow, shareInside } from '../../../model/markup/box'
import type { Change, Element, Gap } from '../../../model/markup/design'
import { parseDesign } from '../../../model/markup/parse-design'
import { serializeDesign } from '../../../model/markup/serialize-design'
import { createRandom } from '../../../model/random'
import type { Part } from '../../../model/tokenizer/encode-document'
import { createScene } from '../../../model/tokenizer/scene'
import type { Position } from '../../../model/tokenizer/vocabulary'
import { encodeAnswers, encodeNewButton, encodeNewElement } from '../../../model/training/language/encode-span'
import { fewWords, poster, rect, text } from '../poster'

beforeAll(startDrawingInNode)

const sceneWith = (gaps: Gap[] = [], fonts?: string[]) => createScene(poster, { words: fewWords, gaps, fonts })
const added = (changes: Change[]) => changes.flatMap((change) => (change.type === 'add' ? change.element : []))

/** Runs a grammar with `decide` in place of the model. */
function drive<Result>(writing: Writing<Result>, decide: (choice: Choice, at: number) => number) {
  const positions: Position[] = []
  let mark = 0
  for (let chosen = 0; ;) {
    const { done, value: step } = writing.next(chosen)
    if (done) return { result: step, positions }
    if (step.type === 'choice') {
      chosen = decide(step, positions.length)
      positions.push([step.tokens[chosen]!, ...(step.tags ?? [])])
    } else if (step.type === 'forced') positions.push(...step.positions)
    else if (step.type === 'mark') mark = positions.length
    else positions.length = mark
  }
}

function replay<Result>(writing: Writing<Result>, parts: Part[]): Result {
  const taught = parts.flatMap((part) => part.positions)
  const { result, positions } = drive(writing, ({ tokens }, at) => {
    expect(Array.from(tokens), `position ${at}`).toContain(taught[at]![0])
    return Array.from(tokens).indexOf(taught[at]![0]!)
  })
  const tokensOf = (all: Position[]) => all.map((position) => [...position])
  expect(tokensOf(positions)).toEqual(tokensOf(taught))
  return result
}

test.each<Element>([
  text('new-1', 'Shop now!', 600),
  rect('new-1', { y: 700, width: 160, height: 8, fill: '#ffcc33' }),
  rect('new-1', { x: 540, y: 540, width: 270, height: 270, fill: null, stroke: { color: '#ffffff', width: 3 } }),
  rect('new-1', {
    kind: 'ellipse',
    x: 810,
    y: 540,
    width: 120,
    height: 120,
    fill: { from: '#ffcc33', to: '#ffffff', fromOpacity: 1, toOpacity: 0, angle: 90 },
  }),
])('the grammar reads back a new $kind as training teaches it', (element) => {
  const scene = sceneWith()
  const [change] = replay(writeElement(scene, {}), encodeNewElement(scene, element, 'rule'))
  expect(change).toMatchObject({
    above: 'rule',
    element: { kind: element.kind, fill: (element as { fill: unknown }).fill },
  })
})

test('the grammar reads back a button, with the label centred on it', () => {
  const scene = sceneWith()
  const label = text('label', 'Shop now', 752, {
    anchor: 'middle',
    x: 210,
    fill: '#14213d',
    fontFamily: 'Brand Grotesk',
  })
  const padded = grow(boundsOf(label), scene.scales.padding.values[2]! * 36, scene.scales.padding.values[1]! * 36)
  const taught = rect('shape', { width: Math.round(padded.width), height: Math.round(padded.height) })
  const [shape, words] = added(replay(writeElement(scene, {}), encodeNewButton(scene, taught, label, 'site')))
  expect(words).toMatchObject({ lines: ['Shop now'], fill: '#14213d' })
  expect(shareInside(boundsOf(words!), boundsOf(shape!))).toBeCloseTo(1)
})

test('values that the design already has come back exactly', () => {
  const fields = ['fontFamily', 'fontSize', 'x', 'fill'] as const
  const scene = sceneWith([{ id: 'site', fields: [...fields] }])
  const site = text('site', 'www.shop.example', 990, { fontFamily: 'Brand Grotesk', fontSize: 36, fill: '#ffcc33' })
  const blank = { ...site, fontFamily: 'Inter', fontSize: 1, x: 0, fill: '#000000' }
  expect(replay(writeFields(scene, blank, fields), encodeAnswers(scene, site, fields))).toEqual(site)
})

test('whatever the model chooses is valid markup, in the region, in an available font and with the exact words', () => {
  const region = fc.record({
    x: fc.nat(600),
    y: fc.nat(600),
    width: fc.integer({ min: 200, max: 480 }),
    height: fc.integer({ min: 100, max: 480 }),
  })
  let completed = 0
  fc.assert(
    fc.property(
      fc.nat(),
      region,
      fc.constantFrom('Größe 日本 <b>&', '[MASK] stays', undefined),
      (seed, region, words) => {
        const random = createRandom(seed)
        const brief: Brief = { region, words, kinds: ['text', 'rect', 'ellipse', 'button'] }
        const anything = ({ tokens, banned = [] }: Choice) =>
          random.pick([...Array.from(tokens).keys()].filter((index) => !banned.includes(index)))
        let changes: Change[]
        try {
          changes = drive(writeElement(sceneWith([], ['Inter', 'Lora']), brief), anything).result
        } catch (error) {
          if (error instanceof DeadEnd) return
          throw error
        }
        completed++
        const { elements } = parseDesign(serializeDesign(applyChanges(poster, changes)))
        expect(elements).toHaveLength(poster.elements.length + changes.length)
        for (const element of added(changes)) {
          expect(shareInside(boundsOf(element), grow(region, 1))).toBeCloseTo(1)
          if (element.kind !== 'text') continue
          expect(['Inter', 'Lora']).toContain(element.fontFamily)
          if (words) expect(element.lines.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''))
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  )
  expect(completed).toBeGreaterThan(30)
})
