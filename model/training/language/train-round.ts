import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadImageTokenizer } from '../../image/image-tokenizer'
import { CODES_PER_SCALE } from '../../image/scales'
import { createRandom } from '../../random'
import type { Runtime } from '../../runtime'
import { textOf } from '../../tokenizer/encode-field'
import { IMAGE_GRIDS, RANGES, TEXT_TOKENS } from '../../tokenizer/vocabulary'
import { createWords } from '../../tokenizer/words'
import type { Corpus } from '../corpus'
import { allCopy } from '../data/copy/write-copy'
import { stackSamples } from '../data/stack-samples'
import { allPhrasingWords } from '../instruct/all-phrasing-words'
import { runPython } from '../python'
import { chooseSpellings } from './choose-spellings'
import { openImageCodes } from './image-codes'
import { tokenTraits } from './token-traits'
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
/** Left free at first, for words that later data brings. */
const SPARE_WORDS = 128

/** Makes fresh examples, trains on them once, and exports the model into the run's `model` folder. */
export async function trainRound(round: Round, corpus: Corpus, runtime: Runtime): Promise<void> {
  const { run, startFrom } = round
  const random = createRandom(round.seed)
  const words = createWords(updateVocabulary(round, corpus))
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

/** Words keep their tokens for the life of a model. New ones only ever take free places. */
function updateVocabulary({ run, startFrom }: Round, corpus: Corpus): string[] {
  const file = join(run, 'model', 'vocabulary.json')
  if (startFrom && !existsSync(file)) copyFileSync(join(startFrom, 'vocabulary.json'), file)
  const spellings = existsSync(file)
    ? chooseSpellings(JSON.parse(readFileSync(file, 'utf8')), allPhrasingWords(), [])
    : chooseSpellings([], allPhrasingWords(), textsOf(corpus), RANGES.word.size - SPARE_WORDS)
  writeFileSync(file, JSON.stringify(spellings) + '\n')
  return spellings
}

function textsOf(corpus: Corpus): string[] {
  const random = createRandom(0)
  const samples = [...corpus.real, ...Array.from({ length: 1500 }, () => corpus.draw(random, 0))]
  const written = samples.flatMap(({ design, contextOnly }) =>
    design.elements.flatMap((element) => {
      if (element.kind === 'image') return element.caption ?? []
      return element.kind === 'text' && !contextOnly.includes(element.id) ? textOf(element) : []
    }),
  )
  return [...allCopy(), ...written]
}
