import { expect, test, vi } from 'vitest'
import type { Outcome } from '../../../model/request'
import type { Home } from '../../../ui/engine/api'
import { EngineClient } from '../../../ui/engine/engine-client'
import { deferred, settle } from '../fakes'

const frame = { markup: '<svg/>', assets: {} }

function fakeHome(place: Home['place']) {
  const loss = deferred<string>()
  const engine = {
    read: vi.fn(async () => []),
    complete: vi.fn(async (): Promise<Outcome> => ({ alternatives: [], message: place })),
    cancel: vi.fn(async () => {}),
    measure: vi.fn(),
  }
  return {
    place,
    model: 'small',
    backend: 'wasm',
    threads: 1,
    engine,
    lost: loss.promise,
    lose: loss.resolve,
    close: vi.fn(),
  } as const
}

function open({ isPageLate = true } = {}) {
  const [inline, page] = [fakeHome('plugin'), fakeHome('page')]
  const arrival = deferred<Home | undefined>()
  const openPage = vi.fn((_: AbortSignal, willBeLate: () => void) => {
    if (isPageLate) willBeLate()
    return arrival.promise
  })
  const homes = { openInline: vi.fn(async (): Promise<Home> => inline), openPage }
  const client = new EngineClient()
  client.start(homes)
  const request = { task: { kind: 'add' }, count: 1, seed: 0 } as const
  const ask = async (signal = new AbortController().signal) =>
    (await client.complete(frame, request, signal, () => {})).message
  async function moveToPage() {
    arrival.resolve(page)
    await settle()
  }
  return { client, homes, inline, page, ask, moveToPage }
}

test('it starts in the plugin, and moves to the page between requests with the frame read', async () => {
  const { client, inline, page, ask, moveToPage } = open()
  const slow = deferred<Outcome>()
  inline.engine.complete.mockReturnValueOnce(slow.promise)
  const first = ask()
  await moveToPage()
  expect(inline.close).not.toHaveBeenCalled()
  slow.resolve({ alternatives: [], message: 'slow' })
  expect(await first).toBe('slow')
  await settle()
  expect(client.status.value).toMatchObject({ place: 'page' })
  expect([inline.close.mock.calls.length, page.engine.read.mock.calls.length]).toEqual([1, 1])
  expect(await ask()).toBe('page')
  expect(page.engine.read).toHaveBeenCalledOnce()
})

test('a page that is ready in time is the only engine started', async () => {
  const { homes, ask, moveToPage } = open({ isPageLate: false })
  const answer = ask()
  await moveToPage()
  expect([await answer, homes.openInline.mock.calls]).toEqual(['page', []])
})

test('a page that is still opening is given up when the engine starts afresh', async () => {
  const { client, homes, page, ask, moveToPage } = open()
  await settle()
  client.start({ ...homes, openPage: async () => undefined })
  await moveToPage()
  expect([homes.openPage.mock.calls[0]![0].aborted, page.close.mock.calls.length]).toEqual([true, 1])
  expect(await ask()).toBe('plugin')
})

test('work that needs the machine to itself closes the engine, and requests wait for it', async () => {
  const { client, inline, ask } = open()
  await settle()
  const work = deferred<undefined>()
  void client.withNoEngine(() => work.promise)
  const answer = ask()
  await settle()
  expect([inline.close.mock.calls.length, inline.engine.complete.mock.calls.length]).toEqual([1, 0])
  work.resolve(undefined)
  expect(await answer).toBe('plugin')
})

test('a request on a page that is lost is answered in the plugin', async () => {
  const { client, page, ask, moveToPage } = open()
  await moveToPage()
  page.engine.complete.mockReturnValue(new Promise(() => {}))
  const answer = ask()
  await settle()
  page.lose('The GPU was lost.')
  expect(await answer).toBe('plugin')
  expect([client.pageProblem.value, page.close.mock.calls.length]).toEqual(['The GPU was lost.', 1])
})

test('input that fails in both homes is reported, and the page is not blamed', async () => {
  const { client, inline, page, ask, moveToPage } = open()
  await moveToPage()
  for (const home of [inline, page]) home.engine.read.mockRejectedValueOnce(new Error('Too large.'))
  await expect(ask()).rejects.toThrow('Too large.')
  await settle()
  expect([await ask(), client.pageProblem.value]).toEqual(['page', undefined])
})

test('an engine that stopped is started again by the next request', async () => {
  const { client, homes, inline, ask } = open()
  await settle()
  inline.lose('Out of memory.')
  await settle()
  expect(client.status.value).toEqual({ state: 'failed', cause: 'Out of memory.' })
  homes.openInline.mockResolvedValue(fakeHome('plugin'))
  expect(await ask()).toBe('plugin')
})

test('a running request is cancelled, and a waiting one never reaches the engine', async () => {
  const { inline, ask } = open()
  const slow = deferred<Outcome>()
  inline.engine.complete.mockReturnValueOnce(slow.promise)
  const stale = new AbortController()
  const both = Promise.all([ask(stale.signal), ask(stale.signal)])
  await settle()
  stale.abort()
  slow.resolve({ alternatives: [] })
  await both
  expect([inline.engine.cancel.mock.calls.length, inline.engine.complete.mock.calls.length]).toEqual([1, 1])
})
