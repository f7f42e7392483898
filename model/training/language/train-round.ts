import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadImageTokenizer } from '../../image/image-tokenizer'
import { CODES_PER_SCALE } from '../../image/scales'
import { PACKAGE_FORMAT } from '../../network/config'
import { createRandom } from '../../random'
import type { Runtime } from '../../runtime'
import { loadScorer } from '../../spatial/scorer'
import { readSubwords } from '../../tokenizer/subwords'
import { ALL_TOKENS, IMAGE_GRIDS, RANGES, TEXT_TOKENS } from '../../tokenizer/vocabulary'
import { readWords } from '../../tokenizer/words'
import type { Corpus } from '../corpus'
import { stackSamples } from '../data/stack-samples'
import { runPython } from '../python'
import type { HubModel } from './find-pretrained'
import { openImageCodes } from './image-codes'
import type { Recipe } from './recipes'
import { tokenTraits } from './token-traits'
import { updateVocabulary } from './update-vocabulary'
import { LOSSES, writeExamples } from './write-examples'

export const SHAPES = {
  small: { width: 256, layers: 6, heads: 4, key_heads: 2, hidden: 576, code_width: 64 },
  /** For testing the pipeline. */
  tiny: { width: 32, layers: 2, heads: 2, key_heads: 1, hidden: 64, code_width: 8 },
}

export interface Round {
  run: string
  seed: number
  recipe: Recipe
  /** The learning rate at the start and at the end. */
  rates: [number, number]
  shape: keyof typeof SHAPES
  /** A model to adapt, in place of a new one of that shape. */
  pretrained?: HubModel
  /** Of its adapter. */
  rank: number
  /** A model package to go on from, when the run has no checkpoint yet. */
  startFrom?: string
  bfloat16: boolean
  processes: number
}

const LONG_PAGE_SHARE = 0.04
/** The decoder sees absolute values, so it would sooner recall a real design's than work them out from its layers. */
const BOLD_SHARE = 0.4

/** Makes fresh examples, trains on them once, and exports the model into the run's `model` folder. */
export async function trainRound(round: Round, corpus: Corpus, runtime: Runtime): Promise<void> {
  const { run, recipe, pretrained, startFrom } = round
  const random = createRandom(round.seed)
  // A pretrained model runs beside `small`, whose words mend the spelling of instructions.
  const whole = pretrained
    ? readWords(new TextDecoder().decode(await runtime.readFile('small/vocabulary.json')))
    : updateVocabulary(join(run, 'model'), corpus, startFrom)
  const subwords =
    pretrained &&
    readSubwords(readFileSync(join(pretrained.folder, 'tokenizer.json'), 'utf8'), pretrained.shape.subwords)
  const codebook = await runtime.readFile('image/codebook.safetensors')
  const encoder = createHash('sha1').update(codebook).digest('hex').slice(0, 12)
  const images = openImageCodes(await loadImageTokenizer(runtime), join('.cache', `image-codes-${encoder}.json`))
  const scorer = await loadScorer(runtime)
  const draw = () => corpus.draw(random, recipe.realShare, BOLD_SHARE)
  const nextSample = () => (random.chance(LONG_PAGE_SHARE) ? stackSamples(Array.from({ length: 4 }, draw)) : draw())
  const material = { ...recipe, nextSample, words: { ...whole, subwords }, images, scorer, random }
  await writeExamples(join(run, 'examples.bin'), recipe.roundTokens, material)
  images.save()

  const shape = { ...SHAPES[round.shape], ...pretrained?.shape }
  const ownTokens = pretrained ? RANGES.unknownWord.start : TEXT_TOKENS
  // A choice is always among values, among symbols and words, among the codes of one scale, or among subwords.
  const heads = [
    [1, RANGES.symbol.start],
    [RANGES.symbol.start, ownTokens],
    ...IMAGE_GRIDS.map((_, scale) => [scale, scale + 1].map((edge) => TEXT_TOKENS + edge * CODES_PER_SCALE)),
    ...(pretrained ? [[ALL_TOKENS, ALL_TOKENS + pretrained.shape.subwords]] : []),
  ]
  const setup = {
    shape,
    pretrained: pretrained?.folder ?? null,
    rank: round.rank,
    rates: round.rates,
    matrixBoost: recipe.matrixBoost,
    startFrom: startFrom ?? null,
    bfloat16: round.bfloat16,
    batchTokens: recipe.batchTokens,
    textTokens: TEXT_TOKENS,
    ownTokens,
    imageScales: IMAGE_GRIDS.length,
    heads,
    topics: LOSSES.map((name) => ({ name, weight: recipe.weights[name] })),
  }
  writeFileSync(join(run, 'round.json'), JSON.stringify(setup))
  writeFileSync(join(run, 'traits.bin'), tokenTraits().values)
  writeFileSync(join(run, 'codebook.safetensors'), codebook)
  runPython('model.training.language.train', [run], round.processes)
  // Having seen mostly words, it is no match for `small` at anything else.
  const writes = recipe.wordsAloneShare > 0.5 ? ['words'] : undefined
  const config = { format: PACKAGE_FORMAT, ...shape, pretrained: pretrained?.source, writes }
  writeFileSync(join(run, 'model', 'config.json'), JSON.stringify(config, null, 2) + '\n')
}
