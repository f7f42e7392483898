import { join } from 'node:path'
import { createRandom } from '../../random'
import type { Corpus } from '../corpus'
import { runPython } from '../python'
import { writeQuestions } from './write-questions'

const REAL_SHARE = 0.55
/** Seldom, since the order of the layers says much about where a text goes. */
const RESTACKED = 0.15

export function trainScorer(run: string, corpus: Corpus, designs: number, bfloat16: boolean): void {
  const random = createRandom(1)
  writeQuestions(join(run, 'scorer'), () => corpus.draw(random, REAL_SHARE, RESTACKED), designs, random)
  const heldOutDesigns = Math.min(400, designs)
  writeQuestions(join(run, 'scorer-held-out'), () => random.pick(corpus.heldOut), heldOutDesigns, random)
  runPython('model.training.scorer.train', [run, ...(bfloat16 ? ['--bfloat16'] : [])])
}
