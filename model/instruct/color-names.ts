import { clampChroma, colorsNamed, formatHex, oklch } from 'culori'
import type { Color } from '../markup/design'

/** Everyday names that CSS lacks. */
const MORE_COLORS: Record<string, Color> = {
  amber: '#ffbf00',
  apricot: '#fbceb1',
  aubergine: '#472c4c',
  babyblue: '#a7d3f2',
  blush: '#f4c2c2',
  brick: '#a5402d',
  bronze: '#b0793a',
  burgundy: '#800020',
  burntorange: '#cc5500',
  charcoal: '#33383d',
  cobalt: '#0047ab',
  copper: '#b87333',
  cream: '#fff6dc',
  emerald: '#10a56a',
  golden: '#f2b90f',
  lemon: '#fff44f',
  lilac: '#c8a2c8',
  mauve: '#b784a7',
  mint: '#a4ebc4',
  mustard: '#e1ad01',
  ochre: '#cc7722',
  offwhite: '#f8f6f0',
  peach: '#ffcba4',
  rose: '#f0648c',
  ruby: '#c2113a',
  rust: '#b7410e',
  sage: '#9caf88',
  sand: '#dcc7a1',
  scarlet: '#ff2400',
  slate: '#5a6778',
  taupe: '#8b7d72',
  terracotta: '#cc6644',
  // CSS has a brick red under this name.
  brown: '#8b4513',
}

const NAMED = new Map<string, Color>([
  ...Object.keys(colorsNamed).map((name) => [name, formatHex(name)!] as const),
  ...Object.entries(MORE_COLORS),
])

export const COLOR_NAMES = [...NAMED.keys()]

/** The lightness that a word before a colour draws it towards, and what it multiplies its chroma by. */
const SHADES = new Map<string, [lightness: number | null, chroma: number]>([
  ...['dark', 'darker', 'deep', 'deeper'].map((word): [string, [number, number]] => [word, [0.25, 0.8]]),
  ...['light', 'lighter', 'pale', 'pastel', 'soft'].map((word): [string, [number, number]] => [word, [0.98, 0.5]]),
  ...['bright', 'vivid', 'neon', 'electric', 'rich', 'pure', 'warm', 'cool'].map((word): [string, [null, number]] => [
    word,
    [null, 1.1],
  ]),
  ...['muted', 'dusty', 'dull'].map((word): [string, [null, number]] => [word, [null, 0.5]]),
])

export const SHADE_WORDS = [...SHADES.keys()]

const HUES = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink', 'brown', 'grey', 'gray', 'white', 'black']

/** The colour that these lower-case words name: a hex code, "teal", "sky blue", "mint green" or "dark teal". */
export function colorNamed(words: readonly string[]): Color | undefined {
  const [first = '', ...rest] = words
  if (first.startsWith('#')) return rest.length ? undefined : formatHex(first)
  const exact = NAMED.get(words.join(''))
  // CSS's dark grey is lighter than its grey.
  if (exact && !/^darkgr[ae]y$/.test(words.join(''))) return exact
  if (rest.length === 1 && HUES.includes(rest[0]!) && NAMED.has(first) && !HUES.includes(first)) return NAMED.get(first)
  const shade = SHADES.get(first)
  const base = shade && rest.length ? colorNamed(rest) : undefined
  if (!shade || !base) return exact
  const { l, c } = oklch(base)!
  return withTone(base, (l + (shade[0] ?? l)) / 2, c * shade[1])
}

/** The same hue at another OKLCH lightness and chroma. */
export function withTone(color: Color, lightness: number, chroma = oklch(color)!.c): Color {
  return formatHex(clampChroma({ ...oklch(color)!, l: Math.min(1, Math.max(0, lightness)), c: chroma }, 'oklch'))
}

/** The plainest name for a colour. */
export function hueName(color: Color): string {
  const { l, c, h = 0 } = oklch(color)!
  if (c < 0.035) return l > 0.92 ? 'white' : l < 0.33 ? 'black' : 'grey'
  if (h >= 40 && h < 110 && l < 0.58) return 'brown'
  if (h < 40 || h >= 335) return l > 0.72 || (l > 0.55 && (h >= 335 || h < 10)) ? 'pink' : 'red'
  if (h < 78) return 'orange'
  if (h < 115) return 'yellow'
  if (h < 180) return 'green'
  if (h < 210) return 'teal'
  return h < 285 ? 'blue' : 'purple'
}
