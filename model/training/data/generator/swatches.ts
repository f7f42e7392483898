// Every colour that artwork is drawn in. The set is finite, because each distinct picture has to be tokenized.
import { clampChroma, formatHex } from 'culori'
import type { Color } from '../../../markup/design'

export type Tones = Record<'deep' | 'rich' | 'vivid' | 'muted' | 'soft' | 'tint', Color>

export const WHITE = '#ffffff'
export const BLACK = '#111111'
export const CREAM = '#f8f3e9'
export const MIST = '#f3f4f6'

/** Oklch hue, the lightness at which it is most vivid, and the hue of its dark tones, since dark yellow is mud. */
const HUE_STEPS = {
  red: [27, 0.58, 22],
  orange: [48, 0.7, 42],
  yellow: [88, 0.86, 62],
  lime: [125, 0.86, 135],
  green: [152, 0.55, 158],
  teal: [186, 0.56, 190],
  cyan: [215, 0.76, 222],
  sky: [245, 0.57, 250],
  blue: [264, 0.52, 266],
  violet: [292, 0.53, 290],
  magenta: [335, 0.58, 325],
  pink: [3, 0.62, 0],
} as const

export type Hue = keyof typeof HUE_STEPS
export const HUES = Object.keys(HUE_STEPS) as Hue[]

export const fromOklch = (l: number, c: number, h: number): Color =>
  formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'))

function tonesOf(name: Hue): Tones {
  const [hue, vividLightness, darkHue] = HUE_STEPS[name]
  return {
    deep: fromOklch(0.26, 0.055, darkHue),
    rich: fromOklch(0.43, 0.125, darkHue),
    vivid: fromOklch(vividLightness, 0.2, hue),
    muted: fromOklch(0.53, 0.065, darkHue),
    soft: fromOklch(Math.max(0.86, vividLightness + 0.05), 0.075, hue),
    tint: fromOklch(0.965, 0.02, hue),
  }
}

export const TONES = Object.fromEntries(HUES.map((hue) => [hue, tonesOf(hue)])) as Record<Hue, Tones>
