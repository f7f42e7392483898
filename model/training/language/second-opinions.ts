import { sampleTopP } from '../../generate/sample'
import { questionFor } from '../../generate/write-field'
import type { Gap } from '../../markup/design'
import type { Random } from '../../random'
import { candidatesFor, type ScoredField } from '../../spatial/candidates'
import type { Scorer } from '../../spatial/scorer'
import type { Part } from '../../tokenizer/encode-document'
import type { Scene } from '../../tokenizer/scene'
import { encodeAnswers } from './encode-span'

const OPINIONS = 6

/**
 * More answers to the gaps in a drill's texts, drawn from the spatial scorer. Real designs are so few that their own
 * answers can be learned by heart, but which others would do as well can only be worked out from the layers.
 */
export async function secondOpinions(scorer: Scorer, scene: Scene, gaps: Gap[], random: Random): Promise<Part[][]> {
  const answers: Part[][] = []
  for (const { id, fields } of gaps) {
    const element = scene.layers.find((layer) => layer.id === id)!
    if (element.kind !== 'text' || fields.includes('text')) continue
    const question = questionFor({ scene, design: scene.design, element, unknown: [] }, fields[0] as ScoredField)
    const candidates = candidatesFor(question)
    const logits = await scorer(question, candidates)
    for (let drawn = 0; drawn < OPINIONS; drawn++) {
      answers.push(encodeAnswers(scene, candidates[sampleTopP(logits, 1, random)]!.element, fields))
    }
  }
  return answers
}
