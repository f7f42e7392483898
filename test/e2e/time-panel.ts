// Times the built plugin in the playground: opening it, previewing and swapping. On Linux it also gives its memory.
import { Command } from 'commander'
import { setTimeout } from 'node:timers/promises'
import { wholeNumber } from '../../model/cli/parse-arguments'
import { median } from '../../model/measure/median'
import { run } from '../../scripts/command'
import { MEMORY_TARGETS } from '../bench/memory'
import { printTable } from '../bench/table'
import { openPlayground, type Designer } from './open-playground'
import { startRig, type Rig } from './start-rig'
import { peakMemoryOf } from './watch-memory'

declare global {
  /** When things happened in this frame, by `Date.now`. */
  var moments: Record<string, number>
}

const TARGETS = { 'Panel usable': 300, 'First model ready': 1500, Preview: 50, Swap: 50 }
const QUIET_MS = 700

/** Runs in every frame. Playwright's own waiting polls too seldom to time anything. */
const WATCH = `
globalThis.moments = {}
new MutationObserver(() => {
  if (document.querySelector('.instruction input')) moments.usable ??= Date.now()
  if (document.querySelector('.home.ready')) moments.ready ??= Date.now()
}).observe(document, { subtree: true, childList: true, attributes: true })`

await run(
  new Command('npm run bench:panel --')
    .option('--page', 'let the engine page answer')
    .option('--base <folder>', "use base on the engine page, from a folder with its hub model's files")
    .option('--rounds <N>', 'how often to time each', wholeNumber(1, 100), 5)
    .action(async ({ page, base, rounds }) => {
      const rig = await startRig()
      try {
        const home = base ? 'base · Page' : page ? 'small · Page' : 'small · Plugin'
        const {
          result: designer,
          peak,
          last,
        } = await peakMemoryOf(rig.browser, async () => {
          const designer = await openPlayground(rig, { enginePage: page || !!base })
          if (base) await useBase(designer, base)
          await designer.panel.getByText(home).waitFor()
          await fillText(designer)
          return designer
        })
        await timePanel(designer, home, rounds)
        await designer.close()
        if (!peak) return
        const editor = await memoryOfEditor(rig)
        const target = MEMORY_TARGETS[base ? 'base' : 'small']
        printTable('Memory beyond that of the playground alone, in megabytes', [
          ['Until the first Fill, at most', 'After it', 'Target', 'The playground alone'],
          [peak - editor, last - editor, target, editor],
        ])
      } finally {
        await rig.stop()
      }
    }),
)

async function useBase({ panel, button }: Designer, folder: string) {
  await button('Settings').click()
  await panel.locator('input[type=file]').setInputFiles(folder)
  await panel.locator('label').getByText('base', { exact: true }).click()
  await button('Back').click()
}

async function fillText({ page, panel, button, answers }: Designer) {
  await panel.getByText('Text', { exact: true }).first().click()
  await button('Fill').click()
  await answers()
  // Otherwise the pointer may choose a thumbnail.
  await page.mouse.move(0, 0)
}

async function timePanel(designer: Designer, home: string, rounds: number) {
  const { page, panel, field } = designer
  await page.context().addInitScript(WATCH)
  await page.evaluate(`globalThis.moments = {}
    playground.panelSize.subscribe(() => (moments.opened = Date.now()))
    playground.revision.subscribe(() => (moments.changed = Date.now()))`)
  await page.getByRole('button', { name: 'Social post', exact: true }).click()
  const times: Record<string, number[]> = {}
  const note = (name: keyof typeof TARGETS, value: number) => (times[name] ??= []).push(value)
  const inEditor = (name: string) => page.evaluate((name) => moments[name]!, name)
  const inPanel = (name: string) => field.evaluate((_, name) => moments[name]!, name)

  /** From a key to the last change of the document that follows it. */
  async function timeKey(key: string): Promise<number> {
    const pressed = await field.evaluate((input, key) => {
      const now = Date.now()
      input.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
      return now
    }, key)
    await page.waitForFunction((pressed) => moments.changed! >= pressed, pressed)
    await setTimeout(QUIET_MS)
    return (await inEditor('changed')) - pressed
  }

  for (let round = 0; round < rounds; round++) {
    await page.evaluate(() => playground.launch())
    await panel.getByText(home).waitFor()
    note('Panel usable', (await inPanel('usable')) - (await inEditor('opened')))
    note('First model ready', (await inPanel('ready')) - (await inEditor('opened')))
    await setTimeout(QUIET_MS)
  }
  await fillText(designer)
  for (let round = 0; round < rounds; round++) note('Preview', await timeKey('ArrowRight'))
  await timeKey('Enter')
  for (let round = 0; round < rounds; round++) {
    await panel.getByTitle('On the canvas now').waitFor()
    await timeKey('ArrowRight')
    note('Swap', await timeKey('Enter'))
  }

  const rows = Object.entries(TARGETS).map(([name, target]) => [name, median(times[name]!), target])
  printTable(`${home}, median of ${rounds}, in milliseconds`, [['', 'Time', 'Target'], ...rows])
}

/** The playground with a plugin that does nothing. */
async function memoryOfEditor({ browser, origin }: Rig): Promise<number> {
  const page = await browser.newPage()
  await page.route('**/plugin/main.js', (route) => route.fulfill({ body: '' }))
  await page.goto(`${origin}/playground/`)
  await page.getByRole('button', { name: 'Undo' }).waitFor()
  return (await peakMemoryOf(browser, () => setTimeout(3 * QUIET_MS))).last
}
