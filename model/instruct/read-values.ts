// The values behind the words that a plan points at.
import type { Color } from '../markup/design'
import { familyKey } from '../markup/fonts'
import type { Scene } from '../tokenizer/scene'
import { colorNamed } from './color-names'
import { fontsByKey, textOf, type Instruction } from './encode-instruction'
import type { Span } from './plan'

export interface Quantity {
  value: number
  unit: 'pixels' | 'percent' | 'times'
}

export function colorIn(instruction: Instruction, span: Span): Color | undefined {
  const { literal } = instruction.words[span.start]!
  if (literal?.kind === 'color') return literal.value
  const name = textOf(instruction, span).toLowerCase()
  return colorNamed(/^[\da-f]{6}$/.test(name) ? [`#${name}`] : name.split(/[\s-]+/))
}

/** An available family, or one that the design already uses. */
export function fontIn(scene: Scene, instruction: Instruction, span: Span): string | undefined {
  const key = familyKey(textOf(instruction, span))
  const used = scene.design.elements.flatMap((element) => (element.kind === 'text' ? [element.fontFamily] : []))
  return fontsByKey(scene).get(key) ?? used.find((family) => key && familyKey(family) === key)
}

export function quantityIn(instruction: Instruction, span: Span): Quantity | undefined {
  const text = textOf(instruction, span).toLowerCase()
  const value = parseFloat(text)
  if (!Number.isFinite(value)) return undefined
  return { value, unit: /%|percent/.test(text) ? 'percent' : /\d ?x|times/.test(text) ? 'times' : 'pixels' }
}
