import type { Opening } from '../gaps/opening'
import type { Box, Element, Field, ImageElement, ShapeElement, TextElement } from '../markup/design'

/** What is settled about a new element before the model writes the rest of it. */
export interface Brief {
  /** A `button` is a `rect` with a label on it. */
  kinds?: (Element['kind'] | 'button')[]
  /** The exact words of a text or a label. Lines are broken to fit, and at `\n`. */
  words?: string
  /** What an instruction calls the text, such as `phone`, or `button` for the label of one. */
  noun?: string
  /** Values to take as they are. For a button, `fill` is the shape's. */
  given?: Partial<Omit<TextElement, 'kind' | 'fill'> & Omit<ShapeElement, 'kind'> & Omit<ImageElement, 'kind'>>
  /** Narrows a field's candidates. It sees the element with the candidate in place; fields not yet written mean nothing. */
  allows?: Partial<Record<Field, (element: Element) => boolean>>
  /** The element's box stays inside this one. */
  region?: Box
  /** The element goes directly beneath this one in the stack. A shape also encloses it. */
  behind?: string
  /** The gap that the element should fill as nearly as it can. */
  opening?: Opening
}

/** Without the keys that are undefined, which would replace an element's defaults. */
export const defined = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>
