import { setTimeout } from 'node:timers/promises'
import type { Browser, Locator } from 'playwright-core'
import type { Design } from '../../model/markup/design'
import { serializeDesign } from '../../model/markup/serialize-design'
import { median } from '../../model/measure/median'
import { openPlayground, type Designer } from '../e2e/open-playground'
import { startRig } from '../e2e/start-rig'
import type { Sizes } from './designs'
import { FEATURES, titleOf, type Feature } from './features'
import { describePeakMemory, MEMORY_TARGETS, processesOf } from './memory'
import { timeOf } from './stopwatch'
import { printTable } from './table'

const LOOK_EVERY_MS = 150
const IDLE_SHARE = 0.15
const ELEMENTS = { text: 'Text', shape: 'Shape', image: 'Image' }

/** Every feature through the built plugin, in the stand-in editor, with `small` on its one thread. */
export async function timePanel({ small, usual, large }: Sizes): Promise<void> {
  const rig = await startRig()
  try {
    const designer = await openPlayground(rig)
    const measure = (design: Design) => timeFeatures(designer, rig.browser, design)
    await measure(small)
    const groups = [[small], usual, [large]]
    const columns: number[][][][] = []
    for (const designs of groups) {
      const results: number[][][] = []
      for (const design of designs) results.push(await measure(design))
      columns.push(results)
    }
    const cell = (results: number[][][], row: number) =>
      results[0]![row]!.map((_, part) => Math.round(median(results.map((own) => own[row]![part]!)))).join(' / ')
    const names = ['Selecting, until the frame is shown', ...FEATURES.map(({ name }) => name)]
    printTable('The panel with `small`: the first thumbnail / all ranked, in milliseconds', [
      ['', ...groups.map(([design]) => `${design!.elements.length} layers`), 'Target for 20'],
      ...names.map((name, row) => [name, ...columns.map((results) => cell(results, row)), row ? '250 / 1,000' : '']),
    ])
    console.log(
      `\nPeak memory of the page, the stand-in editor included: ${await describePeakMemory(rig.browser)} (target ${MEMORY_TARGETS.small}).`,
    )
  } finally {
    await rig.stop()
  }
}

let opened = 0

/** The time to show a design, and then the two times of each feature. */
async function timeFeatures(designer: Designer, browser: Browser, design: Design): Promise<number[][]> {
  const { page, panel, field, picture } = designer
  const name = `Design ${++opened}`
  const frameId = await page.evaluate(
    ([markup, name]) => {
      const id = playground.openSvg(markup!, name!)
      playground.editor.select()
      return id
    },
    [serializeDesign(design), name],
  )
  const select = (id: string) => page.evaluate((id) => playground.editor.select(id), id)
  await untilIdle(browser)
  const selecting = await timeOf(async () => {
    await select(frameId)
    await panel.locator('body').evaluate(untilShown, '.frame-picture')
  })
  const times = [[selecting]]
  for (const feature of FEATURES) {
    await select(feature.kind === 'fill' ? await findTitle(designer, frameId, design) : frameId)
    const control = await prepare(designer, feature)
    await untilIdle(browser)
    times.push(await control.evaluate(timeAnswers))
    await field.press('Escape')
    await picture.waitFor()
  }
  return times
}

async function findTitle({ page }: Designer, frameId: string, design: Design): Promise<string> {
  const { children } = await page.evaluate((id) => playground.editor.snapshot(id), frameId)
  return children.find(({ characters }) => characters === titleOf(design).lines.join('\n'))!.id
}

/** Does all but the last click or key, and gives the control that takes it. */
async function prepare({ panel, field, button }: Designer, feature: Feature): Promise<Locator> {
  await field.fill(feature.kind === 'instruct' ? feature.instruction : '')
  if (feature.kind === 'instruct') return field
  if (feature.kind === 'fill') return button(feature.aspect)
  await panel.getByText(feature.element ? ELEMENTS[feature.element] : 'Anything', { exact: true }).click()
  return button('Fill')
}

/** Runs in the panel. */
function untilShown(body: Element, selector: string): Promise<void> {
  return new Promise((resolve) => {
    if (body.querySelector(selector)) resolve()
    new MutationObserver((_, observer) => {
      if (!body.querySelector(selector)) return
      observer.disconnect()
      resolve()
    }).observe(body, { childList: true, subtree: true })
  })
}

/** Runs in the panel: uses the control, and times the first thumbnail and the end of the request. */
function timeAnswers(control: HTMLElement): Promise<number[]> {
  return new Promise((resolve, reject) => {
    const start = performance.now()
    let first: number | undefined
    new MutationObserver((_, observer) => {
      if (document.querySelector('[role=option]')) first ??= performance.now() - start
      const message = document.querySelector('.message')
      if (!document.querySelector('.more') && !message) return
      observer.disconnect()
      if (first) resolve([first, performance.now() - start])
      else reject(new Error(`The panel says: ${message?.textContent}`))
    }).observe(document.body, { childList: true, subtree: true })
    if (control instanceof HTMLInputElement) control.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }))
    else control.click()
  })
}

/** The panel does not say when the engine has read the frame, but the browser then stops using the processor. */
async function untilIdle(browser: Browser): Promise<void> {
  const busyMs = async () => 1000 * (await processesOf(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0)
  for (let before = await busyMs(), looks = 0; looks < 200; looks++) {
    await setTimeout(LOOK_EVERY_MS)
    const now = await busyMs()
    if (now - before <= IDLE_SHARE * LOOK_EVERY_MS) return
    before = now
  }
}
