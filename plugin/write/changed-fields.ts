import type { Element, ImageElement, ShapeElement, TextElement } from '../../model/markup/design'
import { isSame, unique } from '../lists'

export type FieldName = keyof TextElement | keyof ShapeElement | keyof ImageElement

const NOT_WRITTEN: FieldName[] = ['id', 'kind', 'locked', 'widthInEms']
const USUAL: Partial<Record<FieldName, number>> = { opacity: 1, rotation: 0, radius: 0, letterSpacing: 0 }

const valueOf = (element: Element, field: FieldName) =>
  (element as Partial<Record<FieldName, unknown>>)[field] ?? USUAL[field]

export function changedFields(from: Element, to: Element): FieldName[] {
  return (unique(Object.keys(from).concat(Object.keys(to))) as FieldName[]).filter((field) => {
    const [a, b] = [valueOf(from, field), valueOf(to, field)]
    const differs = typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) > 1e-3 : !isSame(a, b)
    return differs && !NOT_WRITTEN.includes(field)
  })
}

/** `element` with what changed between `from` and `to`, and otherwise as it is. */
export function withChange(element: Element, from: Element, to: Element): Element {
  const fields = changedFields(from, to)
  const changed: Partial<Record<FieldName, unknown>> = { ...element }
  for (const field of fields) changed[field] = (to as typeof changed)[field]
  if (fields.some((field) => /^(lines|font[FW]|italic|letterSpacing)/.test(field))) delete changed.widthInEms
  return changed as Element
}
