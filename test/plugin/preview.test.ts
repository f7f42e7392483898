import { describe, expect, it } from 'vitest'
import { overlapArea } from '../../model/markup/box'
import type { Change } from '../../model/markup/design'
import { alternative } from './open-plugin'
import {
  add,
  countDiffering,
  image,
  namesIn,
  openPoster,
  pixelsAt,
  rect,
  remove,
  STAR_SVG,
  text,
  update,
} from './samples'

type Poster = Awaited<ReturnType<typeof openPoster>>

const CASES: [string, (poster: Poster) => Change[]][] = [
  ['a layer on top', ({ rule }) => [add(text('Book now', { x: 330 }), rule.id)]],
  ['artwork', ({ rule }) => [add(image(STAR_SVG, { rotation: 30 }), rule.id)]],
  ['a layer beneath others', ({ photo }) => [add(rect({ y: 190, width: 300, height: 100 }), photo.id)]],
  ['an update', ({ title }) => [update(title, { y: 320, fill: '#ff0000' })]],
  ['a removal', ({ photo }) => [remove(photo)]],
  ['a transparent frame', ({ background, photo }) => [remove(background), remove(photo)]],
]

describe('a preview looks as the keep does, and touches no existing node', () => {
  it.each(CASES)('for %s', async (_, changesFor) => {
    const poster = await openPoster()
    const { plugin, editor, frameId } = poster
    const [before, untouched] = [editor.snapshot(), pixelsAt(editor, frameId)]
    await plugin.api.preview(frameId, alternative(...changesFor(poster)))
    const [frame, ...overlays] = editor.snapshot().children
    expect(frame).toEqual(before.children[0])
    expect(overlays).toMatchObject([{ name: 'MarkupDM preview', locked: true }])
    const previewed = pixelsAt(editor, frameId)
    expect(countDiffering(previewed, untouched)).toBeGreaterThan(100)

    await plugin.keep(frameId, ...changesFor(poster))
    expect(namesIn(editor)).toEqual(['Poster'])
    expect(countDiffering(previewed, pixelsAt(editor, frameId))).toBe(0)
    editor.undo()
    expect(editor.snapshot()).toEqual(before)
  })
})

it('previews and compares a frame with a missing font, whose copy Figma would not move', async () => {
  const { plugin, editor, frameId, photo } = await openPoster()
  editor.add('TEXT', frameId, { characters: 'Brand', style: { fontName: { family: 'House Sans', style: 'Bold' } } })
  await plugin.select(photo.id)
  await plugin.api.preview(frameId, alternative(remove(photo)))
  const previewed = pixelsAt(editor, frameId)
  await plugin.api.compare(frameId, [alternative(remove(photo))])
  await plugin.keep(frameId, remove(photo))
  expect(countDiffering(previewed, pixelsAt(editor, frameId))).toBe(0)
  expect(namesIn(editor)).toEqual(['Poster', 'Poster – 1. Result'])
})

it('shows only the last of several quick previews, and is no news to the panel', async () => {
  const { plugin, editor, frameId, rule } = await openPoster()
  const { markup } = await plugin.read(frameId)
  await Promise.all(['A', 'B', 'C'].map((word) => plugin.api.preview(frameId, alternative(add(text(word), rule.id)))))
  await plugin.settle(200)
  expect(editor.snapshot().children.slice(1)).toMatchObject([{ children: [{ characters: 'C' }] }])
  expect(plugin.selections).toHaveLength(1)
  expect((await plugin.read(frameId)).markup).toBe(markup)
})

describe('no preview is left', () => {
  async function previewing() {
    const poster = await openPoster()
    const { plugin, editor, frameId, title } = poster
    const pageId = editor.snapshot().id
    await plugin.api.preview(frameId, alternative(update(title, { fontSize: 60 })))
    expect(namesIn(editor)).toContain('MarkupDM preview')
    const expectGone = () =>
      expect.poll(() => namesIn(editor, pageId).join(), { timeout: 60_000 }).not.toMatch('MarkupDM')
    return { ...poster, expectGone }
  }

  it.each<[string, (poster: Poster) => unknown]>([
    ['cancelling', ({ plugin, frameId }) => plugin.api.preview(frameId, null)],
    ['closing', ({ editor }) => editor.close()],
    ['selecting something else', ({ editor, photo }) => editor.select(photo.id)],
    ['going to another page', ({ editor }) => editor.openPage()],
    ['the frame’s deletion', ({ editor, frameId }) => editor.change(frameId, (frame) => frame.remove())],
    ['a move of the frame', ({ editor, frameId }) => editor.change(frameId, (frame) => (frame.x = 70))],
    ['an edit', ({ editor, rule }) => editor.change(rule.id, (node) => (node.y = 70))],
  ])('after %s', async (_, action) => {
    const poster = await previewing()
    await action(poster)
    await poster.expectGone()
  })

  it('after a crash, once the plugin runs again', async () => {
    const { plugin, editor, expectGone } = await previewing()
    editor.edit(() => {})
    editor.close()
    editor.undo()
    expect(namesIn(editor)).toContain('MarkupDM preview')
    await plugin.open()
    await expectGone()
  })

  it('after a font fails to load, which is named', async () => {
    const { plugin, editor, frameId, rule, expectGone } = await previewing()
    editor.intercept((member) => {
      if (member.includes('loadFontAsync')) throw new Error('offline')
    })
    await expect(plugin.api.preview(frameId, alternative(add(text('Hi'), rule.id)))).rejects.toThrow(
      'could not load the font Inter Regular',
    )
    await expectGone()
  })
})

it('refuses to keep into a frame that has been deleted, and goes on working', async () => {
  const { plugin, editor, frameId, rule } = await openPoster()
  editor.change(frameId, (frame) => frame.remove())
  await expect(plugin.keep(frameId, add(text('Hi'), rule.id))).rejects.toThrow('deleted')
  expect(namesIn(editor)).toEqual([])
  expect(plugin.selection().kind).toBe('none')
  expect((await plugin.select(editor.add('FRAME', null))).kind).toBe('frame')
})

it('compares alternatives as copies on free canvas, in one undo step', async () => {
  const { plugin, editor, frameId, title, rule } = await openPoster()
  const neighbour = editor.add('FRAME', null, { x: 450 })
  const before = editor.snapshot()
  await plugin.api.compare(frameId, [alternative(add(text('One'), rule.id)), alternative(remove(title))])
  const [frame, , first, second] = editor.snapshot().children
  expect(frame).toEqual(before.children[0])
  expect([first!.name, first!.children.at(-1)!.characters, second!.children.length]).toEqual([
    'Poster – 1. Result',
    'One',
    2,
  ])
  const boxes = [frameId, neighbour, first!.id, second!.id].map((id) => editor.boundsOf(id))
  expect(boxes.flatMap((a) => boxes.filter((b) => a !== b && overlapArea(a, b)))).toEqual([])
  editor.undo()
  expect(editor.snapshot()).toEqual(before)
})
