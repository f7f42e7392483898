import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import type { Design, Element, Paint } from '../../../model/markup/design'

/** One design, as each editor would save it. */
export const SAMPLE_NAMES = ['clean', 'figma', 'illustrator', 'inkscape']

export const sample = (name: string) => readFileSync(new URL(`samples/${name}.svg`, import.meta.url), 'utf8')

export const svg = (body: string, attributes = 'width="400" height="300"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`

/** Leaves out ids, and rounds away the noise of going through transforms. */
export function outline(elements: Element[]): unknown {
  const round = (key: string, value: unknown) =>
    key === 'id' ? undefined : typeof value === 'number' ? Math.round(value * 20 + 0.123) / 20 : value
  return JSON.parse(JSON.stringify(elements, round))
}

const quarters = (min: number, max: number) => fc.integer({ min: min * 4, max: max * 4 }).map((value) => value / 4)
const color = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`)
const opacity = fc.constantFrom(0.25, 0.5, 0.8)
const words = fc.oneof(
  fc.constantFrom('[MASK]', '</text><script>', ' two  spaces ', 'a & "b"', '日本語', 'שלום', '🎉', ']]>'),
  fc.string({ minLength: 1 }).filter((text) => text.trim() !== ''),
)
const paint: fc.Arbitrary<Paint> = fc.oneof(
  color,
  fc.record({ from: color, to: color, fromOpacity: opacity, toOpacity: fc.constant(1), angle: fc.nat(359) }),
)
const place = { id: fc.constant(''), x: quarters(-50, 700), y: quarters(-50, 500) }
const box = { ...place, width: quarters(1, 400), height: quarters(1, 400) }
const extras = { opacity, rotation: fc.constantFrom(-90, -15, 30, 135) }
const withOptional = <Required extends object, Optional extends object>(required: Required, optional: Optional) =>
  fc.record({ ...required, ...extras, ...optional } as Record<string, fc.Arbitrary<unknown>>, {
    requiredKeys: Object.keys(required),
    noNullPrototype: true,
  }) as unknown as fc.Arbitrary<Element>
const stroke = fc.record({ color, width: quarters(1, 8) }, { noNullPrototype: true })

export const elementsByKind: Record<Element['kind'], fc.Arbitrary<Element>> = {
  text: withOptional(
    {
      ...place,
      kind: fc.constant('text'),
      lines: fc.array(words, { minLength: 1, maxLength: 4 }),
      anchor: fc.constantFrom('start', 'middle', 'end'),
      fontFamily: fc.constantFrom('Inter', 'Source Sans 3', "Ed's Hand", 'A, B', 'BioRhyme', '游ゴシック'),
      fontSize: quarters(8, 120),
      fontWeight: fc.constantFrom(300, 400, 700),
      italic: fc.boolean(),
      lineHeight: fc.constantFrom(1, 1.2, 1.5),
      fill: color,
    },
    { letterSpacing: quarters(1, 4) },
  ),
  rect: withOptional({ ...box, kind: fc.constant('rect'), fill: paint }, { radius: quarters(1, 20), stroke }),
  ellipse: withOptional({ ...box, kind: fc.constant('ellipse'), fill: paint }, { stroke }),
  image: withOptional(
    { ...box, kind: fc.constant('image'), caption: words },
    { href: fc.constant('asset:photo'), credit: words },
  ),
}

export const anyElement = fc.oneof(...Object.values(elementsByKind))

export const anyDesign: fc.Arbitrary<Design> = fc.array(anyElement, { maxLength: 8 }).map((elements) => ({
  width: 800,
  height: 600,
  elements: elements.map((element, index) => ({ ...element, id: `1:${index}` })),
}))
