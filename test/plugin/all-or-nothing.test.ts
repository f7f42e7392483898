import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Alternative } from '../../model/markup/design'
import type { Editor, Snapshot } from '../editor/figma/create-editor'
import { alternative } from './open-plugin'
import { add, BLUE_PNG, flatten, image, namesIn, openPoster, rect, remove, STAR_SVG, text, update } from './samples'

type Poster = Awaited<ReturnType<typeof openPoster>>

/** Without what differs from one run to the next: the ids of new nodes, and the tokens in their data. */
const look = ({ id, sharedData, children, ...rest }: Snapshot): object => ({
  ...rest,
  tags: Object.keys(sharedData),
  children: children.map(look),
})

/** Makes the call with this number fail, or else counts the calls. */
function failCall(editor: Editor, failing = -1) {
  const calls: string[] = []
  editor.intercept((member) => {
    if (calls.push(member) - 1 === failing) throw new Error(`${member} failed`)
  })
  return calls
}

describe('whichever of its calls to Figma fails, the frame ends wholly changed or wholly unchanged', () => {
  async function failEachCall({ plugin, editor }: Poster, action: () => Promise<void>) {
    const [before, selected] = [editor.snapshot(), editor.selection()]
    async function attempt(failing?: number) {
      editor.select(...selected)
      await plugin.api.start()
      const calls = failCall(editor, failing)
      const succeeded = await action().then(
        () => true,
        () => false,
      )
      editor.intercept()
      const after = editor.snapshot()
      if (succeeded) editor.undo()
      expect(editor.snapshot(), calls[failing ?? -1]).toEqual(before)
      return { calls, after: succeeded ? look(after) : undefined }
    }
    await attempt()
    const { calls, after: whole } = await attempt()
    expect(whole).not.toEqual(look(before))
    // What follows the end of the undo step only tells the panel.
    const count = calls.lastIndexOf('figma.commitUndo()') + 3
    let failures = 0
    for (let failing = 0; failing < count; failing++) {
      const { after } = await attempt(failing)
      if (after) expect(after, calls[failing]).toEqual(whole)
      else failures++
    }
    expect(failures).toBeGreaterThan(100)
  }

  it('in a keep', async () => {
    const poster = await openPoster()
    const { plugin, frameId, photo, title, rule } = poster
    const changes = [
      add(image(BLUE_PNG), photo.id),
      add(text('Go'), rule.id),
      update(title, { lines: ['Winter'] }),
      remove(photo),
    ]
    await failEachCall(poster, () =>
      plugin.api.keep(frameId, [alternative(...changes), alternative(add(rect(), rule.id), remove(photo))], 0),
    )
  }, 600_000)

  it('in a swap of an edited layer', async () => {
    const poster = await openPoster()
    const { plugin, editor, frameId, rule } = poster
    await plugin.api.keep(frameId, [alternative(add(rect(), rule.id)), alternative(add(image(STAR_SVG), rule.id))], 0)
    editor.change(editor.selection()[0]!, (node) => (node.x = 9))
    await failEachCall(poster, () => plugin.api.swap(1))
  }, 600_000)
})

it('leaves no overlay or stray node, whichever call of a preview fails', async () => {
  const { plugin, editor, frameId, photo, title } = await openPoster()
  const shown = alternative(add(text('Go', { y: 230 }), photo.id), update(title, { fill: '#ff0000' }))
  const before = editor.snapshot()
  for (let failing = 0, count = 1; failing < count; failing++) {
    const calls = failCall(editor, failing)
    await plugin.api
      .preview(frameId, shown)
      .then(() => plugin.api.preview(frameId, null))
      .catch(() => {})
    editor.intercept()
    count = Math.max(count, calls.length + 1)
    if (calls.length <= failing) break
    await plugin.api.preview(frameId, null)
    expect(editor.snapshot(), calls[failing]).toEqual(before)
  }
})

it.each(['keep', 'preview'] as const)(
  'leaves nothing half made when the plugin is closed during a %s',
  async (action) => {
    const { plugin, editor, frameId, title, rule } = await openPoster()
    const before = editor.snapshot()
    const shown = alternative(update(title, { lines: ['Winter'] }), add(text('Unheard of'), rule.id))
    await new Promise<void>((resolve) => {
      let edits = 0
      editor.intercept((member) => {
        if (member.includes('insertCharacters')) edits++
        if (edits && member.includes('exportAsync')) queueMicrotask(() => (editor.close(), resolve()))
      })
      void (action === 'keep' ? plugin.api.keep(frameId, [shown], 0) : plugin.api.preview(frameId, shown))
    })
    await plugin.settle(20)
    expect(editor.snapshot()).toEqual(before)
  },
)

it('leaves every layer but the target identical, through any run of fill, preview, keep, swap, cancel and undo', async () => {
  const step = fc.record({
    action: fc.constantFrom('fill', 'preview', 'keep', 'swap', 'edit', 'cancel', 'undo'),
    pick: fc.nat(11),
  })
  const holds = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), async (steps) => {
    const { plugin, editor, frameId, title } = await openPoster()
    editor.add('ELLIPSE', editor.add('GROUP', frameId), { x: 20, y: 280, width: 200, height: 150 })
    editor.add('RECTANGLE', frameId, { visible: false })
    editor.add('TEXT', frameId, { characters: 'Small print', y: 470, locked: true })
    const original = editor.snapshot(frameId)
    const bystanders = flatten(original).filter(({ id, children }) => id !== title.id && !children.length)
    const ids = bystanders.map(({ id }) => id)
    let offered: Alternative[] = []
    let undoable = 0

    for (const { action, pick } of steps) {
      const chosen = pick % 3
      const [selected] = editor.selection()
      if (action === 'fill') {
        const { elements } = await plugin.read(frameId)
        const above = elements[pick % elements.length]!.id
        const from = elements.find(({ id }) => id === title.id)!
        const changes =
          pick % 2
            ? [text(`Text ${pick}`), rect(), image(STAR_SVG)].map((element) => add(element, above))
            : [
                update(from, { fill: '#ff0000' }),
                update(from, { fontSize: 20 + pick }),
                update(from, { lines: ['New'], x: pick }),
              ]
        offered = changes.map((change) => alternative(change))
      } else if (action === 'preview') await plugin.api.preview(frameId, offered[chosen] ?? null)
      else if (action === 'cancel') await plugin.api.preview(frameId, null)
      else if (action === 'keep' && offered.length)
        await plugin.api.keep(frameId, offered.splice(0), chosen).then(() => undoable++)
      else if (action === 'swap')
        await plugin.api
          .swap(chosen)
          .catch((error: Error) => expect(error.message).toMatch(/Select a layer|no alternative/))
      else if (action === 'edit' && selected && selected !== frameId)
        editor.change<F.TextNode>(selected, (node) => (node.opacity = 0.1 + pick / 20))
      else if (action === 'undo' && undoable) {
        undoable--
        offered = []
        editor.undo()
      }
      const now = flatten(editor.snapshot(frameId))
      expect(now.filter(({ id }) => ids.includes(id))).toEqual(bystanders)
      expect({ ...now[0], children: [] }).toEqual({ ...original, children: [] })
    }
    await plugin.open()
    expect(namesIn(editor)).toEqual(['Poster'])
    editor.close()
  })
  await fc.assert(holds, { seed: 7, numRuns: 25 })
})
