// `npm run train:gaps`: writes removals, and trains the gap finder on them.
import { Command } from 'commander'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { startDrawingInNode } from '../../cli/node-runtime'
import { wholeNumber } from '../../cli/parse-arguments'
import { createRandom } from '../../random'
import { openCorpus, type Sources } from '../corpus'
import { runPython } from '../python'
import { writeRemovals } from './write-removals'

const REAL_SHARE = 0.65
const MOST_HELD_OUT = 1500

const options = new Command('npm run train:gaps --')
  .option('--run <folder>', 'holds the examples, and the finished finder.onnx and finder.safetensors', 'runs/gaps')
  .option('--data <folder>', 'the real layered designs of docs/data.md')
  .option('--svg <folder>', 'your own SVG exports')
  .option('--removals <count>', 'how many examples to learn from', wholeNumber(1, 1e6), 26_000)
  .option('--no-bfloat16', 'for processors without it, on which it is slow')
  .parse()
  .opts<Sources & { run: string; removals: number; bfloat16: boolean }>()

const run = resolve(options.run)
mkdirSync(run, { recursive: true })
await startDrawingInNode()
const corpus = await openCorpus(options)
const random = createRandom(1)
const heldOut = Math.min(MOST_HELD_OUT, options.removals)
writeRemovals(join(run, 'held-out-removals.bin'), () => random.pick(corpus.heldOut), heldOut, random)
writeRemovals(join(run, 'removals.bin'), () => corpus.draw(random, REAL_SHARE), options.removals, random)
runPython('model.training.gaps.train', [run, ...(options.bfloat16 ? ['--bfloat16'] : [])])
console.log(`To use the gap finder, copy finder.* from ${options.run} to model/weights/gaps.`)
