import { join } from 'node:path'
import { createRandom } from '../../random'
import type { Corpus } from '../corpus'
import { runPython } from '../python'
import { writeQuestions } from './write-questions'

const REAL_SHARE = 0.5

export function trainScorer(run: string, corpus: Corpus, designs: number, bfloat16: boolean): void {
  const random = createRandom(1)
  writeQuestions(join(run, 'questions.bin'), () => corpus.draw(random, REAL_SHARE), designs, random)
  const heldOutDesigns = Math.min(400, designs)
  writeQuestions(join(run, 'held-out-questions.bin'), () => random.pick(corpus.heldOut), heldOutDesigns, random)
  runPython('model.training.scorer.train', [run, ...(bfloat16 ? ['--bfloat16'] : [])])
}
