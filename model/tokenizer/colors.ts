// Colours become one token each, by lightness, chroma and hue.
import { clampChroma, converter, formatHex, wcagLuminance } from 'culori'
import type { Color, Gradient, Paint } from '../markup/design'
import { RANGES, type Token } from './vocabulary'

const GREYS = [0, 0.16, 0.24, 0.32, 0.42, 0.52, 0.62, 0.72, 0.82, 0.9, 0.96, 1]
const LIGHTNESSES = [0.25, 0.38, 0.5, 0.62, 0.73, 0.84, 0.94]
const CHROMAS = [0.04, 0.1, 0.19]
const HUES = 12
const GREY_BELOW = 0.018
const REMEMBERED_COLORS = 20_000

const toOklab = converter('oklab')

export interface ColorTraits {
  token: Token
  /** In Oklab. */
  l: number
  a: number
  b: number
  luminance: number
}

const known = new Map<Color, ColorTraits>()

/** Remembered, because every candidate of every choice asks. */
export function colorTraits(color: Color): ColorTraits {
  let traits = known.get(color)
  if (!traits) {
    if (known.size > REMEMBERED_COLORS) known.clear()
    const { l, a, b } = toOklab(color)!
    traits = { token: RANGES.color.start + binOf(l, a, b), l, a, b, luminance: wcagLuminance(color) }
    known.set(color, traits)
  }
  return traits
}

function binOf(l: number, a: number, b: number): number {
  const chroma = Math.hypot(a, b)
  if (chroma < GREY_BELOW) return nearest(GREYS, l)
  const hue = Math.round((Math.atan2(b, a) / (2 * Math.PI) + 1) * HUES) % HUES
  return GREYS.length + (nearest(LIGHTNESSES, l) * CHROMAS.length + nearest(CHROMAS, chroma)) * HUES + hue
}

const nearest = (steps: number[], value: number) =>
  steps.reduce((best, step, index) => (Math.abs(step - value) < Math.abs(steps[best]! - value) ? index : best), 0)

const hex = (l: number, c: number, h: number) => formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'))

/** The colour in the middle of each bin, or the nearest that a screen can show. */
export const BIN_COLORS: Color[] = [
  ...GREYS.map((l) => hex(l, 0, 0)),
  ...LIGHTNESSES.flatMap((l) =>
    CHROMAS.flatMap((c) => Array.from({ length: HUES }, (_, hue) => hex(l, c, (hue * 360) / HUES))),
  ),
]

export function colorDistance(first: Color, second: Color): number {
  const [p, q] = [colorTraits(first), colorTraits(second)]
  return Math.hypot(p.l - q.l, p.a - q.a, p.b - q.b)
}

/** WCAG's ratio, from two relative luminances. */
export const contrastOf = (first: number, second: number) =>
  (Math.max(first, second) + 0.05) / (Math.min(first, second) + 0.05)

export const NO_PAINT: Token = RANGES.paint.start

export type GradientForm = Omit<Gradient, 'from' | 'to'>

const FADES = [
  { fromOpacity: 1, toOpacity: 1 },
  { fromOpacity: 1, toOpacity: 0 },
  { fromOpacity: 0, toOpacity: 1 },
]

export const GRADIENT_FORMS: GradientForm[] = FADES.flatMap((fade) =>
  Array.from({ length: 8 }, (_, turn) => ({ ...fade, angle: turn * 45 })),
)

export function gradientToken({ angle, fromOpacity, toOpacity }: GradientForm): Token {
  const fade = toOpacity < fromOpacity / 2 ? 1 : fromOpacity < toOpacity / 2 ? 2 : 0
  return NO_PAINT + 1 + fade * 8 + (((Math.round(angle / 45) % 8) + 8) % 8)
}

export function colorsOf(paint: Paint | null): Color[] {
  if (paint === null) return []
  return typeof paint === 'string' ? [paint] : [paint.from, paint.to]
}

export function paintTokens(paint: Paint | null): Token[] {
  if (paint === null) return [NO_PAINT]
  const colors = colorsOf(paint).map((color) => colorTraits(color).token)
  return typeof paint === 'string' ? colors : [gradientToken(paint), ...colors]
}
