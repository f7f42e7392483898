// A process that writes files of examples, as start-writers.ts asks.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { setPriority } from 'node:os'
import { join } from 'node:path'
import { nodeRuntime } from '../../cli/node-runtime'
import { setThumbnailBudget } from '../../draw/thumbnail-cache'
import { loadImageTokenizer } from '../../image/image-tokenizer'
import { createRandom } from '../../random'
import { loadScorer } from '../../spatial/scorer'
import { readSubwords } from '../../tokenizer/subwords'
import { readWords } from '../../tokenizer/words'
import { openCorpus } from '../corpus'
import { createSentenceSwapper } from '../data/sentence-swapper'
import { shapesAsPictures } from '../data/shapes-as-pictures'
import { stackSamples } from '../data/stack-samples'
import { openImageCodes } from './image-codes'
import type { Job, WriterSetup } from './start-writers'
import { writeExamples } from './write-examples'

const LONG_PAGE_SHARE = 0.04
/** The decoder sees absolute values, so it would sooner recall a real design's than work them out from its layers. */
const BOLD_SHARE = 0.4
const AS_PICTURES_SHARE = 0.2

// A GPU waits for the process that feeds it.
setPriority(10)
// Every training picture comes up again and again.
setThumbnailBudget(1_500_000_000)

const { run, sources, recipe, pretrained }: WriterSetup = JSON.parse(process.argv[2]!)
const [runtime, corpus] = await Promise.all([nodeRuntime(), openCorpus(sources)])
// A pretrained model runs beside `small`, whose words mend the spelling of instructions.
const vocabulary = pretrained
  ? await runtime.readFile('small/vocabulary.json')
  : readFileSync(join(run, 'model', 'vocabulary.json'))
const subwords =
  pretrained && readSubwords(readFileSync(join(pretrained.folder, 'tokenizer.json'), 'utf8'), pretrained.shape.subwords)
const words = { ...readWords(new TextDecoder().decode(vocabulary)), subwords }
const codebook = await runtime.readFile('image/codebook.safetensors')
const encoder = createHash('sha1').update(codebook).digest('hex').slice(0, 12)
const images = openImageCodes(await loadImageTokenizer(runtime), join('.cache', `image-codes-${encoder}.json`))
const scorer = await loadScorer(runtime)
// A pretrained model has its grammar already.
const swapSentences = pretrained ? undefined : createSentenceSwapper()

process.on('message', async ({ file, tokens, seed, isHeldOut }: Job) => {
  const random = createRandom(seed)
  function draw() {
    const sample = corpus.draw(random, recipe.realShare, BOLD_SHARE)
    if (sample.source !== 'generated') return swapSentences?.(sample, random) ?? sample
    return random.chance(AS_PICTURES_SHARE) ? shapesAsPictures(sample) : sample
  }
  const toLearn = () => (random.chance(LONG_PAGE_SHARE) ? stackSamples(Array.from({ length: 4 }, draw)) : draw())
  const teaching = isHeldOut ? { nextSample: () => random.pick(corpus.heldOut) } : { nextSample: toLearn, scorer }
  await writeExamples(file, tokens, { ...recipe, ...teaching, words, images, random })
  images.save()
  process.send!('written')
})
process.send!('ready')
