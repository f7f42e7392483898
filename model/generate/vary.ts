import { boundsOf } from '../markup/bounds-of'
import { grow } from '../markup/box'
import type { Change, Element, Field, Gap } from '../markup/design'
import type { Task } from '../request'
import type { Brief } from './brief'
import { fieldsOf } from './write-fields'
import { wordsOf } from './write-words'

type Pinned = Extract<Task, { kind: 'vary' }>['pinned']

const ASPECTS: Record<Pinned[number], Field[]> = {
  words: ['text', 'caption'],
  place: ['x', 'y', 'width', 'height', 'anchor'],
  look: ['fontFamily', 'fontWeight', 'fontSize', 'italic', 'fill', 'stroke', 'radius', 'opacity', 'href'],
}

const pinnedFields = (pinned: Pinned) => pinned.flatMap((aspect) => ASPECTS[aspect])
const valueOf = (element: Element, field: Field) =>
  field === 'text' ? wordsOf(element) : element[field as keyof Element]

/** A brief for another new element of the same kind, with the pinned aspects of this one. */
export function briefLike(added: Element[], pinned: Pinned): Brief {
  const [first, label] = added as [Element, Element?]
  const fields = pinnedFields(pinned).filter((field) => field !== 'text')
  const settled = (element: Element) =>
    fields.flatMap((field) => (valueOf(element, field) === undefined ? [] : [[field, valueOf(element, field)]]))
  const text = label ?? first
  const brief: Brief = {
    kinds: [label ? 'button' : first.kind],
    words: pinned.includes('words') && text.kind === 'text' ? wordsOf(text) : undefined,
    given: Object.fromEntries([...(label ? settled(label) : []), ...settled(first)]),
  }
  if (!label || !pinned.includes('place')) return brief
  // A button's size follows from its label, so only its neighbourhood can be held.
  const box = boundsOf(first)
  return {
    ...brief,
    given: { ...brief.given, x: undefined, y: undefined },
    region: grow(box, box.width / 4, box.height / 4),
  }
}

/** The fields that an edit changed and that are not pinned, to be written again. */
export function gapsLike(changes: readonly Change[], pinned: Pinned): Gap[] {
  const held = pinnedFields(pinned)
  return changes.flatMap((change) => {
    if (change.type !== 'update') return []
    const { from, to } = change
    const differs = (field: Field) => JSON.stringify(valueOf(from, field)) !== JSON.stringify(valueOf(to, field))
    const fields = fieldsOf(to).filter((field) => differs(field) && !held.includes(field))
    return fields.length ? [{ id: to.id, fields }] : []
  })
}
