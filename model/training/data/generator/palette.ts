import { formatHex, interpolate } from 'culori'
import type { Color } from '../../../markup/design'
import type { Random } from '../../../random'
import { colorTraits, contrastOf } from '../../../tokenizer/colors'
import { BLACK, CREAM, MIST, TONES, WHITE, type Hue, type Tones } from './swatches'

export type Mood = 'screen' | 'white' | 'paper' | 'pastel' | 'dark' | 'black' | 'night' | 'vivid' | 'muted'

export interface Palette {
  hue: Hue
  tones: Tones
  ground: Color
  /** For a panel that stands apart from the ground. */
  panel: Color
  /** Best first. */
  accents: Color[]
  dark: Color
  /** For cards on white. */
  wash: Color
}

/** A colour to put things on, with the colours that read well on it. */
export interface Surface {
  color: Color
  ink: Color
  quiet: Color
  /** The accent as text, which needs more contrast than a shape does. */
  emphasis: Color
  accent: Color
  /** A second colour for decoration. */
  trim: Color
  card: Color
  line: Color
}

/** The hues that go with each. A hue named twice is likelier. */
const PARTNERS: Record<Hue, Hue[]> = {
  red: ['yellow', 'orange', 'blue'],
  orange: ['yellow', 'teal', 'sky', 'green'],
  yellow: ['red', 'blue', 'orange'],
  lime: ['green', 'violet'],
  green: ['yellow', 'lime', 'orange'],
  teal: ['orange', 'yellow', 'pink'],
  cyan: ['blue', 'yellow', 'pink'],
  sky: ['yellow', 'orange', 'cyan'],
  blue: ['yellow', 'orange', 'pink', 'cyan', 'lime'],
  violet: ['yellow', 'pink', 'lime', 'cyan'],
  magenta: ['yellow', 'violet'],
  pink: ['yellow', 'violet', 'teal', 'red'],
}
const MAIN_HUES = [...(Object.keys(PARTNERS) as Hue[]), 'blue', 'blue', 'sky', 'orange', 'green', 'red'] as const

export const contrast = (a: Color, b: Color) => contrastOf(colorTraits(a).luminance, colorTraits(b).luminance)

export function pickPalette(random: Random, moods: readonly Mood[]): Palette {
  const { pick, chance } = random
  const hue = pick(MAIN_HUES)
  const tones = TONES[hue]
  const other = TONES[pick(PARTNERS[hue])]
  const dark = pick([tones.deep, tones.deep, BLACK, '#000000', '#1f2937', '#2b2b2b'])
  // Dark yellow and orange are browns, which suit few subjects.
  const { deep, rich } =
    (hue === 'yellow' || hue === 'orange') && chance(0.8) ? TONES[pick<Hue>(['blue', 'sky', 'teal'])] : tones
  const lead = chance(0.7) ? [tones.vivid, other.vivid] : [other.vivid, tones.vivid]
  const onLight = [lead[0]!, tones.rich, lead[1]!, tones.soft]
  const schemes: Record<Mood, () => [ground: Color, panel: Color, accents: Color[]]> = {
    screen: () => [
      pick([WHITE, WHITE, WHITE, MIST, tones.tint]),
      WHITE,
      [contrast(tones.vivid, WHITE) > 3.5 ? tones.vivid : pick([tones.rich, BLACK]), tones.soft],
    ],
    white: () => [WHITE, pick([tones.vivid, tones.deep, tones.tint, tones.soft]), [...lead, tones.rich, tones.soft]],
    paper: () => [pick([tones.tint, tones.tint, CREAM, MIST]), pick([deep, rich, WHITE]), onLight],
    pastel: () => [tones.soft, pick([WHITE, tones.deep, tones.tint]), [tones.rich, other.vivid, tones.soft, WHITE]],
    dark: () => [pick([deep, deep, rich]), pick([WHITE, tones.tint]), [other.vivid, tones.soft, tones.rich]],
    black: () => [BLACK, pick([WHITE, tones.vivid]), [tones.vivid, tones.soft, other.vivid]],
    night: () => [deep, WHITE, [tones.vivid, tones.soft]],
    vivid: () => [tones.vivid, pick([WHITE, tones.deep]), [TONES.yellow.vivid, tones.deep, tones.vivid, tones.soft]],
    muted: () => [
      pick([CREAM, tones.tint, tones.muted]),
      pick([tones.deep, WHITE]),
      [tones.muted, other.soft, tones.deep],
    ],
  }
  const [ground, panel, accents] = schemes[pick(moods)]()
  return { hue, tones, ground, panel, accents, dark, wash: pick([tones.tint, MIST]) }
}

const mix = (from: Color, to: Color, share: number): Color => formatHex(interpolate([from, to])(share))

export function inkOn(color: Color, palette: Palette): Color {
  return contrast(WHITE, color) >= Math.min(4, contrast(palette.dark, color)) ? WHITE : palette.dark
}

export function surfaceOf(color: Color, palette: Palette): Surface {
  const ink = inkOn(color, palette)
  const plain = ink === WHITE ? WHITE : BLACK
  const standsOut = (ratio: number) => (accent: Color) => contrast(accent, color) >= ratio
  const accent = palette.accents.find(standsOut(ink === WHITE ? 2.6 : 1.45)) ?? plain
  const quiet = mix(ink, color, 0.3)
  const { luminance } = colorTraits(color)
  return {
    color,
    ink,
    quiet: contrast(quiet, color) >= 4.5 ? quiet : ink,
    emphasis: [accent, ...palette.accents].find(standsOut(luminance < 0.03 ? 5 : 3.5)) ?? ink,
    accent,
    trim: palette.accents.find((each) => each !== accent && standsOut(1.2)(each)) ?? accent,
    card: color === WHITE ? palette.wash : luminance < 0.09 ? mix(color, WHITE, 0.1) : WHITE,
    line: mix(color, ink, 0.2),
  }
}
