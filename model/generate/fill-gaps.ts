import { applyChanges } from '../markup/apply-changes'
import type { Change, Design, Element, Field, Gap } from '../markup/design'
import type { Scene } from '../tokenizer/scene'
import { MAX_LAYERS } from '../tokenizer/vocabulary'
import { freshId } from './fresh-id'
import { fieldsOf, writeFields } from './write-fields'
import type { Writing } from './writing'

const PLACING: Field[] = ['x', 'y', 'width', 'height', 'fontSize']

/** A rectangle that is asked for a picture is a placeholder: an empty image goes on it, and takes that gap. */
export function onPlaceholders(design: Design, gaps: readonly Gap[]): [Gap[], Change[]] {
  const changes: Change[] = []
  const moved = gaps.flatMap((gap): Gap[] => {
    const shape = design.elements.find(({ id }) => id === gap.id)
    if (shape?.kind !== 'rect' || !gap.fields.includes('href')) return [gap]
    const { x, y, width, height, rotation } = shape
    const id = freshId(applyChanges(design, changes))
    changes.push({ type: 'add', element: { id, kind: 'image', x, y, width, height, rotation }, above: shape.id })
    return [{ id, fields: ['caption', 'href'] }]
  })
  return [moved, changes]
}

/** Checks the gaps against the design, and gives a picture with no caption one to be written first. */
export function settleGaps(design: Design, gaps: readonly Gap[]): Gap[] {
  if (!gaps.length) throw new Error('Say which values to fill.')
  if (gaps.length > MAX_LAYERS)
    throw new Error(`At most ${MAX_LAYERS} layers can be filled at once, not ${gaps.length}.`)
  return gaps.map(({ id, fields }) => {
    const element = design.elements.find((other) => other.id === id)
    if (!element) throw new Error(`The design has no layer "${id}".`)
    if (element.locked) throw new Error('A locked layer cannot be changed.')
    const foreign = fields.find((field) => !fieldsOf(element).includes(field))
    if (foreign) throw new Error(`The model cannot write "${foreign}" for a layer of kind ${element.kind}.`)
    const needsCaption = element.kind === 'image' && !element.caption && fields.includes('href')
    return { id, fields: needsCaption ? [...new Set<Field>(['caption', ...fields])] : fields }
  })
}

/** Answers every gap, bottom layer first. Each is judged against the layers that have a place by then. */
export function* fillGaps(scene: Scene): Writing<Change[]> {
  const changes: Change[] = []
  const open = scene.layers.filter(({ id }) => scene.hiddenOf(id).length)
  for (const [index, from] of open.entries()) {
    const unplaced = open
      .slice(index + 1)
      .filter(({ id }) => scene.hiddenOf(id).some((field) => PLACING.includes(field)))
    const known = [...changes, ...unplaced.map((element): Change => ({ type: 'remove', element }))]
    const design = known.length ? applyChanges(scene.design, known) : scene.design
    const to: Element = yield* writeFields(scene, from, scene.hiddenOf(from.id), undefined, design)
    changes.push({ type: 'update', from, to })
  }
  return changes
}
