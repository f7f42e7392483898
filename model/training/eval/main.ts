import { appendFileSync, writeFileSync } from 'node:fs'
import { Argument, Command, Option } from 'commander'
import { openEngine } from '../../cli/open-engine'
import { wholeNumber } from '../../cli/parse-arguments'
import { createProgress } from '../../cli/progress'
import type { EngineOptions } from '../../engine'
import { createRandom } from '../../random'
import type { Engine } from '../../request'
import { createGenerator } from '../data/generator/create-generator'
import { readSharedDesigns } from '../data/read-shared-designs'
import { readWebStories } from '../data/read-web-stories'
import { attributes } from './attributes'
import { drawCompletionSheet } from './completion-sheet'
import { copy } from './copy'
import { distinct } from './distinct'
import { formatRows } from './format-rows'
import { instructions } from './instructions/run-instructions'
import { missingElement } from './missing-element'
import { missingText } from './missing-text'
import type { Bench, Suite } from './suite'

const SUITES: Record<string, Suite> = {
  instructions,
  'missing-text': missingText,
  'missing-element': missingElement,
  distinct,
  attributes,
  copy,
}
const PARTS: Record<string, EngineOptions['parts']> = {
  language: { mix: { language: 1, scorer: 0 }, inspect: false },
  scorer: { mix: { language: 0, scorer: 1 }, inspect: false },
  both: { inspect: false },
  ranked: undefined,
}
const SHEET_SIZE = 40
const positive = wholeNumber(1, 1e9)

const command = new Command('npm run eval --')
  .description('Measures the whole engine on validation designs.')
  .addArgument(new Argument('[suites...]', 'all of them, unless a sheet is asked for').choices(Object.keys(SUITES)))
  .requiredOption('--data <DIR>', 'the folder that holds designs/validation.jsonl')
  .option('--model <small|FOLDER>', 'the model to measure', 'small')
  .option('--limit <N>', `the most cases for each measure, or designs on the sheet (${SHEET_SIZE})`, positive)
  .option('--rounds <N>', 'cases from each design or phrasing', positive, 1)
  .option('--seed <N>', 'chooses the cases and seeds the engine', positive, 1)
  .addOption(
    new Option('--parts <PART...>', 'what decides, for one run each').choices(Object.keys(PARTS)).default(['ranked']),
  )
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
  limit?: number
  rounds: number
  seed: number
  parts: string[]
  log?: string
  sheet?: string
  sheetFrom: 'designs' | 'stories' | 'generated'
}>()

async function evaluate(): Promise<void> {
  const samples = {
    designs: readSharedDesigns(options.data, 'validation'),
    stories: await readWebStories('validation'),
  }
  const benchFor = (suite: string, parts: string, engine: Engine): Bench => ({
    ...samples,
    engine,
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
  for (const parts of names.length > 0 ? options.parts : []) {
    const engine = await openEngine(options.model, { parts: PARTS[parts] })
    for (const name of names) {
      const rows = await SUITES[name]!(benchFor(name, parts, engine))
      console.log(formatRows(parts === 'ranked' ? name : `${name}, ${parts}`, rows))
    }
  }
  if (options.sheet) {
    const bench = benchFor('sheet', 'ranked', await openEngine(options.model))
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
