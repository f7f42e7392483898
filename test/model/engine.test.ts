import { expect, test } from 'vitest'
import { nodeRuntime } from '../../model/cli/node-runtime'
import { createEngine } from '../../model/engine'
import { boundsOf } from '../../model/markup/bounds-of'
import { grow, shareInside } from '../../model/markup/box'
import type { Alternative, Design, Element, ImageElement } from '../../model/markup/design'
import type { Request, Task } from '../../model/request'
import { poster, rect, text } from './poster'

const engine = await createEngine(await nodeRuntime())

async function ask(task: Task, design: Design = poster, more: Partial<Request> = {}): Promise<Alternative[]> {
  await engine.read(design)
  return (await engine.complete({ task, count: 4, seed: 1, ...more })).alternatives
}

function written({ changes: [change] }: Alternative): Element {
  return change!.type === 'update' ? change!.to : change!.element
}

const withPicture = (more: Partial<ImageElement>): Design => ({
  ...poster,
  elements: [...poster.elements, { id: 'picture', kind: 'image', x: 640, y: 520, width: 320, height: 320, ...more }],
})

test('a seed gives the same alternatives whatever came between, and another seed gives others', async () => {
  const first = await ask({ kind: 'add' })
  expect(first).toHaveLength(4)
  expect(await ask({ kind: 'add' }, poster, { seed: 2 })).not.toEqual(first)
  await ask({ kind: 'fill', gaps: [{ id: 'body', fields: ['y'] }] })
  expect(await ask({ kind: 'add' })).toEqual(first)
})

test.each([
  ['text', ['text']],
  ['shape', ['rect', 'ellipse']],
  ['image', ['image']],
] as const)('a new %s stays in its region', async (element, kinds) => {
  const region = { x: 560, y: 520, width: 440, height: 340 }
  const alternatives = await ask({ kind: 'add', element, region })
  expect(alternatives).toHaveLength(4)
  for (const own of alternatives.map(written)) {
    expect(kinds).toContain(own.kind)
    expect(shareInside(boundsOf(own), grow(region, 1))).toBeCloseTo(1)
  }
})

test('the trained model continues a list', async () => {
  const items = [0, 1, 2, 3].map((row) =>
    text(`item-${row}`, `Step ${row + 1}`, 560 + row * 90, { x: 213, fontSize: 31, fill: '#ffcc33' }),
  )
  const truth = items[3]!
  for (const [field, placeholder] of [
    ['x', 0],
    ['y', 0],
    ['fontSize', 9],
    ['fill', '#000000'],
  ] as const) {
    const design = {
      ...poster,
      elements: [...poster.elements.slice(0, 4), ...items.slice(0, 3), { ...truth, [field]: placeholder }],
    }
    const alternatives = await ask({ kind: 'fill', gaps: [{ id: truth.id, fields: [field] }] }, design)
    expect(written(alternatives[0]!)).toEqual(truth)
  }
})

test('an empty frame gets a first element', async () => {
  expect(await ask({ kind: 'add' }, { width: 390, height: 844, elements: [] })).toHaveLength(4)
})

test('a masked picture gets a caption, its box is kept, and the model’s own pixels are among the alternatives', async () => {
  const alternatives = await ask({ kind: 'fill', gaps: [{ id: 'picture', fields: ['href'] }] }, withPicture({}), {
    count: 2,
  })
  expect(alternatives.map(({ source }) => source)).toContain('pixels')
  for (const own of alternatives.map(written)) {
    expect(own).toMatchObject({
      x: 640,
      width: 320,
      caption: expect.stringMatching(/\w/),
      href: expect.stringMatching(/^data:image\//),
    })
  }
})

test('a rectangle that is asked for a picture gets one on it, and stays', async () => {
  const box = { x: 640, y: 520, width: 320, height: 240 }
  const design = { ...poster, elements: [...poster.elements, rect('empty', { ...box, fill: '#d9d9d9' })] }
  const [best] = await ask({ kind: 'fill', gaps: [{ id: 'empty', fields: ['href'] }] }, design)
  expect(best!.changes).toMatchObject([
    { type: 'add', above: 'empty', element: { ...box, href: expect.stringMatching(/^data:image/) } },
  ])
})

test('a picture that cannot be decoded is named, and the design is still completed', async () => {
  const design = withPicture({ caption: 'Hero', href: 'data:image/png;base64,AAAA' })
  expect(await engine.read(design)).toEqual([expect.stringContaining('“Hero”')])
  expect(await ask({ kind: 'add', element: 'text' }, design)).toHaveLength(4)
})

test('more alternatives are new ones, and pinned words are held', async () => {
  const task: Task = { kind: 'fill', gaps: [{ id: 'body', fields: ['fill'] }] }
  const first = await ask(task)
  const more = await ask(task, poster, { seen: first.map(({ changes }) => changes) })
  expect(new Set([...first, ...more].map(({ label }) => label)).size).toBe(8)

  const element = text('new-1', 'Shop now', 700)
  const varied = await ask({ kind: 'vary', changes: [{ type: 'add', element, above: 'site' }], pinned: ['words'] })
  expect(varied.map(({ label }) => label)).toEqual(Array(4).fill('Text “Shop now”'))
})

test('an instruction edits the layer that it names, and declines one that is not there', async () => {
  const [best] = await ask({ kind: 'instruct', instruction: 'make the title #ff0000' })
  expect(best!.changes).toMatchObject([{ type: 'update', to: { ...poster.elements[1], fill: '#ff0000' } }])
  const outcome = await engine.complete({
    task: { kind: 'instruct', instruction: 'delete the zeppelin label' },
    count: 4,
    seed: 1,
  })
  expect(outcome).toEqual({ alternatives: [], message: expect.stringContaining('“zeppelin”') })
})

test('a follow-up refines a result that was not kept', async () => {
  const element = text('new-1', 'Shop now', 700)
  const [best] = await ask({
    kind: 'instruct',
    instruction: 'bigger',
    refines: [{ type: 'add', element, above: 'site' }],
  })
  expect(best!.changes).toMatchObject([
    { type: 'add', element: { lines: element.lines, fontSize: expect.toSatisfy((size) => size > 38) } },
  ])
})

test('a cancelled request ends empty, and the engine goes on', async () => {
  await engine.read(poster)
  const controller = new AbortController()
  const outcome = await engine.complete(
    { task: { kind: 'add' }, count: 8, seed: 1 },
    { signal: controller.signal, onProgress: () => controller.abort() },
  )
  expect(outcome).toEqual({ alternatives: [] })
  expect(await ask({ kind: 'add' })).toHaveLength(4)
})

test.each<[Task, string]>([
  [{ kind: 'fill', gaps: [{ id: 'nobody', fields: ['x'] }] }, 'no layer "nobody"'],
  [{ kind: 'fill', gaps: [{ id: 'rule', fields: ['fontSize'] }] }, 'fontSize'],
  [{ kind: 'add', region: { x: 2000, y: 0, width: 10, height: 10 } }, 'outside the canvas'],
  [{ kind: 'instruct', instruction: ' ' }, 'empty'],
])('a bad request names its cause', (task, cause) => expect(ask(task)).rejects.toThrow(cause))
