// `npm run train`: data, training, export and packing. Run it again to go on from where it stopped.
import { Command, InvalidArgumentError, Option } from 'commander'
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { nodeRuntime } from '../cli/node-runtime'
import { readConfig } from '../network/config'
import { openCorpus, type Sources } from './corpus'
import { findPretrained } from './language/find-pretrained'
import { FROM_NOTHING, FROM_PRETRAINED } from './language/recipes'
import { startWriters } from './language/start-writers'
import { SHAPES, trainRound } from './language/train-round'
import { updateVocabulary } from './language/update-vocabulary'
import { trainScorer } from './scorer/train-scorer'

/** The share of a run, at its end, over which the learning rate falls to nothing. */
const COOLING = 0.35
const HELD_OUT_TOKENS = 200_000

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It must be a number above 0.')
  return Number(text)
}

const options = new Command('npm run train --')
  .option('--run <folder>', 'holds the checkpoint, and the finished model in its "model" folder', 'runs/small')
  .option('--data <folder>', 'the real layered designs of docs/data.md')
  .option('--svg <folder>', 'your own SVG exports')
  .option('--crello <folder>', "Crello's Parquet files")
  .option('--crello-instruct <file>', "Crello-Instruct's JSON, for use with --crello")
  .option('--from <folder>', 'a model package to go on from, such as model/weights/small')
  .option('--pretrained <model>', 'adapt a Llama-style model, by its hub name or its folder')
  .option('--rank <count>', "the rank of a pretrained model's adapter", positive, 16)
  .option('--processes <count>', 'one for each GPU', positive, 1)
  .option('--writers <count>', 'processes that write examples: one for each spare core', positive, 1)
  .option('--real-share <number>', 'the share of designs that are real, and not generated', positive)
  .option('--every-task', 'have a pretrained model learn and choose everything, and not mostly words')
  .option('--rounds <count>', 'how many rounds the whole run has', positive, 16)
  .option('--stop-after <count>', 'pause after this many more rounds', positive, Infinity)
  .option('--round-tokens <count>', 'the length of a round', positive)
  .option('--batch-tokens <count>', 'the length of a step in each process', positive)
  .option('--passes <count>', 'how often a round goes over its examples', positive, 1)
  .option('--rate <number>', 'the peak learning rate', positive)
  .option('--scorer-designs <count>', 'how many designs the spatial scorer learns from', positive, 16_000)
  .option('--no-bfloat16', 'for processors without it, on which it is slow')
  .addOption(new Option('--only <part>', 'train one part').choices(['language', 'scorer']))
  .addOption(new Option('--shape <name>').choices(Object.keys(SHAPES)).default('small'))
  .parse()
  .opts<
    Sources & {
      run: string
      from?: string
      rounds: number
      stopAfter: number
      pretrained?: string
      rank: number
      everyTask?: boolean
      processes: number
      writers: number
      passes: number
      batchTokens?: number
      realShare?: number
      roundTokens?: number
      rate?: number
      scorerDesigns: number
      bfloat16: boolean
      only?: 'language' | 'scorer'
      shape: keyof typeof SHAPES
    }
  >()

const run = resolve(options.run)
mkdirSync(join(run, 'model'), { recursive: true })
const runtime = await nodeRuntime()
const corpus = await openCorpus(options)

const hubName =
  options.pretrained ?? (options.from && readConfig(readFileSync(join(options.from, 'config.json'))).pretrained?.repo)
const pretrained = hubName ? findPretrained(hubName, run) : undefined
const usual = pretrained ? FROM_PRETRAINED : FROM_NOTHING
const { rate = usual.rate, roundTokens = usual.roundTokens, realShare = usual.realShare } = options
const { batchTokens = usual.batchTokens } = options

// A pretrained model uses the scorer of `small`.
if (options.from && !pretrained) {
  for (const name of ['scorer.onnx', 'scorer.safetensors'])
    cpSync(join(options.from, name), join(run, 'model', name), { force: false })
}
if (
  options.only === 'scorer' ||
  (!options.only && !pretrained && !existsSync(join(run, 'model', 'scorer.safetensors')))
) {
  trainScorer(run, corpus, options.scorerDesigns, options.bfloat16)
}

if (options.only !== 'scorer') {
  const file = join(run, 'progress.json')
  // A run that goes on from other weights must not see their examples again.
  const fresh = { rounds: 0, seed: options.from ? Date.now() % 2 ** 30 : 1 }
  const progress: typeof fresh = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : fresh
  const rateAt = (round: number) => rate * Math.min(1, (1 - round / options.rounds) / COOLING)
  const last = Math.min(options.rounds, progress.rounds + options.stopAfter)
  const recipe = { ...usual, roundTokens, batchTokens, realShare, ...(options.everyTask && { wordsAloneShare: 0 }) }
  const startFrom = options.from && resolve(options.from)
  if (!pretrained) updateVocabulary(join(run, 'model'), corpus, startFrom)

  const writers = await startWriters(options.writers, { run, sources: options, recipe, pretrained })
  const heldOutTokens = Math.min(HELD_OUT_TOKENS, roundTokens / 10)
  await writers.write({ file: join(run, 'held-out.bin'), tokens: heldOutTokens, seed: 1, isHeldOut: true })
  const ahead = join(run, 'ahead.bin')
  const writeFor = (round: number) =>
    round < last ? writers.write({ file: ahead, tokens: roundTokens, seed: progress.seed + round }) : undefined
  for (let writing = writeFor(progress.rounds); writing;) {
    console.log(`round ${progress.rounds + 1} of ${options.rounds}`)
    await writing
    renameSync(ahead, join(run, 'examples.bin'))
    writing = writeFor(progress.rounds + 1)
    const rates: [number, number] = [rateAt(progress.rounds), rateAt(progress.rounds + 1)]
    await trainRound({ ...options, run, recipe, rates, startFrom, pretrained }, runtime)
    progress.rounds++
    writeFileSync(file, JSON.stringify(progress))
  }
  writers.stop()
}
console.log(`The model is in ${join(options.run, 'model')}. Try it with: npm run complete -- --model <that folder>`)
