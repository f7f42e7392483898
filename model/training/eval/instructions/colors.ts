import { hsl } from 'culori'
import type { Color } from '../../../markup/design'

type Range = [number, number]

/** What a designer would accept for each name: hue in degrees, then saturation and lightness. */
const NAMED: Record<string, { typical: Color; hue?: Range; saturation?: Range; lightness: Range }> = {
  red: { typical: '#e02424', hue: [343, 375], saturation: [0.45, 1], lightness: [0.25, 0.68] },
  orange: { typical: '#f97316', hue: [14, 44], saturation: [0.55, 1], lightness: [0.38, 0.72] },
  yellow: { typical: '#facc15', hue: [42, 68], saturation: [0.55, 1], lightness: [0.4, 0.85] },
  green: { typical: '#16a34a', hue: [75, 168], saturation: [0.22, 1], lightness: [0.15, 0.78] },
  teal: { typical: '#0d9488', hue: [162, 196], saturation: [0.3, 1], lightness: [0.15, 0.6] },
  blue: { typical: '#2563eb', hue: [192, 252], saturation: [0.3, 1], lightness: [0.2, 0.78] },
  navy: { typical: '#14245c', hue: [205, 255], saturation: [0.3, 1], lightness: [0.08, 0.34] },
  purple: { typical: '#7e22ce', hue: [255, 305], saturation: [0.25, 1], lightness: [0.18, 0.75] },
  pink: { typical: '#f472b6', hue: [305, 354], saturation: [0.4, 1], lightness: [0.5, 0.92] },
  brown: { typical: '#7b4a24', hue: [5, 45], saturation: [0.18, 1], lightness: [0.12, 0.42] },
  grey: { typical: '#808080', saturation: [0, 0.17], lightness: [0.22, 0.85] },
  black: { typical: '#000000', lightness: [0, 0.14] },
  white: { typical: '#ffffff', lightness: [0.93, 1] },
}

export const COLOR_NAMES = Object.keys(NAMED)

/** `asked` is a name, or a hex code, which must be met exactly. */
export const typicalColor = (asked: string) => NAMED[asked]?.typical ?? asked.toLowerCase()

export function isColor(color: unknown, asked: string): boolean {
  if (typeof color !== 'string') return false
  if (!NAMED[asked]) return color === asked.toLowerCase()
  const { h = NaN, s, l } = hsl(color)!
  const { hue, saturation, lightness } = NAMED[asked]
  const within = (value: number, range?: Range) => !range || (value >= range[0] - 1e-9 && value <= range[1] + 1e-9)
  return (within(h, hue) || within(h + 360, hue)) && within(s, saturation) && within(l, lightness)
}
