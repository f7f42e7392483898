import { createHash } from 'node:crypto'
import { beforeAll, expect, test } from 'vitest'
import { startDrawingInNode } from '../../../../model/cli/node-runtime'
import { svgDataUri } from '../../../../model/markup/data-uri'
import type { Change, Design, Element } from '../../../../model/markup/design'
import { parseDesign } from '../../../../model/markup/parse-design'
import { createRandom } from '../../../../model/random'
import type { Outcome } from '../../../../model/request'
import { toSample } from '../../../../model/training/data/to-sample'
import { makeCase, PHRASINGS } from '../../../../model/training/eval/instructions/cases'
import { says } from '../../../../model/training/eval/instructions/checks'
import { COLOR_NAMES, isColor, typicalColor } from '../../../../model/training/eval/instructions/colors'
import { resultOf, runCase } from '../../../../model/training/eval/instructions/run-instructions'
import type { Bench } from '../../../../model/training/eval/suite'
import { svg } from '../../markup/samples'

beforeAll(startDrawingInNode)

const poster = parseDesign(
  svg(
    `<rect width="800" height="800" fill="#fff8ee"/>
    <text x="300" y="300" font-size="60">Night market</text>
    <text x="300" y="380" font-size="24">Street food and music</text>
    <text x="300" y="440" font-size="20">By the old harbour</text>`,
    'width="800" height="800"',
  ),
)
const [background, title, subtitle] = poster.elements as [Element, Element, Element]
const update = (from: Element, values: object): Change => ({ type: 'update', from, to: { ...from, ...values } })
const add = (above: Element, values: object): Change => ({
  type: 'add',
  above: above.id,
  element: { id: 'new', ...values } as Element,
})

function caseOf(phrasing: string, design: Design = poster) {
  const { set } = PHRASINGS.find((entry) => entry.phrasing === phrasing)!
  return makeCase(set, phrasing, [toSample(design, 'generated', 'poster')], createRandom(1))!
}

/** Judges an engine that always gives this outcome. */
function judge(made: ReturnType<typeof caseOf>, outcome: Outcome) {
  const engine = { read: async () => [], complete: async () => outcome }
  return runCase({ engine, random: createRandom(1), log() {} } as unknown as Bench, made)
}
const obeys = async (made: ReturnType<typeof caseOf>, ...changes: Change[]) =>
  (await judge(made, { alternatives: [{ label: '', changes }] })).obeys

test('the phrasings are distinct and frozen', () => {
  const phrasings = PHRASINGS.map(({ phrasing }) => phrasing)
  expect(new Set(phrasings).size).toBe(403)
  expect(createHash('sha256').update(phrasings.join('\n')).digest('hex').slice(0, 16)).toBe('70f8e610043d326c')
})

test('every slot is filled, and leaving the design alone never passes', () => {
  const cases = PHRASINGS.map(({ phrasing }) => caseOf(phrasing)).filter(Boolean)
  expect(cases.length).toBeGreaterThan(340)
  for (const { scene, obeys } of cases) {
    expect(scene.instruction).not.toMatch(/[{}]/)
    expect(obeys(resultOf(scene.design, [])), scene.instruction).toBe(false)
  }
})

const box = { kind: 'rect', x: 280, y: 240, width: 440, height: 90, fill: '#ffcc00' }
const rule = { kind: 'rect', x: 300, y: 325, width: 200, height: 4, fill: '#000000' }
const heart = {
  kind: 'image',
  x: 40,
  y: 40,
  width: 80,
  height: 80,
  href: svgDataUri(svg('<rect width="400" height="300"/>')),
}

test.each([
  [
    'make {headline:the title} bigger',
    update(title, { fontSize: 70 }),
    update(title, { fontSize: 70, fill: '#ff0000' }),
  ],
  ['move {headline:the title} up', update(title, { y: 260 }), update(title, { y: 340 })],
  ['center {headline:the title}', update(title, { x: 400, anchor: 'middle' }), update(title, { x: 400 })],
  ['make {headline:the title} serif', update(title, { fontFamily: 'Lora' }), update(title, { fontFamily: 'Lato' })],
  ['delete {headline:the title}', { type: 'remove', element: title }, { type: 'remove', element: subtitle }],
  ['put a box behind {headline:the title}', add(background, box), add(title, box)],
  ['put a line under {headline:the title}', add(title, rule), add(title, { ...rule, y: 200 })],
  ['add a heart icon', add(title, { ...heart, caption: 'a heart' }), add(title, { ...heart, caption: 'a star' })],
  [
    'add a price',
    add(title, { ...subtitle, id: 'new', y: 600, lines: ['$12'] }),
    add(title, { ...subtitle, id: 'new', y: 900, lines: ['$12'] }),
  ],
] as [string, Change, Change][])('"%s" tells a right answer from a near miss', async (phrasing, right, wrong) => {
  expect([await obeys(caseOf(phrasing), right), await obeys(caseOf(phrasing), wrong)]).toEqual([true, false])
})

test('touching a layer that was not named is disobedience', async () => {
  const changes = [update(title, { fontSize: 70 }), update(subtitle, { y: 400 })]
  const trial = await judge(caseOf('make {headline:the title} bigger'), { alternatives: [{ label: '', changes }] })
  expect(trial).toMatchObject({ obeys: false, isContained: false })
})

test('a background that is recoloured beneath a picture does not count', async () => {
  const cover = { ...heart, id: 'cover', x: 0, y: 0, width: 800, height: 800 } as Element
  const covered = { ...poster, elements: [background, cover, ...poster.elements.slice(1)] }
  const made = caseOf('{color} bg', covered)
  const recolor = update(background, { fill: typicalColor(made.scene.instruction.split(' ')[0]!) })
  expect([await obeys(made, recolor), await obeys(made, recolor, { type: 'remove', element: cover })]).toEqual([
    false,
    true,
  ])
})

test('declining is right only where nothing can be done', async () => {
  const declined = { alternatives: [], message: 'No.' }
  expect((await judge(caseOf('export this as a PDF'), declined)).obeys).toBe(true)
  expect(await obeys(caseOf('export this as a PDF'), add(title, rule))).toBe(false)
  expect((await judge(caseOf('add a circle'), declined)).obeys).toBe(false)
})

test('quoted words may only be broken into lines', () => {
  const said = (...lines: string[]) => says({ ...title, lines } as never, 'Only $5 (today)')
  expect([said('Only $5', '(today)'), said('only $5 (today)'), said('Only $5')]).toEqual([true, false, false])
})

test('each colour name accepts its own colour', () => {
  for (const name of COLOR_NAMES) expect(isColor(typicalColor(name), name), name).toBe(true)
  expect(COLOR_NAMES.filter((name) => isColor('#e02424', name))).toEqual(['red'])
})
