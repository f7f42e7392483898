import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { describe, expect, it } from 'vitest'
import { drawImage } from '../../model/draw/draw-image'
import type { ImageElement, TextElement } from '../../model/markup/design'
import { measureLine } from '../../model/markup/measure-text'
import { serializeDesign } from '../../model/markup/serialize-design'
import { MAX_DEPTH, MAX_EXPORTED_PICTURES, MAX_LAYERS } from '../../plugin/limits'
import { solid } from '../editor/figma/node-data'
import { rasterizeWithResvg } from '../editor/figma/rasterize-with-resvg'
import { createPlugin, evaluateInNode } from './open-plugin'
import { addCrowd, openPoster, POSTER } from './samples'

const TRIANGLE = [{ data: 'M0 0L100 100H0Z', windingRule: 'NONZERO' }] as const
const shadow = (a: number): F.Effect => ({
  type: 'DROP_SHADOW',
  color: { r: 0, g: 0, b: 0, a },
  offset: { x: 0, y: 4 },
  radius: 4,
  visible: true,
  blendMode: 'NORMAL',
})

async function openBlank(options?: Parameters<typeof createPlugin>[0]) {
  const plugin = createPlugin(options)
  const frameId = plugin.editor.add('FRAME', null, { x: 1000, y: -300, width: 400, height: 400, fills: [] })
  await plugin.open()
  return { plugin, editor: plugin.editor, frameId, elements: async () => (await plugin.read(frameId)).elements }
}

it('reads a frame’s layers under their node ids, its fill first, and changes nothing', async () => {
  const { plugin, editor, frameId } = await openPoster()
  const before = editor.snapshot()
  const frame = await plugin.read(frameId)
  expect(frame.elements).toMatchObject(
    POSTER.elements.map(({ id, ...rest }) => ({
      ...rest,
      ...('href' in rest && { href: expect.stringMatching(/^asset:/) }),
    })),
  )
  expect(frame.elements.map(({ id }) => id)).toEqual([frameId, ...before.children[0]!.children.map(({ id }) => id)])
  expect(frame.markup).toBe(serializeDesign(frame))
  expect(frame.fonts).toContain('Lora')
  expect(editor.snapshot()).toEqual(before)
})

it('passes place, opacity and locks down through groups and frames, and leaves out what cannot be seen', async () => {
  const { editor, frameId, elements } = await openBlank()
  const card = editor.add('FRAME', frameId, { x: 50, y: 60, opacity: 0.5 })
  const group = editor.add('GROUP', card, { locked: true })
  const seen = editor.add('ELLIPSE', group, { x: 10, y: 20, width: 30, height: 30, opacity: 0.5 })
  editor.add('RECTANGLE', card, { x: 150 })
  editor.add('RECTANGLE', frameId, { visible: false })
  editor.add('RECTANGLE', frameId, { x: 900 })
  expect(await elements()).toMatchObject([
    { id: card, x: 50, y: 60, opacity: 0.5 },
    { id: seen, x: 60, y: 80, opacity: 0.25, locked: true },
  ])
})

describe('what markup has no element for is a picture', () => {
  it('captioned with a name that says something', async () => {
    const { editor, frameId, elements } = await openBlank()
    for (const name of ['icon/arrow-left 2', 'Vector 12', 'IMG_2041.jpg', 'Mask group'])
      editor.add('VECTOR', frameId, { name, fillGeometry: TRIANGLE })
    expect((await elements()).map((element) => (element as ImageElement).caption)).toEqual([
      'icon arrow left',
      undefined,
      undefined,
      undefined,
    ])
  })

  it('for a masked group, a group of vectors and a strong effect, but not a faint shadow or a shadowed text', async () => {
    const { editor, frameId, elements } = await openBlank()
    const [masked, logo] = [editor.add('GROUP', frameId), editor.add('GROUP', frameId)]
    editor.add('ELLIPSE', masked, { isMask: true })
    editor.add('RECTANGLE', masked)
    for (const x of [0, 50]) editor.add('VECTOR', logo, { x, fillGeometry: TRIANGLE })
    editor.add('RECTANGLE', frameId, { x: 50, y: 50, effects: [shadow(1)] })
    editor.add('RECTANGLE', frameId, { effects: [shadow(0.25)] })
    editor.add('TEXT', frameId, { characters: 'Hi', effects: [shadow(1)] })
    expect(await elements()).toMatchObject([
      { kind: 'image', id: masked },
      { kind: 'image', id: logo, width: 150 },
      { kind: 'image', x: 46, width: 108 },
      { kind: 'rect' },
      { kind: 'text' },
    ])
  })

  it('for a frame’s image fill, without its children', async () => {
    const { plugin, editor, frameId, photo } = await openPoster({ rasterize: rasterizeWithResvg })
    editor.change(frameId, (frame) => (frame.fills = editor.snapshot(photo.id).fills))
    const before = editor.snapshot()
    const { elements, assets } = await plugin.read(frameId)
    expect(elements[0]).toMatchObject({ kind: 'image', id: frameId, width: 400, height: 500 })
    const { rgba } = drawImage(assets[(elements[0] as ImageElement).href!.slice(6)]!, 40, 50)
    expect(rgba.every((value, at) => at % 4 > 1 || value < 3)).toBe(true)
    expect(editor.snapshot()).toEqual(before)
  })

  it('exported once for the same content, wherever it lies, and again when that changes', async () => {
    let exports = 0
    const { plugin, editor, frameId } = await openBlank({
      rasterize: (svg) => (exports++, rasterizeWithResvg(svg, 4, 4)),
    })
    const [first] = [0, 100, 200].map((x) => editor.add('VECTOR', frameId, { x, fillGeometry: TRIANGLE }))
    const exportedLayers = async () => {
      exports = 0
      await plugin.read(frameId)
      return exports - 1
    }
    expect(await exportedLayers()).toBe(1)
    editor.change(first!, (node) => (node.y = 40))
    expect(await exportedLayers()).toBe(0)
    editor.change(first!, (node) => (node.fills = [solid(1, 0, 0)]))
    expect(await exportedLayers()).toBe(1)
  })
})

describe('text', () => {
  it('has the lines that Figma breaks it into, as it shows them', async () => {
    const { editor, frameId, elements } = await openBlank()
    const style = { fontSize: 20, textCase: 'UPPER', lineHeight: { unit: 'PIXELS', value: 30 } } as const
    editor.add('TEXT', frameId, {
      characters: 'fish & chips to go\n\nnow',
      width: 150,
      textAutoResize: 'HEIGHT',
      textAlignHorizontal: 'CENTER',
      style,
    })
    expect(await elements()).toMatchObject([
      { lines: ['FISH & CHIPS', 'TO GO', '', 'NOW'], x: 75, anchor: 'middle', lineHeight: 1.5 },
    ])
  })

  it('has the width of its ink, not of its box', async () => {
    const { editor, frameId, elements } = await openBlank()
    editor.add('TEXT', frameId, { characters: 'Short', width: 300, textAutoResize: 'HEIGHT' })
    const [text] = (await elements()) as [TextElement]
    expect(text.widthInEms).toBeCloseTo(measureLine('Short', text), 1)
  })

  it('is one element for each run of paragraphs in one style', async () => {
    const { editor, frameId, elements } = await openBlank()
    const id = editor.add('TEXT', frameId, { characters: 'Title\nSome body\ntext' })
    editor.change<F.TextNode>(
      id,
      (node) => (node.setRangeFontSize(0, 5, 40), node.setRangeFills(6, 8, [solid(1, 0, 0)])),
    )
    expect(await elements()).toMatchObject([
      { id, lines: ['Title'], fontSize: 40 },
      { id: `${id}#1`, lines: ['Some body', 'text'], fontSize: 12, fill: '#000000' },
    ])
  })

  it.each(['👩‍👩‍👧 family 🎉', 'مرحبا بالعالم', 'שלום עולם', '今日は晴れです。明日も晴れるでしょう', 'Größe\u2028straße'])(
    'keeps every character of %s',
    async (characters) => {
      const { editor, frameId, elements } = await openBlank()
      editor.add('TEXT', frameId, { characters, width: 40, textAutoResize: 'HEIGHT' })
      const [{ lines }] = (await elements()) as [TextElement]
      expect(lines.length).toBeGreaterThan(1)
      expect(lines.join('').replaceAll(' ', '')).toBe(characters.replace(/\s/g, ''))
    },
  )

  it('is read with a warning when its font is missing', async () => {
    const { plugin, editor, frameId } = await openBlank()
    editor.add('TEXT', frameId, { characters: 'Brand', style: { fontName: { family: 'House Sans', style: 'Bold' } } })
    const { elements, warnings, fonts } = await plugin.read(frameId)
    expect(elements).toMatchObject([{ lines: ['Brand'], fontFamily: 'House Sans', fontWeight: 700 }])
    expect(warnings).toEqual([expect.stringMatching(/Missing fonts.*“Brand”/)])
    expect(fonts).not.toContain('House Sans')
  })
})

describe('large frames', () => {
  it('let go of the thread every few calls, and export only the largest pictures', async () => {
    // The sandbox's clock moves only with its calls to Figma, 50 µs each, so that this machine's speed does not matter.
    let [now, heldSince, longest] = [0, 0, 0]
    const timer = (action: () => void, delay: number) => setTimeout(() => ((heldSince = now), action()), delay)
    const { plugin, editor, frameId } = await openBlank({
      evaluate: (globals) =>
        evaluateInNode({
          ...globals,
          Date: Object.assign(() => {}, { now: () => now }),
          setTimeout: timer,
        }),
    })
    addCrowd(editor, frameId)
    await plugin.settle()
    editor.intercept(() => (longest = Math.max(longest, (now += 0.05) - heldSince)))
    const { elements } = await plugin.read(frameId)
    expect(elements).toHaveLength(5000)
    expect(elements.filter((element) => 'href' in element && element.href)).toHaveLength(MAX_EXPORTED_PICTURES)
    expect(now).toBeGreaterThan(2000)
    expect(longest).toBeLessThan(25)
  })

  it('are refused by name past the limits, before they are read', async () => {
    const { plugin, editor, frameId } = await openBlank()
    let parent = frameId
    for (let depth = 0; depth <= MAX_DEPTH; depth++) parent = editor.add('FRAME', parent)
    expect(await plugin.select(frameId)).toEqual({
      kind: 'none',
      hint: expect.stringMatching(/“Frame” nests.*100 deep/),
    })

    const crowded = editor.add('FRAME', null, { name: 'Crowd' })
    editor.world.document.set(crowded, {
      childIds: Array<string>(MAX_LAYERS + 1).fill(editor.add('RECTANGLE', crowded)),
    })
    await expect(plugin.read(crowded)).rejects.toThrow('“Crowd” has more than 20000 layers')
  })
})
