import { expose, wrap } from 'comlink'
import { channelEndpoint } from '../model/markup/channel-endpoint'
import { keep, swap } from './alternatives/keep'
import { recall } from './alternatives/recall'
import { NOTHING_REMEMBERED } from './alternatives/step-selection'
import type { PanelApi, SandboxApi, Selection } from './api'
import { describeSelection, selectedFrame } from './describe-selection'
import { isSame, last } from './lists'
import { messageOf } from './message-of'
import { sweepScratch } from './node/scratch'
import { frameOf, lineageOf, type DesignFrame } from './node/tree'
import { compare } from './preview/compare'
import { hideOverlay, showOverlay } from './preview/overlay'
import { createReader } from './read/create-reader'
import { exportFrame } from './read/export-frame'
import type { Reading } from './read/reading'

/** A drag reports changes all the way, so the frame is read once it rests. */
const SETTLE_MS = 120
/** How long Figma is given to report our own write. */
const ECHO_MS = 250

/** Opens the panel, answers it, and tells it what is selected. */
export function servePanel(instruction?: string) {
  const reader = createReader()
  const endpoint = channelEndpoint(
    (message) => figma.ui.postMessage(message),
    (receive) => figma.ui.on('message', receive),
  )
  const panel = wrap<PanelApi>(endpoint)
  let queue: Promise<unknown> = Promise.resolve()
  let announced: { ids: string; selection?: Selection } | undefined
  let previewTurn = 0
  let selectionTurn = 0
  let previewedAt: Transform | undefined
  let settling: number | undefined
  let onEcho: (() => void) | undefined

  /** One job at a time, so that none reads a frame that another is halfway through writing. */
  function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = queue.then(job)
    queue = result.catch(() => undefined)
    return result.catch((error) => Promise.reject(new Error(messageOf(error))))
  }

  /** The removal waits its turn, so that it is never part of a keep's undo step. */
  function endPreview() {
    previewTurn++
    return enqueue(async () => hideOverlay())
  }

  async function readById(frameId: string): Promise<Reading> {
    const node = await figma.getNodeByIdAsync(frameId)
    if (!node || node.removed || frameOf(node) !== node)
      throw new Error('The frame has been deleted or moved into another.')
    if (last(lineageOf(node))!.parent !== figma.currentPage) throw new Error('The frame is on another page.')
    return reader.read(node as DesignFrame)
  }

  const selectedIds = () => figma.currentPage.selection.map(({ id }) => id).join()

  async function describe(isStale?: () => boolean): Promise<Selection> {
    try {
      const nodes = figma.currentPage.selection
      const frame = selectedFrame(nodes)
      if (typeof frame === 'string') return { kind: 'none', hint: frame }
      const reading = await reader.read(frame, isStale)
      return await describeSelection(reading, reader.revision(), nodes)
    } catch (error) {
      return { kind: 'none', hint: messageOf(error) }
    }
  }

  /** Tells the panel of the selection if that is news, and then the preview no longer holds. */
  async function announce(isStale = () => false) {
    if (!announced || isStale()) return
    const ids = selectedIds()
    const selection = await describe(isStale)
    if (isStale()) return
    const isNews = !isSame(selection, announced.selection)
    announced = { ids, selection }
    const frame = selectedFrame(figma.currentPage.selection)
    if (isNews || typeof frame === 'string' || !isSame(frame.absoluteTransform, previewedAt)) hideOverlay()
    if (isNews) panel.selectionChanged(selection).catch(() => undefined)
  }

  function announceSoon() {
    const turn = ++selectionTurn
    enqueue(() => announce(() => turn !== selectionTurn)).catch(() => undefined)
  }

  /** Writes to the frame, and has the panel know the outcome before it resolves. */
  function change(write: () => Promise<void>): Promise<void> {
    previewTurn++
    return enqueue(async () => {
      try {
        hideOverlay()
        await write()
        if (reader.isLarge()) await awaitEcho()
      } finally {
        reader.invalidate()
        // The write has succeeded or been undone by now, and its own outcome is the one to report.
        await announce().catch(() => undefined)
      }
    })
  }

  /** Figma reports our own changes too, a little later. A reading begun before that would have to be done again. */
  function awaitEcho(): Promise<void> {
    return new Promise((resolve) => {
      onEcho = resolve
      setTimeout(resolve, ECHO_MS)
    })
  }

  function onNodeChange(event: NodeChangeEvent) {
    if (!isOrMayBe(() => reader.isTouchedBy(event))) return
    reader.invalidate()
    onEcho?.()
    if (settling !== undefined) clearTimeout(settling)
    settling = setTimeout(announceSoon, SETTLE_MS)
  }

  function onSelectionChange() {
    // A keep selects its result, and has announced that by the time Figma reports it.
    if (isOrMayBe(() => selectedIds() !== announced?.ids)) {
      endPreview().catch(() => undefined)
      reader.invalidateIfCheap()
    }
    announceSoon()
  }

  let page = figma.currentPage
  function onPageChange() {
    if (!page.removed) page.off('nodechange', onNodeChange)
    page = figma.currentPage
    page.on('nodechange', onNodeChange)
    reader.invalidate()
    endPreview().catch(() => undefined)
    enqueue(sweepScratch).catch(() => undefined)
    announceSoon()
  }

  const api: SandboxApi = {
    start: () =>
      enqueue(async () => {
        hideOverlay()
        await sweepScratch()
        const ids = selectedIds()
        const selection = await describe()
        announced = { ids, selection }
        return { selection, instruction }
      }),
    readFrame: (frameId) => enqueue(async () => exportFrame(await readById(frameId))),
    preview(frameId, alternative) {
      if (!alternative?.changes.length) return endPreview()
      const turn = ++previewTurn
      const isWanted = () => turn === previewTurn
      return enqueue(async () => {
        if (!isWanted()) return
        try {
          const reading = await readById(frameId)
          previewedAt = reading.frame.absoluteTransform
          await showOverlay(reading, alternative.changes, isWanted)
        } catch (error) {
          hideOverlay()
          if (isWanted()) throw error
        }
      })
    },
    keep: (frameId, alternatives, index) => change(async () => keep(await readById(frameId), alternatives, index)),
    swap: (index) =>
      change(async () => {
        const nodes = figma.currentPage.selection
        const frame = selectedFrame(nodes)
        const reading = typeof frame === 'string' ? undefined : await reader.read(frame)
        const recalled = reading && (await recall(reading, nodes[0]!))
        if (!recalled) throw new Error(NOTHING_REMEMBERED)
        await swap(reading, recalled, index)
      }),
    compare: (frameId, alternatives) => change(async () => compare(await readById(frameId), alternatives)),
    loadSettings: () => figma.clientStorage.getAsync('settings').catch(() => undefined),
    saveSettings: (settings) => figma.clientStorage.setAsync('settings', settings),
  }

  expose(api, endpoint)
  page.on('nodechange', onNodeChange)
  figma.on('selectionchange', onSelectionChange)
  figma.on('currentpagechange', onPageChange)
  figma.showUI(__html__, { width: 360, height: 600, themeColors: true })
}

/** An event handler has nobody to report to, so when Figma cannot say, the frame is read again. */
function isOrMayBe(test: () => boolean): boolean {
  try {
    return test()
  } catch {
    return true
  }
}
