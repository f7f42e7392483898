import type { Opening } from '../gaps/opening'
import type { Sought } from '../gaps/survey-gaps'
import { encodeInstruction } from '../instruct/encode-instruction'
import { followInstruction } from '../instruct/follow-instruction'
import { applyChanges } from '../markup/apply-changes'
import { canvasOf, overlapArea } from '../markup/box'
import { writtenBy } from '../markup/changed-elements'
import type { Box, Change, Design, Gap, PictureSource } from '../markup/design'
import type { ElementChoice, Task } from '../request'
import { encodeAddRequest } from '../tokenizer/encode-document'
import type { Scene, SceneOptions } from '../tokenizer/scene'
import type { Brief } from './brief'
import { fillGaps, onPlaceholders, settleGaps } from './fill-gaps'
import { briefLike, gapsLike } from './vary'
import { writeElement } from './write-element'
import { writeInOpening } from './write-in-opening'
import { wordsOf } from './write-words'
import { force, type Writing } from './writing'

export type Span = { changes: Change[]; source?: PictureSource } | { message: string }

/** A task, as the design that the model reads and the grammar of what it writes. */
export interface Job {
  /** Changes not yet kept that the job builds on. `design` has them. */
  earlier: Change[]
  design: Design
  view: Pick<SceneOptions, 'gaps' | 'focus'>
  /** Where the gap finder should choose the place: what it looks for. */
  sought?: Sought
  write(scene: Scene, variant: number, opening?: Opening): Writing<Span>
  /** One value is asked for, so the alternatives are its likeliest values in order, with no chance in it. */
  isOneValue?: boolean
  isInstructed?: boolean
  /** Why there may be no alternative at all. */
  ifNone: string
}

const KINDS: Record<ElementChoice, Brief['kinds']> = { text: ['text'], shape: ['rect', 'ellipse'], image: ['image'] }

export function prepareJob(design: Design, task: Task): Job {
  switch (task.kind) {
    case 'add': {
      const { element } = task
      const region = checkRegion(design, task.region)
      return { ...addJob(design, { kinds: element && KINDS[element], region }), sought: { element, region } }
    }
    case 'fill':
      return fillJob(design, ...onPlaceholders(design, task.gaps))
    case 'instruct':
      return instructJob(design, task)
    case 'vary': {
      const added = task.changes.flatMap((change) => (change.type === 'add' ? change.element : []))
      if (added.length) return addJob(design, briefLike(added, task.pinned))
      const gaps = gapsLike(task.changes, task.pinned)
      if (!gaps.length) throw new Error('All that this alternative changes is pinned, so there is nothing to vary.')
      return fillJob(design, gaps, task.changes)
    }
  }
}

function checkRegion(design: Design, region?: Box): Box | undefined {
  if (!region) return undefined
  if (!overlapArea(region, canvasOf(design))) throw new Error('The region is empty or lies outside the canvas.')
  const [x, y] = [Math.max(0, region.x), Math.max(0, region.y)]
  return {
    x,
    y,
    width: Math.min(design.width, region.x + region.width) - x,
    height: Math.min(design.height, region.y + region.height) - y,
  }
}

function addJob(design: Design, brief: Brief): Job {
  return {
    earlier: [],
    design,
    view: { focus: { region: brief.region } },
    ifNone: brief.region ? 'Nothing fits in that region. Try a larger one.' : 'There is nothing more to suggest here.',
    *write(scene, _, opening) {
      if (opening) return yield* writeInOpening(scene, opening, brief.region)
      yield* force(encodeAddRequest(scene, brief.region))
      return { changes: yield* writeElement(scene, brief) }
    },
  }
}

function fillJob(original: Design, asked: Gap[], earlier: Change[]): Job {
  const design = earlier.length ? applyChanges(original, earlier) : original
  const gaps = settleGaps(design, asked)
  const fields = gaps.flatMap((gap) => gap.fields)
  return {
    earlier,
    design,
    view: { gaps },
    isOneValue: fields.length === 1 && !['text', 'caption', 'href'].includes(fields[0]!),
    ifNone: 'There are no more values to suggest.',
    *write(scene) {
      return { changes: yield* fillGaps(scene) }
    },
  }
}

function instructJob(original: Design, task: Extract<Task, { kind: 'instruct' }>): Job {
  const { instruction, refines: earlier = [] } = task
  if (!instruction.trim()) throw new Error('The instruction is empty.')
  const design = earlier.length ? applyChanges(original, earlier) : original
  const region = checkRegion(design, task.region)
  const refined = writtenBy(earlier).map(({ id }) => id)
  const selected = refined.length ? refined : (task.selected ?? [])
  // In a design too large for the context, the layers that the sentence quotes must be among those kept.
  const sentence = instruction.toLowerCase()
  const quoted = design.elements.filter(
    (element) => wordsOf(element).length > 2 && sentence.includes(wordsOf(element).toLowerCase()),
  )
  return {
    earlier,
    design,
    view: { focus: { ids: [...selected, ...quoted.map(({ id }) => id)], region } },
    isInstructed: true,
    ifNone: 'There is no room for that here.',
    *write(scene, variant) {
      const encoded = encodeInstruction(scene, instruction, selected)
      yield* force(encoded.positions)
      return yield* followInstruction(scene, encoded, { region, variant })
    },
  }
}
