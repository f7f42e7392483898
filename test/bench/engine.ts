import type { Design } from '../../model/markup/design'
import { serializeDesign } from '../../model/markup/serialize-design'
import { median } from '../../model/measure/median'
import type { Task } from '../../model/request'
import { repeated, type Sizes } from './designs'
import { inLab } from './lab'
import { describePeakMemory, MEMORY_TARGETS } from './memory'
import { openEnginePage, THREADS, type EnginePage, type Model } from './open-engine-page'
import { printTable } from './table'

const FILL: Task = { kind: 'add' }
const TARGETS = { small: ['250', '1,000'], base: ['2,000', ''] }
const PARTS = ['read', 'first', 'all', 'ranking'] as const
const ROUNDS = 3

/** The engine alone in Chromium: the parts of a Fill, how they grow with the layers, and the memory that it takes. */
export async function timeEngine({ small, usual, large }: Sizes, model: Model): Promise<void> {
  await inLab(async (lab) => {
    await lab.open('test/bench/stopwatch.ts')
    const empty = await describePeakMemory(lab.browser)
    const page = await openEnginePage(lab, model)
    await page.timeMarkup(serializeDesign(small), { kind: 'add', element: 'image' })
    await page.timeMarkup(serializeDesign(small), FILL)
    const thrice = (design: Design) => Array<Design>(ROUNDS).fill(design)
    const header = ['Reading', 'First alternative', 'All eight', 'Of which drawing and ranking eight']
    const on = `\`${model}\` on ${THREADS[model]} WASM thread${THREADS[model] > 1 ? 's' : ''}`
    printTable(`A Fill in the engine, ${on}, in milliseconds`, [
      ['Layers', ...header],
      await rowOf(page, thrice(small)),
      await rowOf(page, usual),
      // A Fill may lead with a copy of a layer, for which the language model writes nothing.
      ['The same, a missing text', ...(await rowOf(page, usual, { kind: 'add', element: 'text' })).slice(1)],
      ['Target for 20', '', ...TARGETS[model], ''],
      await rowOf(page, thrice(large)),
    ])
    console.log(
      `\nPeak memory of the page: ${await describePeakMemory(lab.browser)} (target ${MEMORY_TARGETS[model]}). An empty page has ${empty}.`,
    )

    const rows: number[][] = []
    for (const times of [1, 10, 100])
      rows.push(
        await rowOf(
          page,
          usual.map((design) => repeated(design, times)),
        ),
      )
    const growth = (row: number, column: number) =>
      row ? (rows[row]![column]! / rows[row - 1]![column]!).toFixed(1) : ''
    printTable('Ten times the layers, in milliseconds', [
      ['Layers', 'Reading', 'Growth (target 10 at most)', 'All eight', 'Growth (target 1)'],
      ...rows.map(([layers, read, , all], row) => [layers!, read!, growth(row, 1), all!, growth(row, 3)]),
    ])
  })
}

async function rowOf(page: EnginePage, designs: Design[], task = FILL): Promise<number[]> {
  const timings: Awaited<ReturnType<EnginePage['timeMarkup']>>[] = []
  for (const design of designs) timings.push(await page.timeMarkup(serializeDesign(design), task))
  const layers = median(designs.map(({ elements }) => elements.length))
  return [layers, ...PARTS.map((part) => median(timings.map((timing) => timing[part])))]
}
