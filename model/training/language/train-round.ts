import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadImageTokenizer } from '../../image/image-tokenizer'
import { CODES_PER_SCALE } from '../../image/scales'
import { createRandom } from '../../random'
import type { Runtime } from '../../runtime'
import { IMAGE_GRIDS, RANGES, TEXT_TOKENS } from '../../tokenizer/vocabulary'
import type { Corpus } from '../corpus'
import { stackSamples } from '../data/stack-samples'
import { runPython } from '../python'
import { openImageCodes } from './image-codes'
import { tokenTraits } from './token-traits'
import { updateVocabulary } from './update-vocabulary'
import { TOPICS, writeExamples } from './write-examples'

export const SHAPES = {
  small: { width: 256, layers: 6, heads: 4, key_heads: 2, hidden: 576, code_width: 64 },
  /** For testing the pipeline. */
  tiny: { width: 32, layers: 2, heads: 2, key_heads: 1, hidden: 64, code_width: 8 },
}

export interface Round {
  run: string
  seed: number
  tokens: number
  /** The learning rate at the start and at the end. */
  rates: [number, number]
  shape: keyof typeof SHAPES
  /** A model package to go on from, when the run has no checkpoint yet. */
  startFrom?: string
  bfloat16: boolean
}

const REAL_SHARE = 0.25
const LONG_PAGE_SHARE = 0.04
const BATCH_TOKENS = 4000

/** Makes fresh examples, trains on them once, and exports the model into the run's `model` folder. */
export async function trainRound(round: Round, corpus: Corpus, runtime: Runtime): Promise<void> {
  const { run, startFrom } = round
  const random = createRandom(round.seed)
  const words = updateVocabulary(join(run, 'model'), corpus, startFrom)
  const codebook = await runtime.readFile('image/codebook.safetensors')
  const encoder = createHash('sha1').update(codebook).digest('hex').slice(0, 12)
  const images = openImageCodes(await loadImageTokenizer(runtime), join('.cache', `image-codes-${encoder}.json`))
  const draw = () => corpus.draw(random, REAL_SHARE)
  const nextSample = () => (random.chance(LONG_PAGE_SHARE) ? stackSamples(Array.from({ length: 4 }, draw)) : draw())
  await writeExamples(join(run, 'examples.bin'), round.tokens, { nextSample, words, images, random })
  images.save()

  // A choice is always among values, among symbols and words, or among the codes of one scale.
  const edges = [
    1,
    RANGES.symbol.start,
    ...[0, ...IMAGE_GRIDS].map((_, scale) => TEXT_TOKENS + scale * CODES_PER_SCALE),
  ]
  const setup = {
    shape: SHAPES[round.shape],
    rates: round.rates,
    startFrom: startFrom ?? null,
    bfloat16: round.bfloat16,
    batchTokens: BATCH_TOKENS,
    textTokens: TEXT_TOKENS,
    heads: edges.slice(1).map((end, index) => [edges[index], end]),
    topics: TOPICS,
  }
  writeFileSync(join(run, 'round.json'), JSON.stringify(setup))
  writeFileSync(join(run, 'traits.bin'), tokenTraits().values)
  writeFileSync(join(run, 'codebook.safetensors'), codebook)
  runPython('model.training.language.train', [run])
}
