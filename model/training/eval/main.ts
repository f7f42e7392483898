import { appendFileSync, writeFileSync } from 'node:fs'
import { Argument, Command, Option } from 'commander'
import { openEngine } from '../../cli/open-engine'
import { wholeNumber } from '../../cli/parse-arguments'
import { readPretrained } from '../../cli/prepare-package'
import { createProgress } from '../../cli/progress'
import type { EngineOptions } from '../../engine'
import { TOPICS, type Topic } from '../../network/config'
import { createRandom } from '../../random'
import type { Engine } from '../../request'
import { isHeldOut } from '../corpus'
import { createGenerator } from '../data/generator/create-generator'
import { readSharedDesigns } from '../data/read-shared-designs'
import { readWebStories } from '../data/read-web-stories'
import type { Sample } from '../data/sample'
import { attributes } from './attributes'
import { drawCompletionSheet } from './completion-sheet'
import { copy } from './copy'
import { distinct } from './distinct'
import { formatRows } from './format-rows'
import { instructions } from './instructions/run-instructions'
import { lines } from './lines'
import { missingElement } from './missing-element'
import { missingText } from './missing-text'
import type { Bench, Suite } from './suite'

const SUITES: Record<string, Suite> = {
  instructions,
  'missing-text': missingText,
  'missing-element': missingElement,
  distinct,
  lines,
  attributes,
  copy,
}
const PARTS: Record<string, EngineOptions['parts']> = {
  language: { mix: { language: 1, scorer: 0 }, inspect: false },
  scorer: { mix: { language: 0, scorer: 1 }, inspect: false },
  both: { inspect: false },
  ranked: undefined,
}
/** The suites that show what each part adds. One hidden value is never ranked by drawing. */
const USUAL_PARTS: Record<string, string[]> = {
  lines: ['language', 'scorer', 'both'],
  'missing-text': ['both', 'ranked'],
  'missing-element': ['both', 'ranked'],
}
const SHEET_SIZE = 40
const positive = wholeNumber(1, 1e9)

const command = new Command('npm run eval --')
  .description('Measures the whole engine on validation designs.')
  .addArgument(new Argument('[suites...]', 'all of them, unless a sheet is asked for').choices(Object.keys(SUITES)))
  .requiredOption('--data <DIR>', 'the folder that holds designs/validation.jsonl')
  .option('--model <small|base|FOLDER>', 'the model to measure', 'small')
  .addOption(new Option('--writes <TOPIC...>', 'what base chooses, in place of what its package says').choices(TOPICS))
  .option('--held-out', 'measure on the training families that are held out, for choosing settings')
  .option('--limit <N>', `the most cases for each measure, or designs on the sheet (${SHEET_SIZE})`, positive)
  .option('--rounds <N>', 'cases from each design or phrasing', positive, 1)
  .option('--seed <N>', 'chooses the cases and seeds the engine', positive, 1)
  .addOption(new Option('--parts <PART...>', 'what decides, for one run each').choices(Object.keys(PARTS)))
  .option('--log <FILE.jsonl>', 'write every case and its verdict')
  .option('--sheet <FILE.png>', 'draw completions chosen at random')
  .addOption(
    new Option('--sheet-from <SOURCE>', 'the designs on it')
      .choices(['designs', 'stories', 'generated'])
      .default('designs'),
  )
  .parse()
const options = command.opts<{
  data: string
  model: string
  writes?: Topic[]
  heldOut?: boolean
  limit?: number
  rounds: number
  seed: number
  parts?: string[]
  log?: string
  sheet?: string
  sheetFrom: 'designs' | 'stories' | 'generated'
}>()

async function evaluate(): Promise<void> {
  const split = options.heldOut ? 'train' : 'validation'
  const isMeasured = (sample: Sample) => !options.heldOut || isHeldOut(sample)
  const samples = {
    designs: readSharedDesigns(options.data, split).filter(isMeasured),
    stories: (await readWebStories(split)).filter(isMeasured),
  }
  const { model, writes } = options
  const isPretrained = model === 'base' || (model !== 'small' && Boolean(await readPretrained(model)))
  const open = (parts: string) => openEngine(model, { parts: { ...PARTS[parts], writes } }, { threads: 1 })
  const benchFor = (suite: string, parts: string, engine: Engine): Bench => ({
    ...samples,
    engine,
    isPretrained,
    data: options.data,
    random: createRandom(options.seed),
    limit: options.limit ?? Infinity,
    rounds: options.rounds,
    async each(items, work) {
      const progress = createProgress(process.stderr, items.length, suite)
      const results = []
      for (const item of items) {
        results.push(await work(item))
        progress.step()
      }
      return results
    },
    log: (record) =>
      options.log && appendFileSync(options.log, `${JSON.stringify({ suite, parts, ...record }, withoutPixels)}\n`),
  })

  if (options.log) writeFileSync(options.log, '')
  const names = command.args.length > 0 || options.sheet ? command.args : Object.keys(SUITES)
  for (const parts of Object.keys(PARTS).toReversed()) {
    const own = names.filter((name) => (options.parts ?? USUAL_PARTS[name] ?? ['ranked']).includes(parts))
    if (!own.length) continue
    const engine = await open(parts)
    for (const name of own) {
      const rows = await SUITES[name]!(benchFor(name, parts, engine))
      console.log(formatRows(parts === 'ranked' ? name : `${name}, ${parts}`, rows))
    }
  }
  if (options.sheet) {
    const bench = benchFor('sheet', 'ranked', await open('ranked'))
    const count = options.limit ?? SHEET_SIZE
    const generate = options.sheetFrom === 'generated' && (await createGenerator())
    const shown = generate
      ? Array.from({ length: count }, () => generate(bench.random))
      : samples[options.sheetFrom as keyof typeof samples]
    writeFileSync(options.sheet, await drawCompletionSheet(bench, shown, count))
  }
}

const withoutPixels = (key: string, value: unknown) => (key === 'href' && value ? '…' : value)

await evaluate().catch((error: Error) => command.error(`error: ${error.message}`))
