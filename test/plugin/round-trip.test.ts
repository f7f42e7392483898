import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { drawImage } from '../../model/draw/draw-image'
import type { Element, ImageElement, TextElement } from '../../model/markup/design'
import { add, BLUE_PNG, image, namesIn, openPoster, pngUri, rect, remove, STAR_SVG, text, update } from './samples'

/** Reading rounds to a hundredth of a pixel. */
function near(element: Element): object {
  const { id, widthInEms, href, ...rest } = element as TextElement & { href?: string }
  const loosen = (value: unknown): unknown =>
    typeof value === 'number'
      ? expect.closeTo(value, 1)
      : value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, loosen(inner)]))
        : value
  return loosen(rest) as object
}

const gradient = { from: '#ff0000', to: '#0000ff', fromOpacity: 1, toOpacity: 0.5, angle: 45 }

describe('a kept element is read back as it was proposed', () => {
  it.each<[string, Element, string, string]>([
    ['text', text('Book now'), 'TEXT', 'Book now'],
    ['centred lines', text('One\n\nThree', { anchor: 'middle', x: 200, lineHeight: 1.5 }), 'TEXT', 'One\n\nThree'],
    ['turned text', text('Sale', { anchor: 'end', rotation: -30, letterSpacing: 2, opacity: 0.5 }), 'TEXT', 'Sale'],
    ['a bold italic', text('Hi', { fontFamily: 'Lora', fontWeight: 600, italic: true }), 'TEXT', 'Hi'],
    ['markup as words', text('[MASK] </text><script>'), 'TEXT', '[MASK] </text><script>'],
    ['a pill', rect({ radius: 20 }), 'RECTANGLE', 'Pill'],
    ['an outline', rect({ fill: null, stroke: { color: '#112233', width: 3 }, rotation: 20 }), 'RECTANGLE', 'Outline'],
    ['a gradient', rect({ kind: 'ellipse', fill: gradient }), 'ELLIPSE', 'Ellipse'],
    ['a bitmap', image(BLUE_PNG, { caption: 'Blue sea' }), 'RECTANGLE', 'Blue sea'],
    ['artwork', image(STAR_SVG, { caption: 'Star', credit: 'Noto, Apache-2.0' }), 'FRAME', 'Star'],
  ])('%s', async (_, element, type, name) => {
    const { plugin, frameId, title } = await openPoster()
    expect(await plugin.keep(frameId, add(element, title.id))).toMatchObject({ type, name })
    expect((await plugin.read(frameId)).elements[3]).toMatchObject(near(element))
  })

  it('whatever the font’s own metrics and the frame’s angle', async () => {
    const { plugin, editor, frameId, rule } = await openPoster({ metrics: () => ({ ascent: 1.4, descent: 0.1 }) })
    editor.change(
      frameId,
      (frame) =>
        (frame.relativeTransform = [
          [0.6, -0.8, 900],
          [0.8, 0.6, -70],
        ]),
    )
    const place = {
      x: fc.integer({ min: 60, max: 340 }),
      y: fc.integer({ min: 60, max: 440 }),
      rotation: fc.integer({ min: 1, max: 179 }),
    }
    const type = { fontSize: fc.integer({ min: 6, max: 90 }), anchor: fc.constantFrom('start', 'middle', 'end') }
    const size = { width: fc.integer({ min: 1, max: 70 }), height: fc.integer({ min: 1, max: 70 }) }
    const elements = fc.oneof(
      fc.record({ ...place, ...type }).map((values) => text('Two\nlines', values)),
      fc.record({ ...place, ...size }).map(rect),
    )
    const roundTrip = fc.asyncProperty(elements, async (element) => {
      await plugin.keep(frameId, add(element, rule.id))
      expect((await plugin.read(frameId)).elements.at(-1)).toMatchObject(near(element))
      editor.undo()
    })
    await fc.assert(roundTrip, { seed: 1, numRuns: 30 })
  })
})

it('stretches artwork to its box', async () => {
  const { plugin, frameId, rule } = await openPoster()
  await plugin.keep(frameId, add(image(STAR_SVG), rule.id))
  const { elements, assets } = await plugin.read(frameId)
  const { rgba } = drawImage(assets[(elements.at(-1) as ImageElement).href!.slice(6)]!, 12, 4)
  const alphaAt = (x: number, y: number) => rgba[4 * (12 * y + x) + 3]!
  expect(alphaAt(0, 0)).toBeLessThan(10)
  expect(Math.min(alphaAt(2, 3), alphaAt(9, 3))).toBeGreaterThan(200)
})

it('repeats one of the frame’s pictures as a copy of its layer', async () => {
  const { plugin, editor, frameId, photo, rule } = await openPoster()
  const copy = await plugin.keep(frameId, add(image(photo.href, { width: 80, height: 35 }), rule.id))
  expect(copy).toMatchObject({ width: 80, height: 35, fills: editor.snapshot(photo.id).fills })
})

it('gives running text a box that wraps, and short lines their breaks', async () => {
  const { plugin, frameId, rule } = await openPoster()
  const paragraph = text('Three days on the open water with a\nskipper who knows every cove')
  expect(await plugin.keep(frameId, add(paragraph, rule.id))).toMatchObject({
    textAutoResize: 'HEIGHT',
    characters: paragraph.lines.join(' '),
  })
  expect((await plugin.read(frameId)).elements.at(-1)).toMatchObject(near(paragraph))
  const list = text('We meet at ten\nBring a coat and a pair of dry shoes')
  expect((await plugin.keep(frameId, add(list, rule.id))).characters).toBe(list.lines.join('\n'))
})

it('stacks new layers where they were proposed', async () => {
  const { plugin, editor, frameId, background, photo } = await openPoster()
  await plugin.keep(
    frameId,
    add(rect({ y: 30 }), background.id),
    add(rect({ id: 'a', kind: 'ellipse' }), photo.id),
    add(text('Go', { y: 365 }), 'a'),
  )
  expect(namesIn(editor, frameId)).toEqual([
    'Rectangle',
    'Harbour at dawn',
    'Ellipse',
    'Go',
    'Summer sailing',
    'Rectangle',
  ])
})

describe('an update changes its fields, in place, and no others', () => {
  it.each<['title' | 'rule' | 'photo' | 'background', Parameters<typeof update>[1]]>([
    ['title', { lines: ['Winter', 'walks', 'ahead'] }],
    ['title', { fontSize: 50 }],
    ['title', { x: 200, y: 260, anchor: 'middle' }],
    ['title', { fontFamily: 'Oswald', fontWeight: 300, fill: '#aa0000' }],
    ['title', { rotation: 15, lineHeight: 1.6, letterSpacing: 3, opacity: 0.4 }],
    ['rule', { x: 10, width: 50, height: 30, rotation: 45, radius: 6 }],
    ['rule', { fill: gradient, stroke: { color: '#000000', width: 2 } }],
    ['photo', { x: -20, y: 5, width: 160, height: 100 }],
    ['background', { fill: '#000000' }],
  ])('%s: %j', async (name, values) => {
    const { plugin, editor, frameId, ...layers } = await openPoster()
    const before = (await plugin.read(frameId)).elements
    const { id } = await plugin.keep(frameId, update(layers[name], values))
    expect(id).toBe(layers[name].id)
    const expected = before.map((element) => near(element.id === id ? ({ ...element, ...values } as Element) : element))
    expect((await plugin.read(frameId)).elements).toMatchObject(expected)
    expect(editor.snapshot().children).toHaveLength(1)
  })

  it('keeps an inside stroke inside', async () => {
    const { plugin, editor, frameId, rule } = await openPoster()
    editor.change(rule.id, (node) =>
      Object.assign(node, { strokes: node.fills, strokeAlign: 'INSIDE', strokeWeight: 2 }),
    )
    const from = (await plugin.read(frameId)).elements.at(-1)!
    expect(from).toMatchObject({ x: 41, width: 318 })
    expect(await plugin.keep(frameId, update(from, { width: 98 }))).toMatchObject({ width: 100, strokeAlign: 'INSIDE' })
    expect(editor.boundsOf(rule.id).x).toBeCloseTo(40)
  })

  it('puts a bitmap into the same layer, and artwork in its place', async () => {
    const { plugin, editor, frameId, photo } = await openPoster()
    expect((await plugin.keep(frameId, update(photo, { href: pngUri(9, 9, 9, 255) }))).id).toBe(photo.id)
    await plugin.keep(frameId, update(photo, { href: STAR_SVG }))
    expect(editor.snapshot(frameId).children.map(({ type }) => type)).toEqual(['FRAME', 'TEXT', 'RECTANGLE'])
  })
})

it('removes layers and a background, and one undo brings back all of a keep', async () => {
  const { plugin, editor, frameId, background, title, rule } = await openPoster()
  const before = editor.snapshot()
  await plugin.keep(frameId, remove(title), remove(background), update(rule, { y: 10 }), add(text('New'), rule.id))
  expect(namesIn(editor, frameId)).toEqual(['Harbour at dawn', 'Rectangle', 'New'])
  expect(editor.snapshot(frameId).fills).toEqual([])
  editor.undo()
  expect(editor.snapshot()).toEqual(before)
})

it('refuses a picture that Figma cannot take, and leaves nothing', async () => {
  const { plugin, editor, frameId, rule } = await openPoster()
  const before = editor.snapshot()
  await expect(plugin.keep(frameId, add(image('data:image/webp;base64,AAAA'), rule.id))).rejects.toThrow(
    'PNG, JPEG, GIF or SVG',
  )
  expect(editor.snapshot()).toEqual(before)
})
