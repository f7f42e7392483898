import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { describe, expect, it } from 'vitest'
import type { Element, ShapeElement, TextElement } from '../../model/markup/design'
import type { NodeValues } from '../editor/figma/create-editor'
import { solid } from '../editor/figma/node-data'
import { alternative } from './open-plugin'
import { add, countDiffering, flatten, namesIn, openPoster, pixelsAt, rect, remove, text, update } from './samples'

const RED = solid(1, 0, 0)
const alias = (id: string) => ({ type: 'VARIABLE_ALIAS', id }) as const

/** The plugin, open on an empty white frame, with shorthands. */
async function openFrame(values: NodeValues = {}, type: 'FRAME' | 'COMPONENT' = 'FRAME') {
  const { plugin, editor } = await openPoster()
  const frameId = editor.add(type, null, { x: 1000, y: 50, width: 400, height: 500, ...values })
  const elements = async () => (await plugin.read(frameId)).elements
  const elementOf = async <Kind = TextElement>(id: string) =>
    (await elements()).find((element) => element.id === id) as Kind
  /** Keeps elements on top of all, and checks that their preview looked the same. */
  async function keepOnTop(...added: Element[]) {
    const top = (await elements()).at(-1)!.id
    const changes = added.map((element, index) => add(element, added[index - 1]?.id ?? top))
    await plugin.select(frameId)
    await plugin.api.preview(frameId, alternative(...changes))
    const view = editor.boundsOf(frameId)
    const previewed = pixelsAt(editor, frameId, view)
    const kept = await plugin.keep(frameId, ...changes)
    expect(countDiffering(previewed, pixelsAt(editor, frameId, view))).toBe(0)
    return kept
  }
  const words = (parent: string, characters: string, more: NodeValues = {}) =>
    editor.add('TEXT', parent, { characters, ...more, style: { fontSize: 20, ...more.style } })
  return { plugin, editor, frameId, elements, elementOf, keepOnTop, words }
}

describe('styles and variables come from the layers that match', () => {
  it('for text, and not where the size differs', async () => {
    const { editor, frameId, keepOnTop, words } = await openFrame()
    editor.world.styles
      .set('S:body', { fontSize: 20, lineHeight: { unit: 'PIXELS', value: 40 } })
      .set('S:ink', { fills: [RED] })
    words(frameId, 'Body', { style: { textStyleId: 'S:body', fillStyleId: 'S:ink', fills: [RED] } })
    expect((await keepOnTop(text('More', { fill: '#ff0000' }))).styles[0]).toMatchObject({
      textStyleId: 'S:body',
      fillStyleId: 'S:ink',
    })
    expect((await keepOnTop(text('Big', { fontSize: 30 }))).styles[0]).toMatchObject({
      textStyleId: '',
      fillStyleId: '',
    })
  })

  it('for colours, radii and font sizes that are variables', async () => {
    const { editor, frameId, keepOnTop, words } = await openFrame()
    const fills = [{ ...RED, boundVariables: { color: alias('V:brand') } }]
    const corners = { topLeftRadius: 8, topRightRadius: 8, bottomLeftRadius: 8, bottomRightRadius: 8 }
    editor.add('RECTANGLE', frameId, { fills, ...corners, boundVariables: { topLeftRadius: alias('V:radius') } })
    words(frameId, 'Body', { style: { boundVariables: { fontSize: alias('V:size') } } })
    const kept = await keepOnTop(rect({ fill: '#ff0000', radius: 8, stroke: { color: '#ff0000', width: 1 } }))
    expect(kept).toMatchObject({ fills, strokes: fills, boundVariables: { bottomRightRadius: alias('V:radius') } })
    expect((await keepOnTop(text('More'))).styles[0]!.boundVariables).toEqual({ fontSize: alias('V:size') })
  })
})

it('uses only fonts that the editor has, by the names that their styles have', async () => {
  const { plugin, editor, keepOnTop } = await openFrame()
  editor.world.fonts.push(
    ...['Book', 'Condensed Bold', 'DemiBold', 'Book Oblique'].map((style) => ({ family: 'Futura', style })),
  )
  await plugin.open()
  const fontOf = async (values: Partial<TextElement>) => (await keepOnTop(text('Hi', values))).styles[0]!.fontName
  expect(await fontOf({ fontFamily: 'House Slab', fontWeight: 700 })).toEqual({ family: 'Roboto Slab', style: 'Bold' })
  expect(await fontOf({ fontFamily: 'Futura', fontWeight: 700 })).toEqual({ family: 'Futura', style: 'DemiBold' })
  expect(await fontOf({ fontFamily: 'Futura', italic: true })).toEqual({ family: 'Futura', style: 'Book Oblique' })
})

it('pins new layers to the nearer edge or the centre, and stretches a band', async () => {
  const { keepOnTop } = await openFrame()
  expect((await keepOnTop(rect({ x: 0, y: 450, width: 400 }))).constraints).toEqual({
    horizontal: 'STRETCH',
    vertical: 'MAX',
  })
  expect((await keepOnTop(text('Top', { x: 200, y: 40, anchor: 'middle' }))).constraints).toEqual({
    horizontal: 'CENTER',
    vertical: 'MIN',
  })
})

describe('auto layout', () => {
  const column = { layoutMode: 'VERTICAL', itemSpacing: 30, paddingLeft: 40, paddingTop: 40 } as const

  it('takes a new layer into the flow where it was proposed', async () => {
    const { editor, frameId, keepOnTop, words } = await openFrame(column)
    for (const name of ['One', 'Three']) words(frameId, name)
    expect(await keepOnTop(text('Two', { y: 88 }))).toMatchObject({ layoutPositioning: 'AUTO' })
    expect(namesIn(editor, frameId)).toEqual(['One', 'Two', 'Three'])
  })

  it('continues a list that hugs its items, but not a button', async () => {
    const { editor, frameId, keepOnTop, words } = await openFrame()
    const hugging = { primaryAxisSizingMode: 'AUTO', counterAxisSizingMode: 'AUTO', itemSpacing: 8 } as const
    const list = editor.add('FRAME', frameId, { x: 40, y: 40, layoutMode: 'VERTICAL', ...hugging, fills: [] })
    const button = editor.add('FRAME', frameId, { x: 40, y: 300, layoutMode: 'HORIZONTAL', ...hugging, fills: [RED] })
    for (const name of ['Apples', 'Pears']) words(list, name)
    words(button, 'Buy')
    await keepOnTop(text('Plums', { y: 124 }))
    await keepOnTop(text('or rent', { x: 85, y: 320 }))
    expect([namesIn(editor, list), namesIn(editor, button)]).toEqual([['Apples', 'Pears', 'Plums'], ['Buy']])
  })

  it('gives a button and its label one place in the flow, and swaps them for one text', async () => {
    const { plugin, editor, frameId, words } = await openFrame(column)
    const top = words(frameId, 'One')
    const button = alternative(add(rect({ y: 100 }), top), add(text('Go', { x: 60, y: 127 }), 'new-rect'))
    await plugin.api.keep(frameId, [button, alternative(add(text('Two', { y: 120 }), top))], 0)
    expect(editor.snapshot(frameId).children[1]).toMatchObject({
      name: 'Go',
      width: 120,
      children: [{ type: 'RECTANGLE' }, { type: 'TEXT' }],
    })
    await plugin.api.swap(1)
    expect(namesIn(editor, frameId)).toEqual(['One', 'Two'])
  })

  it('leaves a badge on a photo, and a backdrop, out of the flow', async () => {
    const { plugin, editor, frameId, keepOnTop } = await openFrame(column)
    const photo = editor.add('RECTANGLE', frameId, { width: 300, height: 200 })
    const before = editor.boundsOf(photo)
    expect(await keepOnTop(rect({ x: 60, y: 60 }))).toMatchObject({ layoutPositioning: 'ABSOLUTE' })
    const backdrop = await plugin.keep(frameId, add(rect({ x: 20, y: 20, width: 360, height: 260 }), frameId))
    expect([editor.snapshot(frameId).children[0]!.id, editor.boundsOf(photo)]).toEqual([backdrop.id, before])
  })

  it('fills the nearest free cell of a grid, and adds a row to a full one', async () => {
    const { editor, frameId, keepOnTop } = await openFrame({ layoutMode: 'GRID', gridColumnCount: 2, gridRowCount: 2 })
    editor.add('RECTANGLE', frameId)
    const cellFor = async (x: number, y: number) => {
      const { gridRowAnchorIndex, gridColumnAnchorIndex } = await keepOnTop(rect({ x, y }))
      return [gridRowAnchorIndex, gridColumnAnchorIndex]
    }
    const cells = [await cellFor(240, 350), await cellFor(20, 350), await cellFor(240, 100), await cellFor(20, 440)]
    expect(cells).toEqual([
      [1, 1],
      [1, 0],
      [0, 1],
      [2, 0],
    ])
  })

  it('says why a layer in the flow cannot be moved', async () => {
    const { plugin, frameId, elementOf, words } = await openFrame(column)
    const from = await elementOf(words(frameId, 'One'))
    await expect(plugin.keep(frameId, update(from, { x: 200 }))).rejects.toThrow('Auto layout places “One”')
  })
})

describe('containers', () => {
  it.each(['FRAME', 'GROUP'] as const)('a new layer joins the %s that it lies on, turned or not', async (type) => {
    const { editor, frameId, elements, keepOnTop } = await openFrame()
    const card = editor.add(type, frameId, { x: 100, y: 100, width: 200, height: 200 })
    editor.add('RECTANGLE', card, { width: 200, height: 200, ...(type === 'GROUP' && { x: 100, y: 100 }) })
    editor.change(
      card,
      (node) =>
        (node.relativeTransform = [
          [0.8, -0.6, 180],
          [0.6, 0.8, 60],
        ]),
    )
    const { id } = await keepOnTop(text('On it', { x: 170, y: 200 }))
    expect(editor.snapshot(card).children.at(-1)!.id).toBe(id)
    expect((await elements()).at(-1)).toMatchObject({ x: 170, y: 200 })
  })

  it.each<[string, NodeValues]>([
    ['would clip it', { width: 60 }],
    ['is locked', { locked: true }],
    ['is translucent', { opacity: 0.5 }],
  ])('it stays out of a frame that %s', async (_, values) => {
    const { editor, frameId, keepOnTop } = await openFrame()
    const card = editor.add('FRAME', frameId, { width: 400, height: 400, ...values })
    await keepOnTop(text('Book now'))
    expect([namesIn(editor, card), namesIn(editor, frameId)]).toEqual([[], ['Frame', 'Book now']])
  })

  it('it goes beneath a mask that would hide it', async () => {
    const { editor, frameId, keepOnTop } = await openFrame()
    editor.add('ELLIPSE', frameId, { isMask: true })
    editor.add('RECTANGLE', frameId)
    await keepOnTop(text('Book now'))
    expect(namesIn(editor, frameId)).toEqual(['Book now', 'Ellipse', 'Rectangle'])
  })

  it('a frame in a section, a component and a lone group are each a canvas', async () => {
    const { plugin, editor, frameId, elementOf } = await openFrame({}, 'COMPONENT')
    const inSection = editor.add('FRAME', editor.add('SECTION', null, { x: -900, y: 40 }), {
      x: 30,
      width: 400,
      height: 400,
    })
    const group = editor.add('GROUP', null)
    const ground = editor.add('RECTANGLE', group, { x: 3000, y: 70, width: 400, height: 400 })
    for (const [id, above] of [
      [inSection, inSection],
      [frameId, frameId],
      [group, ground],
    ] as const) {
      expect(await plugin.select(above)).toMatchObject({ frameId: id })
      await plugin.keep(id, add(text('Hi'), above))
      expect((await plugin.read(id)).elements.at(-1)).toMatchObject({ x: 40, y: 300 })
    }
    await plugin.api.compare(frameId, [alternative(remove(await elementOf(frameId)))])
    expect(flatten(editor.snapshot()).filter(({ type }) => type === 'COMPONENT')).toHaveLength(1)
  })
})

describe('instances', () => {
  async function openWithButton() {
    const opened = await openFrame()
    const { editor, frameId, words } = opened
    const componentId = editor.add('COMPONENT', null, { name: 'Button', x: 2000, width: 120, height: 40, fills: [RED] })
    words(componentId, 'Buy', { x: 20, y: 8 })
    const instanceId = editor.edit(() => {
      const instance = (editor.world.wrap(componentId) as F.ComponentNode).createInstance()
      ;(editor.world.wrap(frameId) as F.FrameNode).appendChild(instance)
      return Object.assign(instance, { x: 40, y: 40 }).id
    })
    const [, shape, label] = (await opened.elements()) as [Element, ShapeElement, TextElement]
    return { ...opened, componentId, instanceId, shape, label }
  }

  it('a repeat of one is an instance of its component, and a look-alike in another colour is not', async () => {
    const { editor, keepOnTop, componentId, shape, label } = await openWithButton()
    const again = { ...label, id: 'b', y: label.y + 100, lines: ['Rent'] }
    const kept = await keepOnTop({ ...shape, id: 'a', y: 140 }, again)
    expect(kept).toMatchObject({ type: 'INSTANCE', componentId, children: [{ characters: 'Rent' }] })
    expect(editor.boundsOf(kept.id)).toMatchObject({ x: 1040, y: 190 })
    expect((await keepOnTop({ ...shape, id: 'a', y: 240, fill: '#0000ff' }, { ...again, y: label.y + 200 })).type).toBe(
      'RECTANGLE',
    )
  })

  it('text is changed as an override, a removal hides, and nothing goes in', async () => {
    const { plugin, editor, frameId, keepOnTop, componentId, instanceId, shape, label } = await openWithButton()
    const component = editor.snapshot(componentId)
    await plugin.keep(frameId, update(label, { lines: ['Rent'], x: 5 }))
    await keepOnTop(rect({ x: 130, y: 50, width: 10, height: 10 }))
    expect(editor.snapshot(instanceId)).toMatchObject({ type: 'INSTANCE', children: [{ characters: 'Rent' }] })
    await plugin.keep(frameId, remove(label))
    expect(editor.snapshot(label.id).visible).toBe(false)
    await plugin.keep(frameId, remove(shape))
    expect([namesIn(editor, frameId), editor.snapshot(componentId)]).toEqual([['Rectangle'], component])
  })

  it('one that is the frame says that nothing can be added', async () => {
    const { plugin, editor, componentId } = await openWithButton()
    const id = editor.edit(() => (editor.world.wrap(componentId) as F.ComponentNode).createInstance().id)
    expect((await plugin.select(id)).cannotAdd).toMatch('instance')
    await expect(plugin.keep(id, add(text('Hi', { y: 20 }), id))).rejects.toThrow('Nothing can be added to an instance')
  })
})

it('never changes a locked or hidden layer, nor adds to a locked frame', async () => {
  const { plugin, editor, frameId, title, rule } = await openPoster()
  editor.change(title.id, (node) => (node.locked = true))
  editor.change(rule.id, (node) => (node.visible = false))
  await expect(plugin.keep(frameId, update(title, { fill: '#000000' }))).rejects.toThrow('“Summer sailing” is locked')
  await expect(plugin.keep(frameId, remove(rule))).rejects.toThrow('no longer in the frame')
  editor.change(frameId, (node) => (node.locked = true))
  await expect(plugin.keep(frameId, add(text('Hi'), title.id))).rejects.toThrow('frame is locked')
})

describe('editing text', () => {
  const BOLD = { family: 'Inter', style: 'Bold' }

  it('keeps the styles of the words that stay, and a word that stands apart', async () => {
    const { plugin, editor, frameId, elementOf, words } = await openFrame()
    const id = words(frameId, 'Save 20% on all boats')
    editor.change<F.TextNode>(
      id,
      (node) => (node.setRangeFontName(5, 8, BOLD), node.setRangeFills(5, 8, [RED]), node.setRangeFontSize(5, 8, 30)),
    )
    const { characters, styles } = await plugin.keep(
      frameId,
      update(await elementOf(id), { lines: ['Save 20% on sails'], fill: '#0000ff', fontFamily: 'Lora', fontSize: 40 }),
    )
    expect(characters).toBe('Save 20% on sails')
    expect(styles[6]).toMatchObject({ fontName: { family: 'Lora', style: 'Bold' }, fills: [RED], fontSize: 60 })
    expect(styles[14]).toMatchObject({
      fontName: { family: 'Lora', style: 'Regular' },
      fills: [solid(0, 0, 1)],
      fontSize: 40,
    })
  })

  it('changes or removes one part of a layer with a heading and a body', async () => {
    const { plugin, editor, frameId, elementOf, words } = await openFrame()
    const id = words(frameId, 'Title\nBody')
    editor.change<F.TextNode>(id, (node) => node.setRangeFontName(0, 5, BOLD))
    const both = [
      update(await elementOf(id), { lines: ['Longer title'] }),
      update(await elementOf(`${id}#1`), { lines: ['Words'] }),
    ]
    expect((await plugin.keep(frameId, ...both)).characters).toBe('Longer title\nWords')
    expect(await plugin.keep(frameId, remove(await elementOf(id)))).toMatchObject({
      characters: 'Words',
      styles: { 0: { fontName: { style: 'Regular' } } },
    })
  })

  it.each([
    ['Party 😀', ['Party 😁'], 'Party 😁'],
    ['مرحبا بالعالم', ['مرحبا بكم'], 'مرحبا بكم'],
    ['今日は晴れです明日も晴れ', ['今日は雨です', '明日も雨'], '今日は雨です明日も雨'],
    ['A line that wraps by itself', ['Other words', 'that wrap too'], 'Other words that wrap too'],
  ])('of %s', async (characters, lines, expected) => {
    const { plugin, frameId, elementOf, words } = await openFrame()
    const from = await elementOf(words(frameId, characters, { width: 160, textAutoResize: 'HEIGHT' }))
    expect((await plugin.keep(frameId, update(from, { lines }))).characters).toBe(expected)
  })

  it('with a missing font takes a colour, a place or another font, and says why not words', async () => {
    const { plugin, frameId, elementOf, words } = await openFrame()
    const id = words(frameId, 'Brand', { style: { fontName: { family: 'House Sans', style: 'Regular' } } })
    await expect(plugin.keep(frameId, update(await elementOf(id), { lines: ['New'] }))).rejects.toThrow(
      'font that is missing',
    )
    await plugin.keep(frameId, update(await elementOf(id), { fill: '#ff0000', x: 90 }))
    await plugin.keep(frameId, update(await elementOf(id), { fontFamily: 'Lora' }))
    expect(await elementOf(id)).toMatchObject({ fill: '#ff0000', x: 90, fontFamily: 'Lora' })
  })
})
