import { expect, it } from 'vitest'
import { createPlugin } from './open-plugin'
import { add, openPoster, POSTER, text } from './samples'

const SETTLED = 200

it('says what to select when there is nothing to work on', async () => {
  const { plugin, editor, frameId } = await openPoster()
  const section = editor.add('SECTION', null, { name: 'Drafts' })
  const hintFor = async (...ids: string[]) => ((await plugin.select(...ids)) as { hint?: string }).hint
  expect(await hintFor()).toBe('Select a frame, or a layer in one.')
  expect(await hintFor(section)).toBe('Select one frame in “Drafts”.')
  expect(await hintFor(editor.add('RECTANGLE', section))).toMatch('not in a frame')
  expect(await hintFor(frameId, editor.addDesign(POSTER))).toBe('Select one frame at a time.')
  expect(await hintFor(editor.add('FRAME', section, { visible: false }))).toMatch('hidden')
})

it('names the frame and the elements of the selected layers', async () => {
  const { plugin, editor, frameId, title } = await openPoster()
  expect(plugin.selection()).toMatchObject({ frameId, name: 'Poster', layers: [] })
  expect((await plugin.select(title.id)).layers).toEqual([{ id: title.id, name: 'Summer sailing', kind: 'text' }])

  const [group, logo] = [editor.add('GROUP', frameId), editor.add('GROUP', frameId)]
  const members = [editor.add('RECTANGLE', group), editor.add('ELLIPSE', group)]
  const stroke = editor.add('VECTOR', logo)
  expect((await plugin.select(group)).layers.map(({ id }) => id)).toEqual(members)
  expect((await plugin.select(stroke)).layers).toMatchObject([{ id: logo, kind: 'image' }])
})

it('raises the revision for an edit or a keep, once, and not for a move of the frame or an edit elsewhere', async () => {
  const { plugin, editor, frameId, title, rule } = await openPoster()
  const { revision } = plugin.selection()
  editor.change(frameId, (frame) => (frame.x += 500))
  editor.add('RECTANGLE', null)
  await plugin.settle(SETTLED)
  expect(plugin.selections).toHaveLength(1)

  editor.change(title.id, (node) => node.remove())
  await expect.poll(() => plugin.selection().revision, { timeout: 60_000 }).toBe(revision + 1)
  const { id } = await plugin.keep(frameId, add(text('New'), rule.id))
  expect(plugin.selection()).toMatchObject({ revision: revision + 2, layers: [{ id }] })
  await plugin.settle(SETTLED)
  expect(plugin.selections).toHaveLength(3)
})

it('hands over a quick action’s instruction, and keeps settings between runs', async () => {
  const plugin = createPlugin()
  const launch = await plugin.open({ command: 'instruct', parameters: { instruction: 'add a title' } })
  expect(launch.instruction).toBe('add a title')
  await plugin.api.saveSettings({ count: 4 })
  await plugin.open()
  expect(await plugin.api.loadSettings()).toEqual({ count: 4 })
})

it('reads a large frame once after a keep, and again after an edit', async () => {
  const plugin = createPlugin()
  const { editor } = plugin
  const frameId = editor.add('FRAME', null, { width: 400, height: 400 })
  const boxes = Array.from({ length: 1100 }, (_, at) =>
    editor.add('RECTANGLE', frameId, { x: at % 300, width: 9, height: 9 }),
  )
  await plugin.open()
  let looks = 0
  editor.intercept((member) => void (member.endsWith('.blendMode') && looks++))
  const readingsAfter = async (action: () => unknown) => {
    looks = 0
    await action()
    await plugin.settle(SETTLED)
    return Math.round(looks / boxes.length)
  }
  expect(await readingsAfter(() => plugin.select(frameId))).toBe(1)
  expect(await readingsAfter(() => plugin.keep(frameId, add(text('Book now'), boxes.at(-1)!)))).toBe(1)
  expect(await readingsAfter(() => editor.change(boxes[0]!, (node) => (node.x = 5)))).toBe(1)
})
