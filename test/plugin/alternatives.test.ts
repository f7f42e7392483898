import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import fc from 'fast-check'
import { randomBytes } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { encodePng } from '../../model/draw/picture'
import { applyChanges } from '../../model/markup/apply-changes'
import { toDataUri } from '../../model/markup/data-uri'
import { solid } from '../editor/figma/node-data'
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

/** A poster with the first of a text, a button and a picture kept above its title. */
async function openKept() {
  const poster = await openPoster()
  const { plugin, editor, frameId, title } = poster
  const button = alternative(add(rect({ radius: 20 }), title.id), add(text('Büy 🎉', { y: 366, x: 60 }), 'new-rect'))
  await plugin.api.keep(
    frameId,
    [alternative(add(text('Book now'), title.id)), button, alternative(add(image(STAR_SVG), title.id))],
    0,
  )
  const shown = (id = frameId) =>
    editor
      .snapshot(id)
      .children.slice(2, -1)
      .flatMap((node) => (node.visible ? node.name : []))
  return { ...poster, shown }
}

it('offers the alternatives again, as changes to the frame as it is', async () => {
  const { plugin, frameId } = await openKept()
  await plugin.open()
  const { alternatives, current } = plugin.selection().remembered!
  const design = await plugin.read(frameId)
  const kinds = alternatives.map(({ changes }) =>
    applyChanges(design, changes)
      .elements.slice(3, -1)
      .map(({ kind }) => kind),
  )
  expect([current, kinds]).toEqual([0, [['text'], ['rect', 'text'], ['image']]])
})

it('swaps in one undo step', async () => {
  const { plugin, editor, shown } = await openKept()
  const before = editor.snapshot()
  await plugin.api.swap(1)
  expect([shown(), plugin.selection().remembered!.current]).toEqual([['Pill', 'Büy 🎉'], 1])
  editor.undo()
  expect(editor.snapshot()).toEqual(before)
})

it('goes round with Previous and Next, from any of a result’s layers, with no panel', async () => {
  const { plugin, editor, shown } = await openKept()
  editor.intercept((member) => expect(member).not.toMatch('showUI'))
  expect(editor.snapshot(editor.selection()[0]).relaunchData).toEqual({
    open: '',
    previous: '',
    next: 'Alternative 1 of 3',
  })
  expect([(await plugin.press('previous')).message, shown()]).toEqual(['3 of 3: Result', ['Illustration']])
  await plugin.press('previous')
  editor.select(editor.selection()[1]!)
  await plugin.press('next')
  await plugin.press('next')
  expect(shown()).toEqual(['Book now'])
  editor.select()
  expect(await plugin.press('next')).toEqual({ isError: true, message: expect.stringMatching('Select a layer') })
})

it('works in a duplicate of the frame that was moved and renamed, and leaves the original alone', async () => {
  const { plugin, editor, frameId, shown } = await openKept()
  const before = editor.snapshot(frameId)
  const copyId = editor.edit(
    () => Object.assign((editor.world.wrap(frameId) as F.FrameNode).clone(), { x: 7777.7, name: 'Copy' }).id,
  )
  editor.select(editor.snapshot(copyId).children[2]!.id)
  expect((await plugin.press('next')).message).toMatch('2 of 3')
  expect(shown(copyId)).toEqual(['Pill', 'Büy 🎉'])
  expect(editor.snapshot(frameId)).toEqual(before)
})

describe('the designer’s own version', () => {
  it('is one more alternative, and comes back with all that markup cannot say', async () => {
    const { plugin, editor, frameId, shown } = await openKept()
    const [id] = editor.selection() as [string]
    editor.change<F.TextNode>(
      id,
      (node) => (node.setRangeFills(0, 2, [solid(1, 0, 0)]), (node.textDecoration = 'UNDERLINE')),
    )
    const [{ sharedData, relaunchData, ...edited }, pixels] = [editor.snapshot(id), pixelsAt(editor, frameId)]
    expect((await plugin.press('next')).message).toMatch('1 of 4')
    await plugin.press('next')
    expect(shown()).toEqual(['Pill', 'Büy 🎉'])

    await plugin.open()
    const own = plugin.selection().remembered!.alternatives[3]!
    expect(own.label).toBe('Your version')
    await plugin.api.preview(frameId, own)
    expect(countDiffering(pixelsAt(editor, frameId), pixels)).toBe(0)
    await plugin.api.swap(3)
    expect(editor.snapshot(id)).toMatchObject(edited)
    expect([shown(), plugin.selection().remembered!.alternatives.length]).toEqual([['Book now'], 4])
  })

  it('is dropped from the list if its hidden layer is deleted', async () => {
    const { plugin, editor } = await openKept()
    const [id] = editor.selection() as [string]
    editor.change(id, (node) => (node.x += 5))
    await plugin.press('next')
    editor.change(id, (node) => node.remove())
    expect((await plugin.press('next')).message).toMatch('2 of 3')
  })
})

describe('alternatives for a layer’s values', () => {
  async function openRecoloured() {
    const poster = await openPoster()
    const { plugin, frameId, title, rule } = poster
    const options = [
      update(title, { fill: '#ff0000' }),
      update(title, { fill: '#00ff00' }),
      update(rule, { fill: '#0000ff' }),
    ]
    await plugin.api.keep(
      frameId,
      options.map((change) => alternative(change)),
      0,
    )
    const fills = async (id = frameId) =>
      (await plugin.read(id)).elements.slice(2).map((element) => 'fill' in element && element.fill)
    return { ...poster, fills }
  }

  it('swap in place, and restore a layer that the next one leaves alone', async () => {
    const { plugin, editor, fills, title, rule } = await openRecoloured()
    await plugin.api.swap(2)
    expect([await fills(), editor.selection()]).toEqual([['#14213d', '#0000ff'], [rule.id]])
    expect(editor.snapshot(title.id).sharedData).toEqual({})
    await plugin.api.swap(1)
    expect(await fills()).toEqual(['#00ff00', '#e4572e'])
  })

  it('keep an edit to other values, and take an edit to theirs as one more', async () => {
    const { plugin, editor, fills, title } = await openRecoloured()
    editor.change<F.TextNode>(title.id, (node) => (node.characters = 'Autumn'))
    await plugin.api.swap(1)
    expect([editor.snapshot(title.id).characters, plugin.selection().remembered!.alternatives.length]).toEqual([
      'Autumn',
      3,
    ])
    editor.change<F.TextNode>(title.id, (node) => (node.fills = [solid(1, 1, 0)]))
    await plugin.api.swap(0)
    expect((await fills())[0]).toBe('#ff0000')
    await plugin.api.swap(3)
    expect((await fills())[0]).toBe('#ffff00')
  })

  it('find their layers in a duplicate', async () => {
    const { plugin, editor, frameId, fills } = await openRecoloured()
    const copyId = editor.edit(() => (editor.world.wrap(frameId) as F.FrameNode).clone().id)
    await plugin.select(editor.snapshot(copyId).children[1]!.id)
    await plugin.api.swap(2)
    expect([await fills(copyId), await fills()]).toEqual([
      ['#14213d', '#0000ff'],
      ['#ff0000', '#e4572e'],
    ])
  })
})

it('remembers replacements for a removed layer, but nothing that needs it back', async () => {
  const { plugin, editor, frameId, photo } = await openPoster()
  const replace = (words: string) => alternative(add(text(words, { y: 100 }), photo.id), remove(photo))
  await plugin.api.keep(frameId, [replace('A'), alternative(update(photo, { x: 0 })), replace('B')], 0)
  expect((await plugin.press('next')).message).toMatch('2 of 2')
  expect(namesIn(editor, frameId)).toEqual(['B', 'Summer sailing', 'Rectangle'])
})

it('never swaps a locked layer', async () => {
  const { plugin, editor } = await openKept()
  editor.change(editor.selection()[0]!, (node) => (node.locked = true))
  const before = editor.snapshot()
  expect(await plugin.press('next')).toEqual({ isError: true, message: '“Book now” is locked.' })
  expect(editor.snapshot()).toEqual(before)
})

describe('with large pictures', () => {
  const noise = (side: number) =>
    toDataUri(encodePng({ width: side, height: side, rgba: randomBytes(4 * side * side) }, 0), 'image/png')

  it('stores as many as fit, over several entries', async () => {
    const { plugin, frameId, rule } = await openPoster()
    await plugin.api.keep(
      frameId,
      Array.from({ length: 8 }, () => alternative(add(image(noise(200)), rule.id))),
      7,
    )
    expect(plugin.selection().remembered).toMatchObject({ current: 3, alternatives: { length: 4 } })
    expect((await plugin.press('next')).message).toMatch('1 of 4')
  })

  it('hides a kept one that is too large to store, and brings it back', async () => {
    const { plugin, editor, frameId, rule } = await openPoster()
    await plugin.api.keep(
      frameId,
      [alternative(add(image(noise(450)), rule.id)), alternative(add(text('Hi'), rule.id))],
      0,
    )
    const [id] = editor.selection()
    await plugin.press('next')
    await plugin.press('next')
    expect([editor.selection(), editor.snapshot(id).visible]).toEqual([[id], true])
  })
})

describe('stored data that someone else wrote', () => {
  async function openTampering() {
    const poster = await openKept()
    const { plugin, editor } = poster
    const [id] = editor.selection() as [string]
    const original = editor.snapshot(id).sharedData['markupdm/alternatives0']!
    async function recallFrom(json: string) {
      editor.change(id, (node) => node.setSharedPluginData('markupdm', 'alternatives0', json))
      const { selection } = await plugin.api.start()
      expect(selection.kind).toBe('frame')
      return selection.kind === 'frame' ? selection.remembered : undefined
    }
    return { ...poster, original, recallFrom }
  }

  it('is ignored if it is broken, from another version, or points at an address', async () => {
    const { original, recallFrom } = await openTampering()
    expect(await recallFrom(original)).toBeDefined()
    const edits = [
      ['"version":1', '"version":2'],
      ['"current":0', '"current":3'],
      ['data:image', 'https://example.test/'],
      ['"fontSize":20', '"fontSize":1e999'],
      ['}', ''],
    ]
    for (const [from, to] of edits) expect(await recallFrom(original.replace(from!, to!))).toBeUndefined()
  })

  it('never breaks the selection or a swap, however it is changed', async () => {
    const { plugin, editor, frameId, original, recallFrom } = await openTampering()
    const values = [...original.matchAll(/(?<=:)("[^"]*"|[\d.]+|true|false)/g)]
    const replacement = fc.oneof(
      fc.json({ maxDepth: 1 }),
      fc.constantFrom(...values.map(([value]) => value), '"parked-x-0"', '"__proto__"'),
    )
    const others = () => editor.snapshot(frameId).children.filter((node) => !node.sharedData['markupdm/kept'])
    const before = others()
    const survives = fc.asyncProperty(fc.constantFrom(...values), replacement, async ({ 0: value, index }, json) => {
      if (!(await recallFrom(original.slice(0, index) + json + original.slice(index + value.length)))) return
      const [selected, page] = [editor.selection(), editor.snapshot()]
      const isSwapped = await plugin.api.swap(1).then(
        () => true,
        () => false,
      )
      expect(others()).toEqual(before)
      if (isSwapped && editor.selection().join() !== selected.join()) editor.undo()
      expect(editor.snapshot()).toEqual(page)
      editor.select(...selected)
    })
    await fc.assert(survives, { seed: 1, numRuns: 60 })
  })
})
