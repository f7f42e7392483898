import type { Design, Element, Field } from '../../../model/markup/design'
import { backdropFor } from '../../../model/spatial/backdrop'
import type { Question, ScoredField } from '../../../model/spatial/candidates'
import { neutralize } from '../../../model/spatial/describe'
import { neighboursOf } from '../../../model/spatial/neighbours'
import { createScales } from '../../../model/tokenizer/scales'

export const ask = (design: Design, element: Element, field: ScoredField, unknown: Field[] = []): Question => ({
  scene: { design, scales: createScales(design), hasFont: () => true },
  element: neutralize(element, [field, ...unknown], design),
  field,
  unknown,
  neighbours: neighboursOf(design, element.id),
  backdrop: backdropFor(design, element.id),
})
