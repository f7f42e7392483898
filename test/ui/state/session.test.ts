import { signal } from '@preact/signals'
import { describe, expect, test, vi } from 'vitest'
import { applyChanges } from '../../../model/markup/apply-changes'
import type { Alternative } from '../../../model/markup/design'
import { serializeDesign } from '../../../model/markup/serialize-design'
import type { Outcome, Progress, Request } from '../../../model/request'
import type { SandboxApi, Selection } from '../../../plugin/api'
import { Session } from '../../../ui/state/session'
import { parseSettings } from '../../../ui/state/settings'
import { adding, deferred, design, settle } from '../fakes'

const [a, b, c] = [adding('a', 1), adding('b', 2), adding('c', 3)]
const card = { id: 'card', name: 'Card', kind: 'rect' } as const

async function open(first: Partial<Extract<Selection, { kind: 'frame' }>> = {}) {
  const editor = { design, revision: 0, preview: null as Alternative | null }
  const select = (more: typeof first = {}) =>
    session.select({ kind: 'frame', frameId: 'f', name: 'Frame', revision: editor.revision, layers: [], ...more })
  const sandbox = {
    readFrame: vi.fn(async () => ({ markup: serializeDesign(editor.design), assets: {}, warnings: ['A blur.'] })),
    preview: async (_: string, alternative: Alternative | null) => void (editor.preview = alternative),
    keep: vi.fn<SandboxApi['keep']>(async (_, alternatives, index) => {
      const { changes, label } = alternatives[index]!
      editor.design = applyChanges(editor.design, changes)
      editor.revision++
      void select({ layers: [{ ...card, id: label }], remembered: { alternatives, current: index } })
    }),
    swap: vi.fn(async () => {}),
    compare: vi.fn(async () => {}),
    saveSettings: vi.fn(async () => {}),
  }
  type Call = { request: Request; signal: AbortSignal; report(progress: Progress): void }
  const calls: (Call & ReturnType<typeof deferred<Outcome>>)[] = []
  const engine = {
    read: vi.fn(async () => ['A broken picture.']),
    complete(_: unknown, request: Request, signal: AbortSignal, report: Call['report']) {
      calls.push({ request, signal, report, ...deferred<Outcome>() })
      return calls.at(-1)!.promise
    },
  }
  const session = new Session(sandbox, engine, signal(parseSettings(undefined, undefined)))
  await select(first)

  async function start(action: Promise<void>) {
    void action
    await settle()
    return calls.at(-1)!
  }
  async function answer(action: Promise<void>, alternatives: Alternative[], message?: string) {
    const call = await start(action)
    call.resolve({ alternatives, message })
    await settle()
    return call.request
  }
  function type(instruction: string) {
    session.draft.value = instruction
    return session.proceed()
  }
  return { session, editor, sandbox, engine, calls, select, start, answer, type }
}

describe('reading', () => {
  test('the engine reads a frame on selection, once, and both sides’ warnings show', async () => {
    const { session, engine, select } = await open()
    await select({ layers: [card] })
    expect(engine.read).toHaveBeenCalledOnce()
    expect(session.frames.warnings.value).toEqual(['A blur.', 'A broken picture.'])
  })

  test('a frame that cannot be read says why, and asks the engine nothing', async () => {
    const { session, sandbox, select, calls } = await open()
    sandbox.readFrame.mockRejectedValue(new Error('Too many layers.'))
    await select({ revision: 1 })
    await session.fill()
    expect(session.notice.value).toEqual({ tone: 'error', text: 'Too many layers.' })
    expect([session.offer.value, calls]).toEqual([undefined, []])
  })
})

describe('asking', () => {
  test('alternatives preview as they arrive, and the choice survives their reordering', async () => {
    const { session, editor, start } = await open()
    const call = await start(session.fill())
    call.report({ done: 0.3, alternatives: [a, b] })
    await settle()
    expect(editor.preview).toEqual(a)
    session.move(1)
    call.resolve({ alternatives: structuredClone([c, a, b]) })
    await settle()
    call.report({ done: 0.9, alternatives: [a] })
    expect([session.activeIndex.value, editor.preview, session.offer.value!.progress]).toEqual([2, b, undefined])
  })

  test('a new request cancels the last, whose answer is ignored', async () => {
    const { session, start, answer, type } = await open()
    const stale = await start(session.fill())
    await answer(type('add a line'), [b])
    stale.resolve({ alternatives: [a] })
    await settle()
    expect([stale.signal.aborted, session.offer.value!.alternatives]).toEqual([true, [b]])
  })

  test('Cancel keeps what has arrived', async () => {
    const { session, start } = await open()
    const call = await start(session.fill())
    call.report({ done: 0.2, alternatives: [a] })
    session.cancel()
    expect(call.signal.aborted).toBe(true)
    expect(session.offer.value).toMatchObject({ alternatives: [a], progress: undefined })
  })

  test('aspects add up to one gap, and the layer as it is counts as seen', async () => {
    const { session, answer } = await open({ layers: [card] })
    await answer(session.toggleAspect('Position'), [a])
    const { task, seen } = await answer(session.toggleAspect('Colour'), [a])
    expect(seen).toMatchObject([[{ type: 'update', from: design.elements[0], to: design.elements[0] }]])
    expect(task).toEqual({ kind: 'fill', gaps: [{ id: 'card', fields: ['x', 'y', 'fill'] }] })
  })

  test('a follow-up refines the active result, and costs nothing if it is declined', async () => {
    const { session, editor, answer, type } = await open()
    await answer(session.fill(), [a, b])
    session.choose(1)
    const { task } = await answer(type('dance'), [], 'That cannot be done.')
    expect(task).toMatchObject({ kind: 'instruct', instruction: 'dance', refines: b.changes })
    expect([session.notice.value!.text, session.draft.value, editor.preview]).toEqual([
      'That cannot be done.',
      'dance',
      b,
    ])
  })

  test('More names all that was seen, and More like this names the pins', async () => {
    const { session, answer } = await open()
    await answer(session.fill(), [a])
    await answer(session.more(), [b])
    expect((await answer(session.more(), [c])).seen).toEqual([a.changes, b.changes])
    session.togglePin('place')
    const { task } = await answer(session.moreLikeThis(), [a])
    expect(task).toEqual({ kind: 'vary', changes: c.changes, pinned: ['words', 'place'] })
  })

  test('Fill in an instance explains itself', async () => {
    const { session, calls } = await open({ cannotAdd: 'An instance takes no new layers.' })
    await session.proceed()
    expect([session.notice.value!.text, calls]).toEqual(['An instance takes no new layers.', []])
  })
})

describe('no preview is left', () => {
  type Opened = Awaited<ReturnType<typeof open>>
  test.each<[string, (opened: Opened) => unknown]>([
    ['by Escape', ({ session }) => session.stepBack()],
    ['by selecting a layer', ({ select }) => select({ layers: [card] })],
    ['by selecting nothing', ({ session }) => session.select({ kind: 'none', hint: 'Select a frame.' })],
    ['by an engine that fails', ({ calls }) => calls[0]!.reject(new Error('Out of memory.'))],
    [
      'by an edit of the frame',
      ({ editor, select }) => {
        editor.design = { ...design, width: 500 }
        return select({ revision: 1 })
      },
    ],
  ])('%s', async (_, interrupt) => {
    const opened = await open()
    ;(await opened.start(opened.session.fill())).report({ done: 0.5, alternatives: [a] })
    await settle()
    expect(opened.editor.preview).toEqual(a)
    await interrupt(opened)
    await settle()
    expect([opened.editor.preview, opened.session.offer.value]).toEqual([null, undefined])
  })
})

describe('keeping', () => {
  test('Enter keeps the active one, whose alternatives can then be swapped', async () => {
    const { session, sandbox, editor, answer } = await open()
    await answer(session.fill(), [a, b])
    session.move(-1)
    await Promise.all([session.proceed(), session.proceed()])
    await settle()
    expect(sandbox.keep.mock.calls).toEqual([['f', [a, b], 1]])
    expect([editor.preview, session.offer.value!.current]).toEqual([null, 1])
    session.choose(0)
    await session.proceed()
    expect(sandbox.swap).toHaveBeenCalledWith(0)
  })

  test('a keep that fails leaves the alternatives on show', async () => {
    const { session, sandbox, answer } = await open()
    await answer(session.fill(), [a, b])
    sandbox.keep.mockRejectedValue(new Error('The font could not be loaded.'))
    await session.keep()
    expect([session.notice.value!.tone, session.active.value, session.writing.value]).toEqual(['error', a, false])
  })

  test('Keep going asks again about the frame with the kept layer in it', async () => {
    const { session, answer, calls } = await open()
    session.changeSettings({ keepGoing: true })
    await answer(session.fill(), [a])
    await answer(session.keep(), [b])
    expect(calls.map(({ request }) => request.task.kind)).toEqual(['add', 'add'])
    expect(session.offer.value!.frame!.design.elements.map(({ id }) => id)).toEqual(['card', 'badge', 'a'])
  })
})
