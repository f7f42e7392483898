// What the model is taught to write. The grammar in model/generate reads the same order back.
import { boundsOf } from '../../markup/bounds-of'
import type { Element, Field, ShapeElement, TextElement } from '../../markup/design'
import { encodeCue, settingOf, type Setting } from '../../tokenizer/encode-cue'
import { extentTokens, imagePositions, NEW_LAYER, tagged, type Part } from '../../tokenizer/encode-document'
import { FIELD_ORDER, fieldPositions } from '../../tokenizer/encode-field'
import type { Scene } from '../../tokenizer/scene'
import { symbol, type Token } from '../../tokenizer/vocabulary'

const part = (says: Part['says'], element: Element, tokens: Token[], label = NEW_LAYER): Part => ({
  says,
  element,
  positions: tagged(tokens, [label, symbol(element.kind)]),
})

const cuePart = (scene: Scene, kind: Element['kind'] | 'button', setting: Setting): Part => ({
  says: 'given',
  positions: encodeCue(scene, kind, setting),
})

const isWords = (field: Field) => field === 'text' || field === 'caption'

function fieldPart(scene: Scene, element: Element, field: Field, label = NEW_LAYER): Part {
  if (field !== 'href')
    return { says: field, element, positions: fieldPositions(scene, element, field, [label, symbol(element.kind)]) }
  const codes = element.kind === 'image' && element.href ? scene.codesOf(element.href) : undefined
  return { says: field, element, positions: imagePositions(codes ?? [], label) }
}

const kindPart = (kind: Element['kind'] | 'button', element: Element): Part => ({
  says: 'kind',
  element,
  positions: [[symbol(kind), NEW_LAYER]],
})

const stackPart = (scene: Scene, element: Element, above: string | null) =>
  part('stack', element, [above === null ? symbol('bottom') : scene.labelOf(above)])

export function encodeNewElement(scene: Scene, element: Element, above: string | null, setting: Setting = {}): Part[] {
  const fields = FIELD_ORDER[element.kind].flatMap((field) => [
    ...(isWords(field) ? [cuePart(scene, element.kind, setting)] : []),
    fieldPart(scene, element, field),
    ...(field === 'anchor' && element.kind === 'text' ? [part('given', element, extentTokens(scene, element))] : []),
  ])
  return [
    kindPart(element.kind, element),
    ...fields,
    stackPart(scene, element, above),
    fieldPart(scene, element, 'href'),
  ]
}

/** The label comes first, since its words decide the size of the shape. */
export function encodeNewButton(
  scene: Scene,
  shape: ShapeElement,
  label: TextElement,
  above: string | null,
  setting: Setting = {},
): Part[] {
  const words = boundsOf(label)
  const paddings = [shape.width - words.width, shape.height - words.height].map((both) =>
    scene.scales.padding.token(Math.max(1, both) / 2 / label.fontSize),
  )
  return [
    kindPart('button', shape),
    cuePart(scene, 'button', { box: setting.box }),
    ...(['text', 'fontFamily', 'fontWeight', 'fontSize'] as const).map((field) => fieldPart(scene, label, field)),
    part('padding', shape, paddings),
    ...FIELD_ORDER.rect.map((field) => fieldPart(scene, shape, field)),
    fieldPart(scene, label, 'fill'),
    stackPart(scene, shape, above),
  ]
}

/** Each hidden field of a layer: its mark again, then its value. */
export function encodeAnswers(scene: Scene, element: Element, fields: readonly Field[]): Part[] {
  const label = scene.labelOf(element.id)
  return fields.flatMap((field) => [
    part('given', element, [symbol(`${field}?`)], label),
    ...(isWords(field) ? [cuePart(scene, element.kind, settingOf(scene, element))] : []),
    fieldPart(scene, element, field, label),
  ])
}
