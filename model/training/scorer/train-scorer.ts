import { join } from 'node:path'
import { createRandom } from '../../random'
import type { Corpus } from '../corpus'
import { runPython } from '../python'
import { writeQuestions } from './write-questions'

const REAL_SHARE = 0.55
/** With so few real designs each network has its own mistakes, the more so on its own questions. More add little. */
const MEMBERS = 2

export function trainScorer(run: string, corpus: Corpus, designs: number, bfloat16: boolean): void {
  const random = createRandom(1)
  const heldOutDesigns = Math.min(400, designs)
  writeQuestions(join(run, 'scorer-held-out'), () => random.pick(corpus.heldOut), heldOutDesigns, random)
  for (let member = 0; member < MEMBERS; member++) {
    writeQuestions(join(run, 'scorer'), () => corpus.draw(random, REAL_SHARE), designs, random)
    runPython('model.training.scorer.train', [run, String(member), ...(bfloat16 ? ['--bfloat16'] : [])])
  }
}
