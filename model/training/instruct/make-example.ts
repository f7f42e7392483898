import { encodeInstruction, type Instruction } from '../../instruct/encode-instruction'
import { encodePlan } from '../../instruct/encode-plan'
import type { Plan } from '../../instruct/plan'
import { splitInstruction } from '../../instruct/split-instruction'
import { ifText, MAX_WORDS } from '../../instruct/symbols'
import type { Element } from '../../markup/design'
import type { Random } from '../../random'
import type { Scene } from '../../tokenizer/scene'
import type { Position } from '../../tokenizer/vocabulary'
import type { Sample } from '../data/sample'
import { describeElement } from './describe-element'
import { createDraft, type Draft, type Phrase } from './draft'
import { inventAddition, phraseAddition } from './phrase-addition'
import { phraseEdit } from './phrase-edit'
import { anyFamily, inventLayer, inventSelection, phraseNoun, select } from './phrase-layer'
import { REASONS } from './phrasings/indirect'
import { JOINS, REFUSALS } from './phrasings/refusals'
import { rareWord } from './roughen'

const NOUN_OF_KIND = { text: 'text', image: 'picture', rect: 'rectangle', ellipse: 'circle' } as const

export interface Example {
  instruction: string
  prompt: Position[]
  plan: Position[]
  /** What the span goes on to write after its plan. */
  elements?: Element[]
  /** What the instruction calls them, if they are a text. */
  noun?: string
}

/** Asks for an element, or a button's shape and label, that was taken out of the scene's design. */
export function askToAdd(scene: Scene, sample: Sample, removed: Element[], random: Random): Example {
  const sentence = sample.instructions?.[removed[0]!.id]
  if (sentence && splitInstruction(sentence).length <= MAX_WORDS && random.chance(0.7))
    return askAsWritten(scene, sentence, removed)
  const request = settle(scene, sample, random, (draft) => phraseAddition(draft, describeElement(draft, removed)))
  const noun = request.plan.verb === 'add' ? ifText(request.plan.noun) : undefined
  return { ...toExample(scene, request), elements: removed, noun }
}

/** A data set's own sentence has no plan. It gets the bare one that its element implies, as context and not as a target. */
function askAsWritten(scene: Scene, sentence: string, elements: Element[]): Example {
  const instruction = encodeInstruction(scene, sentence)
  const noun = elements.length > 1 ? 'button' : NOUN_OF_KIND[elements[0]!.kind]
  const plan = encodePlan(scene, instruction, { verb: 'add', noun, traits: {} })
  return { instruction: sentence, prompt: [...instruction.positions, ...plan], plan: [], elements }
}

/** Invents a request whose span is only its plan: an edit, a follow-up, an addition, or one to decline. */
export function askToEdit(scene: Scene, sample: Sample, random: Random): Example {
  return toExample(scene, inventRequest(scene, sample, random))
}

export function inventRequest(scene: Scene, sample: Sample, random: Random) {
  const kind = random.next()
  return settle(scene, sample, random, (draft) => {
    if (kind < 0.58) return phraseEdit(draft)
    const phrase = kind < 0.89 ? inventAddition(draft) : kind < 0.99 ? phraseRefusal(draft) : phraseSeveral(draft)
    if (!draft.selected.length && scene.layers.length && random.chance(0.15)) select(draft, random.pick(scene.layers))
    return phrase
  })
}

function toExample(scene: Scene, { instruction, plan }: { instruction: Instruction; plan: Plan }): Example {
  return { instruction: instruction.text, prompt: instruction.positions, plan: encodePlan(scene, instruction, plan) }
}

/** Words a request again until the wording holds all that its plan points at. */
function settle(scene: Scene, sample: Sample, random: Random, phrase: (draft: Draft) => Phrase<Plan>) {
  for (;;) {
    const draft = createDraft(scene, sample, random)
    const { text, meaning } = phrase(draft)
    const reason = random.chance(0.05)
      ? draft.say(`{${REASONS}} {,|,|.|, so|-} `, {
          '^': phraseNoun(draft, random.pick(['title', 'photo', 'button'])).text,
        })
      : ''
    const request = draft.finish({ text: reason + text, meaning })
    if (request) return request
  }
}

function phraseRefusal(draft: Draft): Phrase<Plan> {
  const { random, say, scene } = draft
  const family = anyFamily(draft)
  const layer = random.chance(0.3) ? inventSelection(draft, family) : inventLayer(draft, family)
  const strange = () => rareWord(scene.words.spellings, random)
  const text = random.chance(0.88)
    ? say(random.pick(REFUSALS), { '@': layer.text })
    : say('% @|% @|make @ %|%|% ^|% ^ @', { '@': layer.text, '%': strange(), '^': strange() })
  return { text, meaning: { verb: 'cannot' } }
}

function phraseSeveral(draft: Draft): Phrase<Plan> {
  const { random, say } = draft
  const one = (): string => {
    if (random.chance(0.4)) return inventAddition(draft).text
    const edit = phraseEdit(draft)
    return edit.meaning.target.noun === 'this' ? one() : edit.text
  }
  return { text: `${one()} ${say(JOINS)} ${one()}`, meaning: { verb: 'several' } }
}
