import { beforeAll, expect, test } from 'vitest'
import { startDrawingInNode } from '../../../../model/cli/node-runtime'
import type { Alternative, Design, Element, TextElement } from '../../../../model/markup/design'
import { parseDesign } from '../../../../model/markup/parse-design'
import { createRandom } from '../../../../model/random'
import type { Task } from '../../../../model/request'
import { toSample } from '../../../../model/training/data/to-sample'
import { attributes } from '../../../../model/training/eval/attributes'
import { countDistinct } from '../../../../model/training/eval/distinct'
import { lines } from '../../../../model/training/eval/lines'
import { largestEmptyArea, missingElement } from '../../../../model/training/eval/missing-element'
import { judgeText, missingText } from '../../../../model/training/eval/missing-text'
import type { Bench } from '../../../../model/training/eval/suite'
import { sample, svg } from '../../markup/samples'

beforeAll(startDrawingInNode)

const design = parseDesign(sample('clean').replace('width="200"', 'width="220"'))
const adding = (element: Element, above: string | null = null): Alternative => ({
  label: '',
  changes: [{ type: 'add', element, above }],
})

function benchWith(answer: (read: Design, task: Task) => Alternative[]): Bench {
  let read: Design
  const samples = [toSample(design, 'generated', 'sample')]
  return {
    engine: {
      read: async (given) => ((read = given), []),
      complete: async ({ task }) => ({ alternatives: answer(read, task) }),
    },
    data: '',
    isPretrained: false,
    designs: samples,
    stories: samples,
    random: createRandom(1),
    limit: Infinity,
    rounds: 3,
    async each(items, work) {
      const results = []
      for (const item of items) results.push(await work(item))
      return results
    },
    log() {},
  }
}

function knowsTheTruth(read: Design, task: Task): Alternative[] {
  if (task.kind === 'fill') {
    const [from, to] = [read, design].map(({ elements }) => elements.find(({ id }) => id === task.gaps[0]!.id)!)
    expect(from).not.toEqual(to)
    return [{ label: '', changes: [{ type: 'update', from: from!, to: to! }] }]
  }
  const index = design.elements.findIndex((element) => !read.elements.includes(element))
  return [adding(design.elements[index]!, design.elements[index - 1]!.id)]
}

test.each(Object.entries({ missingText, missingElement, attributes, lines }))(
  '%s gives the truth 1, and silence 0',
  async (_, suite) => {
    const scores = async (bench: Bench) =>
      new Set((await suite(bench)).filter(({ n }) => n > 0).map(({ value }) => value))
    expect(await scores(benchWith(knowsTheTruth))).toEqual(new Set([1]))
    expect(await scores(benchWith(() => []))).toEqual(new Set([0]))
  },
)

test.each([
  ['on the canvas', { x: 780, y: 60 }],
  ['clear of other text', { y: 160 }],
  ['contrast of 3:1', { fill: '#ffeedd' }],
  ['no repeat', { lines: ['BOOK NOW!'] }],
])('a text can fail "%s" alone', (check, values) => {
  const text = { ...design.elements[3], id: 'new', y: 360, lines: ['Bring a friend'], ...values } as TextElement
  const verdicts = Object.entries(judgeText(text, { ...design, elements: [...design.elements, text] }))
  expect(verdicts.filter(([, passes]) => !passes).map(([name]) => name)).toEqual(['all four', check])
})

test('the largest empty area ignores the backdrop', () => {
  const body = '<rect width="320" height="320"/><rect width="100" height="320"/><rect width="320" height="50"/>'
  expect(largestEmptyArea(parseDesign(svg(body, 'viewBox="0 0 320 320"')))).toEqual({
    x: 100,
    y: 50,
    width: 220,
    height: 270,
  })
})

test('a nudged copy is not another alternative', () => {
  const text = design.elements[3] as TextElement
  const variants = [text, { ...text, x: text.x + 2 }, { ...text, y: 500 }, { ...text, lines: ['From ten till two'] }]
  expect(countDistinct(variants.map((variant) => adding(variant)))).toBe(3)
})
