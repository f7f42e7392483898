import type { Design, Element, Field } from '../markup/design'
import { tagged } from '../tokenizer/encode-document'
import { FIELD_ORDER, RARE_FIELDS } from '../tokenizer/encode-field'
import type { Scene } from '../tokenizer/scene'
import { symbol } from '../tokenizer/vocabulary'
import type { Brief } from './brief'
import { writeField } from './write-field'
import { force, type Writing } from './writing'

export const fieldsOf = ({ kind }: Element): Field[] => [
  ...FIELD_ORDER[kind],
  ...RARE_FIELDS[kind],
  ...(kind === 'image' ? (['href'] as const) : []),
]

/**
 * New values for some fields of one of the scene's layers. With a brief they are also kept tidy; without, as for a
 * `[MASK]`, the likeliest value wins, whatever it touches.
 */
export function* writeFields<Kind extends Element>(
  scene: Scene,
  element: Kind,
  fields: readonly Field[],
  brief?: Brief,
  design: Design = scene.design,
): Writing<Kind> {
  const ordered = fieldsOf(element).filter((field) => fields.includes(field))
  const tags = [scene.labelOf(element.id), symbol(element.kind)]
  for (const [index, field] of ordered.entries()) {
    yield* force(tagged([symbol(`${field}?`)], tags))
    const draft = {
      scene,
      design,
      element,
      tags,
      brief: brief ?? {},
      unknown: ordered.slice(index + 1),
      tidy: Boolean(brief),
    }
    element = (yield* writeField(draft, field)) as Kind
  }
  return element
}
