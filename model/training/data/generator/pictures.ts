// The generator's finite stock of pictures. Each is made once, from its name, and shared by every design that uses it.
import { crc32 } from 'node:zlib'
import { oklch } from 'culori'
import { svgDataUri } from '../../../markup/data-uri'
import type { Color } from '../../../markup/design'
import { createRandom, type Random } from '../../../random'
import { generateArtwork, type ArtworkKind } from '../../image/generate-artwork'
import { fromOklch, HUES, TONES, WHITE, type Hue } from './swatches'

export interface Picture {
  href?: string
  caption: string
}

export type Exposure = 'dark' | 'middle' | 'light'

const ARTWORK_VARIANTS = 3
const PHOTO_VARIANTS = 4
const FIGURES = 24
const PHOTO_LIGHTNESS = { dark: [0.33, 0.12], middle: [0.58, 0.26], light: [0.87, 0.08] } as const

const stock = new Map<string, Picture>()

function stocked(name: string, make: (random: Random) => Picture): Picture {
  if (!stock.has(name)) stock.set(name, make(createRandom(crc32(name))))
  return stock.get(name)!
}

/** `color` is a swatch. Further colours stay close to it, so that text can sit anywhere on the result. */
export function artwork(random: Random, kind: ArtworkKind, color: Color): Picture {
  return stocked(`${kind} ${color} ${random.integer(1, ARTWORK_VARIANTS)}`, (own) => {
    const { l, c, h = 260 } = oklch(color)!
    const step = l > 0.8 || (l > 0.4 && l < 0.64) ? -0.05 : 0.06
    const near = () => fromOklch(l + step, color === WHITE ? 0.01 : c + 0.015, h + own.between(-22, 22))
    return generateArtwork(own, kind, [color, near(), near()])
  })
}

/** The colour that text on a photo has to stand against: its lightest part if it is dark, and its darkest if light. */
export function photoColor(hue: Hue, exposure: Exposure): Color {
  const [mean, spread] = PHOTO_LIGHTNESS[exposure]
  return fromOklch(mean + { dark: spread / 2, middle: 0, light: -spread / 2 }[exposure], 0.03, hueAngle(hue))
}

const hueAngle = (hue: Hue) => oklch(TONES[hue].muted)!.h!

/** Soft fields of colour, which is all that the model sees of a real photo in its context. */
export function photoStandIn(random: Random, hue: Hue, exposure: Exposure): string {
  return stocked(`photo ${hue} ${exposure} ${random.integer(1, PHOTO_VARIANTS)}`, ({ between, pick, chance }) => {
    const [mean, spread] = PHOTO_LIGHTNESS[exposure]
    const color = (reach: number) =>
      fromOklch(
        mean + between(-reach, reach),
        between(0.01, exposure === 'middle' ? 0.11 : 0.06),
        hueAngle(chance(0.6) ? hue : pick(['orange', 'yellow', 'sky', pick(HUES)])),
      )
    const whole = (low: number, high: number) => Math.round(between(low, high))
    const patches = Array.from({ length: 12 }, (_, n) => {
      const fill = color(spread)
      const stops = `<stop offset=".45" stop-color="${fill}"/><stop offset="1" stop-color="${fill}" stop-opacity="0"/>`
      const place = `cx="${whole(0, 100)}" cy="${whole(0, 100)}" rx="${whole(12, 60 - 3 * n)}" ry="${whole(12, 60 - 3 * n)}"`
      return `<radialGradient id="p${n}">${stops}</radialGradient><ellipse ${place} fill="url(#p${n})"/>`
    })
    const body = `<rect width="100" height="100" fill="${color(0)}"/>${patches.join('')}`
    return { href: stretchable(body), caption: 'photo' }
  }).href!
}

/** A head and shoulders on nothing. */
export function figureStandIn(random: Random): string {
  return stocked(`figure ${random.integer(1, FIGURES)}`, ({ between, pick }) => {
    const skin = fromOklch(between(0.45, 0.85), 0.06, 55)
    const clothes = TONES[pick(HUES)][pick(['deep', 'muted', 'soft', 'rich'] as const)]
    const body = `<path d="M4 100Q2 46 38 42H62Q98 46 96 100Z" fill="${clothes}"/><ellipse cx="50" cy="22" rx="18" ry="21" fill="${skin}"/>`
    return { href: stretchable(body), caption: 'person' }
  }).href!
}

const stretchable = (body: string) =>
  svgDataUri(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" preserveAspectRatio="none">${body}</svg>`)
