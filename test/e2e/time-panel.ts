// Times the built plugin in the playground: opening it, previewing and swapping. On Linux it also gives its memory.
import { Command } from 'commander'
import { existsSync, readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { median } from '../../model/measure/time-request'
import { run } from '../../scripts/command'
import { openPlayground, type Designer } from './open-playground'
import { startRig, type Rig } from './start-rig'

declare global {
  /** When things happened in this frame, by `Date.now`. */
  var moments: Record<string, number>
}

const ROUNDS = 5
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
    .action(async ({ page, base }) => {
      const rig = await startRig()
      try {
        const designer = await openPlayground(rig, { enginePage: page || !!base })
        if (base) await useBase(designer, base)
        await timePanel(rig, designer, base ? 'base · Page' : page ? 'small · Page' : 'small · Plugin')
      } finally {
        await rig.stop()
      }
    }),
)

async function useBase({ panel, button }: Designer, folder: string) {
  await button('Settings').click()
  await panel.locator('input[type=file]').setInputFiles(folder)
  await panel.locator('label').getByText('base', { exact: true }).click()
  await panel.getByText('base is in use').waitFor()
}

async function timePanel(rig: Rig, designer: Designer, home: string) {
  const { page, panel, field, button } = designer
  await page.context().addInitScript(WATCH)
  await page.evaluate(`globalThis.moments = {}
    playground.panelSize.subscribe(() => (moments.opened = Date.now()))
    playground.revision.subscribe(() => (moments.changed = Date.now()))`)
  await page.getByRole('button', { name: 'Social post', exact: true }).click()
  const times: Record<string, number[]> = {}
  const note = (name: string, value: number) => (times[name] ??= []).push(value)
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

  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(() => playground.launch())
    await panel.getByText(home).waitFor()
    note('Panel usable', (await inPanel('usable')) - (await inEditor('opened')))
    note('First model ready', (await inPanel('ready')) - (await inEditor('opened')))
    await setTimeout(QUIET_MS)
  }
  await panel.getByText('Text', { exact: true }).first().click()
  await button('Fill').click()
  await designer.answers()
  await page.mouse.move(0, 0)
  for (let round = 0; round < ROUNDS; round++) note('Preview', await timeKey('ArrowRight'))
  await timeKey('Enter')
  for (let round = 0; round < ROUNDS; round++) {
    await panel.getByTitle('On the canvas now').waitFor()
    await timeKey('ArrowRight')
    note('Swap', await timeKey('Enter'))
  }

  console.log(`${home}, median of ${ROUNDS}`)
  for (const [name, values] of Object.entries(times)) console.log(`${name}: ${median(values)} ms`)
  if (existsSync('/proc/self/status')) console.log(await describeMemory(rig))
}

/** What each renderer holds of its own now, and its peak with shared code. The playground's is the first. */
async function describeMemory({ browser }: Rig): Promise<string> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const renderers = processInfo.filter(({ type }) => type === 'renderer').sort((a, b) => a.id - b.id)
  const lines = renderers.map(({ id, cpuTime }) => {
    const status = readFileSync(`/proc/${id}/status`, 'utf8')
    const megabytes = (field: string) => Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)![1]) / 1000)
    return `Renderer: ${megabytes('RssAnon')} MB of its own, ${megabytes('VmHWM')} MB at its peak, ${cpuTime.toFixed(1)} s of processor time`
  })
  return lines.join('\n')
}
