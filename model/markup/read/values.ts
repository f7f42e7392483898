// Attribute values as numbers, colours and matrices. Each parser gives undefined for a value that it cannot read.
import { formatHex, parse as parseCssColor } from 'culori'
import { compose, fromDefinition, fromTransformAttribute, type Matrix } from 'transformation-matrix'
import type { Color } from '../design'
import { familyKey } from '../fonts'

const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi
const LENGTH = new RegExp(`^(${NUMBER.source})\\s*([a-z]*|%)$`, 'i')
const PIXELS_IN: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  rem: 16,
}
const MAX_MAGNITUDE = 1e9
const WEIGHT_NAMES: [RegExp, number][] = [
  [/thin|hairline/i, 100],
  [/(extra|ultra)light/i, 200],
  [/light/i, 300],
  [/medium/i, 500],
  [/semibold|demi/i, 600],
  [/(extra|ultra)bold/i, 800],
  [/bold/i, 700],
  [/black|heavy/i, 900],
  [/regular|normal|roman|book|it(alic)?$|oblique/i, 400],
]

export const parseNumbers = (list = '') => (list.match(NUMBER) ?? []).map(Number)

/** `whole` is what 100% means. */
export function parseLength(value: string, whole: number, fontSize: number): number | undefined {
  const [, number, unit = ''] = LENGTH.exec(value.trim()) ?? []
  const relative: Record<string, number> = { '%': whole / 100, em: fontSize, ex: fontSize / 2 }
  const length = Number(number) * (relative[unit.toLowerCase()] ?? PIXELS_IN[unit.toLowerCase()] ?? NaN)
  return Math.abs(length) < MAX_MAGNITUDE ? length : undefined
}

export function parseOpacity(value = '1'): number {
  return Math.max(0, Math.min(1, parseLength(value, 1, 1) ?? 1))
}

export function parseColor(value: string): { color: Color; alpha: number } | undefined {
  const parsed = parseCssColor(value.toLowerCase().replace(/\s*icc-color\(.*/, ''))
  return parsed && { color: formatHex(parsed), alpha: parsed.alpha ?? 1 }
}

export function parseTransform(value: string): Matrix | undefined {
  try {
    const matrix = compose(fromDefinition(fromTransformAttribute(value.replace(/px|deg/g, ''))))
    return Object.values(matrix).every((entry) => Math.abs(entry) < MAX_MAGNITUDE) ? matrix : undefined
  } catch {
    return undefined
  }
}

/** The id in `url(#id)`. */
export const referenceIn = (value = '') => /^url\(\s*["']?#([^"')]+?)["']?\s*\)/.exec(value)?.[1]

export function parseWeight(value: string): number {
  const weight = Number(value) || (WEIGHT_NAMES.find(([name]) => name.test(value))?.[1] ?? 400)
  return Math.max(1, Math.min(1000, weight))
}

/** The first family of a list. Illustrator puts a PostScript name there, such as `OpenSans-BoldItalic`, which is taken apart. */
export function parseFontFamily(list: string): { family: string; weight?: number; italic?: boolean } {
  const names = [...list.matchAll(/"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|([^,\s][^,]*)/g)].map((match) =>
    (match[1] ?? match[2] ?? match[3]!.trim()).replace(/\\(.)/g, '$1'),
  )
  const first = names[0] || 'Inter'
  const [, stem, style = ''] = /^([A-Z][A-Za-z0-9]*?)(?:PS)?(?:MT)?(?:-([A-Z][A-Za-z]*))?$/.exec(first) ?? []
  const isPostScript = style ? WEIGHT_NAMES.some(([name]) => name.test(style)) : stem !== undefined && stem !== first
  if (!isPostScript) return { family: first }
  const spelledOut = names.slice(1).find((name) => familyKey(name) === familyKey(stem!))
  return {
    family: spelledOut ?? stem!.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' '),
    weight: parseWeight(style),
    italic: /It(alic)?(MT)?$|Oblique/.test(style),
  }
}
