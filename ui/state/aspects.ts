import type { Element, Field, Gap } from '../../model/markup/design'

type Kind = Element['kind']
const everyKind = (fields: Field[]) => ({ text: fields, rect: fields, ellipse: fields, image: fields })
const SIZE: Field[] = ['width', 'height']

/** What a designer can ask for about a layer, and the fields that it means for each kind of layer. */
const FIELDS = {
  Text: { text: ['text'] },
  Picture: { image: ['caption', 'href'], rect: ['href'] },
  Position: everyKind(['x', 'y']),
  Size: { rect: SIZE, ellipse: SIZE, image: SIZE },
  Font: { text: ['fontFamily', 'fontWeight'] },
  'Font size': { text: ['fontSize'] },
  Colour: { text: ['fill'], rect: ['fill'], ellipse: ['fill'] },
} satisfies Record<string, Partial<Record<Kind, Field[]>>>

export type Aspect = keyof typeof FIELDS

function fieldsOf(aspect: Aspect, element: Element): Field[] {
  if (element.locked) return []
  // The colour of an outline or a rule is its stroke's.
  if (aspect === 'Colour' && 'stroke' in element && element.stroke && !element.fill) return ['stroke']
  return (FIELDS[aspect] as Partial<Record<Kind, Field[]>>)[element.kind] ?? []
}

/** The aspects that at least one of the elements has. */
export function aspectsOf(elements: Element[]): Aspect[] {
  return (Object.keys(FIELDS) as Aspect[]).filter((aspect) => elements.some((one) => fieldsOf(aspect, one).length))
}

export function gapsFor(elements: Element[], aspects: Aspect[]): Gap[] {
  return elements
    .map((element) => ({ id: element.id, fields: aspects.flatMap((aspect) => fieldsOf(aspect, element)) }))
    .filter((gap) => gap.fields.length)
}
