// An instruction while it is being worded. Marks in its text hold the places that its plan will point at.
import { encodeInstruction, type Instruction } from '../../instruct/encode-instruction'
import { findLayers } from '../../instruct/find-layers'
import { meansAll, type Clause, type Plan, type Reference, type Span } from '../../instruct/plan'
import type { Element } from '../../markup/design'
import type { Random } from '../../random'
import type { Scene } from '../../tokenizer/scene'
import type { Sample } from '../data/sample'
import { expandTemplate } from './expand-template'
import { roughen } from './roughen'

export const SPAN_END = '\ue000'
const FIRST_SPAN = 0xe001

export type Draft = ReturnType<typeof createDraft>

/** Some words of an instruction, with what they mean. */
export interface Phrase<Meaning> {
  text: string
  meaning: Meaning
}

export function createDraft(scene: Scene, sample: Sample, random: Random) {
  const spans: Span[] = []
  const selected: string[] = []
  /** The layers that descriptions were written for, where the choice matters. */
  const intended = new Map<Reference, Element>()
  return {
    scene,
    sample,
    random,
    selected,
    intended,

    /** Words a template. Each sign in `fillers` is replaced by its text, or by the next of its texts. */
    say(template: string, fillers: Record<string, string | string[]> = {}): string {
      return expandTemplate(template, random).replace(/[@%^#~]/g, (sign) => {
        const filler = fillers[sign] ?? ''
        return typeof filler === 'string' ? filler : filler.shift()!
      })
    },

    /** Marks words that the plan points at. */
    mark(text: string): Phrase<Span> {
      const meaning = { start: -1, end: -1 }
      return { text: String.fromCharCode(FIRST_SPAN + spans.push(meaning) - 1) + text + SPAN_END, meaning }
    },

    /** Settles the plan's spans and layers. Undefined when the wording has lost one of them. */
    finish({ text, meaning: plan }: Phrase<Plan>): { instruction: Instruction; plan: Plan } | undefined {
      const ranges = new Map<Span, [from: number, to: number]>()
      let plain = ''
      for (const part of roughen(text, scene.words, random).split(/([\ue001-\ue0ff][^\ue000]*)\ue000/)) {
        const span = spans[part.charCodeAt(0) - FIRST_SPAN]
        if (span) ranges.set(span, [plain.length, plain.length + part.length - 1])
        plain += span ? part.slice(1) : part
      }
      if (plain.split(/[\s,:;.-]+/).length > 36) return undefined
      const instruction = encodeInstruction(scene, plain, selected)
      for (const [span, [from, to]] of ranges) {
        span.start = instruction.words.findIndex((word) => word.from >= from)
        span.end = instruction.words.findLastIndex((word) => word.to <= to) + 1
      }

      const settleClause = ({ span, references = [] }: Clause): boolean =>
        (!span || (span.start >= 0 && span.start < span.end)) && references.every(settleReference)
      const settleReference = (reference: Reference): boolean => {
        if (reference.qualifier && !settleClause(reference.qualifier)) return false
        const fitting = findLayers(scene, instruction, reference)
        const layer = intended.get(reference)
        if (layer && !fitting.includes(layer)) return false
        reference.layers = meansAll(reference) ? fitting : layer ? [layer] : fitting.slice(0, 1)
        return true
      }
      if (plan.verb === 'edit' && !settleReference(plan.target)) return undefined
      if ('traits' in plan && !Object.values<Clause>(plan.traits).every(settleClause)) return undefined
      return { instruction, plan }
    },
  }
}
