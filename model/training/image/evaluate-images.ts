// `npm run eval:images`: the figures and sheets of docs/images.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { nodeRuntime } from '../../cli/node-runtime'
import { createEngine } from '../../engine'
import { loadImageTokenizer } from '../../image/image-tokenizer'
import { loadLibrary } from '../../image/library'
import { createRandom } from '../../random'
import { createGenerator } from '../data/generator/create-generator'
import { readSharedDesigns } from '../data/read-shared-designs'
import type { Sample } from '../data/sample'
import { drawCompletions, drawReconstructions } from './draw-sheets'
import { pictureProbes, textOnPictureProbes } from './image-probes'
import { guessPictures, measureTextColor, scorePictures } from './measure-completion'
import { heldOutArtwork, measureTokenizer } from './measure-tokenizer'
import { dinoSimilarity } from './picture-features'

/** Training draws from positive seeds. */
const HELD_OUT_SEED = -1
/** Few generated designs have text on a picture, so many are made for each probe. */
const DESIGNS_PER_PROBE = 20
const SHEET_ROWS = 8

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.')
  return Number(text)
}

const options = new Command('npm run eval:images --')
  .option('--data <folder>', 'the real layered designs of docs/data.md; without it, only generated ones are used')
  .option('--limit <count>', 'probes for each table, and a quarter of the pictures of each set', parseCount, 40)
  .option('--model <folder>', 'a model package to use in place of model/weights/small')
  .option('--sheets <folder>', 'where to draw the sheets, which hold open artwork only')
  .addOption(new Option('--only <parts...>').choices(['tokenizer', 'completion', 'color']))
  .parse()
  .opts<{ data?: string; limit: number; model?: string; sheets?: string; only?: string[] }>()

const runtime = await nodeRuntime({ modelFolder: options.model })
const wants = (part: string) => options.only?.includes(part) ?? true
if (wants('tokenizer')) await reportTokenizer()
if (wants('completion')) await reportCompletion()
if (wants('color')) await reportTextColor()

async function reportTokenizer() {
  const tokenizer = await loadImageTokenizer(runtime)
  const sets = heldOutArtwork(4 * options.limit)
  for (const [name, hrefs] of Object.entries(sets)) {
    printTable(
      `Mean squared error at 256 px: ${name}, ${hrefs.length} pictures`,
      await measureTokenizer(tokenizer, hrefs),
      4,
    )
  }
  const shown = Object.values(sets).flatMap((hrefs) => hrefs.slice(0, 6))
  await saveSheet('image-reconstructions.png', () => drawReconstructions(tokenizer, shown))
}

async function reportCompletion() {
  const [engine, library] = [await createEngine(runtime), await loadLibrary(runtime)]
  for (const [name, samples] of Object.entries(await heldOutDesigns())) {
    const probes = pictureProbes(samples, createRandom(1), options.limit)
    const guesses = await guessPictures(engine, library, probes)
    const truths = probes.map(({ target }) => target.href)
    const similarity = dinoSimilarity([...truths, ...Object.values(guesses).flat()])
    printTable(
      `Similarity to the removed image: ${probes.length} ${name} designs`,
      scorePictures(guesses, truths, similarity),
      3,
    )
    if (name !== 'generated') continue
    await saveSheet('image-completions.png', () => drawCompletions(engine, probes.slice(0, SHEET_ROWS)))
  }
}

async function reportTextColor() {
  const engine = await createEngine(runtime)
  for (const [name, samples] of Object.entries(await heldOutDesigns())) {
    const probes = textOnPictureProbes(samples, createRandom(1), options.limit)
    printTable(
      `Colour of text on a picture: ${probes.length} ${name} designs`,
      await measureTextColor(engine, probes),
      2,
    )
  }
}

async function heldOutDesigns(): Promise<Record<string, Sample[]>> {
  const [generate, random] = [await createGenerator(), createRandom(HELD_OUT_SEED)]
  return {
    generated: Array.from({ length: DESIGNS_PER_PROBE * options.limit }, () => generate(random)),
    ...(options.data && { real: readSharedDesigns(options.data, 'validation') }),
  }
}

function printTable(title: string, rows: Record<string, object>, digits: number) {
  const columns = Object.keys(Object.values(rows)[0]!)
  const body = Object.entries(rows).map(([name, row]) => [
    name,
    ...Object.values(row).map((value) => value.toFixed(digits)),
  ])
  const lines = [['', ...columns], ['', ...columns].map(() => '---'), ...body].map(
    (cells) => `| ${cells.join(' | ')} |`,
  )
  console.log(`\n${title}\n\n${lines.join('\n')}`)
}

async function saveSheet(name: string, draw: () => Promise<Uint8Array>) {
  if (!options.sheets) return
  mkdirSync(options.sheets, { recursive: true })
  writeFileSync(join(options.sheets, name), await draw())
}
