import { area, canvasOf } from '../markup/box'
import type { Color } from '../markup/design'
import { colorDistance, contrastOf } from '../tokenizer/colors'
import { drawImage } from '../draw/draw-image'
import { remember } from '../remember'
import { luminancesOf } from '../spatial/backdrop'
import { coverageOf, inkColorOf, likeness } from './compare-sketches'
import { artworkHref, type LibraryItem, type Match } from './library'
import { shrinkPlanes, toPlanes, type Planes } from './planes'
import { fitBox, proportionMatch, type PictureRequest, type Proposal } from './proposal'
import { nearestColor, SAME_COLOR, snapColor, suits, type Surroundings } from './surroundings'

const MIN_SCORE = 0.5
/** Matches this much weaker than the best are other things with a word in common. */
const MIN_SHARE_OF_BEST = 0.75
const MAX_COMPARED = 16
const GLIMPSE_SIDE = 16
/** WCAG ratios against what is behind. */
const CONTRAST = { icon: 3, shape: 1.12, illustration: 1.25 }
const MIN_VISIBLE_SHARE = 0.35
/** Groups of shapes that look right at any proportions. */
const STRETCHES = new Set(['blob', 'panel', 'ribbon', 'brush', 'frame', 'wave', 'fade', 'squiggle', 'corner'])

/** Those of the caption's matches that are worth showing. */
export const strongMatches = (matches: readonly Match[]) =>
  matches.filter(({ score }) => score >= Math.max(MIN_SCORE, MIN_SHARE_OF_BEST * matches[0]!.score))

/** The caption chooses the subject. The tokens choose among its drawings, and give icons and shapes their colour. */
export function proposeVectors(
  request: PictureRequest,
  matches: Match[],
  sketch: Planes,
  around: Surroundings,
): Proposal[] {
  const wanted = inkColorOf(sketch)
  const ranked = matches
    .slice(0, MAX_COMPARED)
    .filter(({ item }) => isVisible(item, around))
    .map(({ item, score }) => {
      const look = 0.7 + 0.3 * resemblance(item, sketch)
      return { item, fit: score * look * suitability(item, request) }
    })
    .sort((a, b) => b.fit - a.fit)
  const isSame = (a: LibraryItem, b: LibraryItem) => a.name === b.name && a.style === b.style
  return ranked
    .filter(({ item }, index) => ranked.findIndex((other) => isSame(other.item, item)) === index)
    .slice(0, request.vectors ?? 3)
    .map(({ item, fit }) => ({ element: place(item, request, wanted, around), source: 'library', fit }))
}

function place(item: LibraryItem, { image, keepBox }: PictureRequest, wanted: Color, around: Surroundings) {
  const drawn = { ...item, body: item.style === 'illustration' ? harmonize(item.body, around) : item.body }
  const color = chooseColor(item, wanted, around)
  const credited = { ...image, credit: item.credit }
  if (stretches(item)) return { ...credited, href: artworkHref(drawn, color) }
  if (keepBox) return { ...credited, href: artworkHref({ ...drawn, ...fitBox(image, item, 'cover') }, color) }
  return { ...credited, ...fitBox(item, image), href: artworkHref(drawn, color) }
}

const stretches = (item: LibraryItem) => item.style === 'shape' && STRETCHES.has(item.group)

/** An icon or an ornament takes one of the design's colours. A broad shape, whose tokens are surer, may bring a new one. */
function chooseColor(item: LibraryItem, wanted: Color, around: Surroundings): Color {
  const suitable = (colors: Color[]) => colors.filter((color) => suits(color, around, CONTRAST[item.style]))
  const own = stretches(item) ? [snapColor(wanted, around, CONTRAST.shape)] : []
  const tiers = [own, around.palette, ['#ffffff', '#111111']]
  return tiers.map((colors) => nearestColor(suitable(colors), wanted)).find(Boolean) ?? wanted
}

/** Each of the design's colours replaces the one fill that is nearly it, so no two parts of a drawing merge. */
function harmonize(body: string, around: Surroundings): string {
  const fills = [...new Set(body.match(/#[0-9a-f]{6}\b/g))]
  const swaps = new Map<Color, Color>()
  for (const color of around.palette) {
    const fill = nearestColor(fills, color)
    const isClose = fill && colorDistance(fill, color) < SAME_COLOR
    if (isClose && suits(color, around, CONTRAST.illustration)) swaps.set(fill, color)
  }
  return body.replace(/#[0-9a-f]{6}\b/g, (fill) => swaps.get(fill) ?? fill)
}

/** How well the kind of drawing goes with the caption, the box and the frame's other library artwork. */
function suitability(item: LibraryItem, { image, design }: PictureRequest): number {
  const shape = stretches(item) ? 1 : proportionMatch(item, image) ** 0.25
  if (item.style === 'shape') return shape
  const share = area(image) / area(canvasOf(design))
  const named = /\b(icon|illustration)s?\b/i.exec(image.caption ?? '')?.[1]?.toLowerCase()
  const hasKin = design.elements.some(
    (other) => other.id !== image.id && 'credit' in other && other.credit === item.credit,
  )
  const isWanted = named ? item.style === named : hasKin || (item.style === 'icon') === share < 0.012
  return shape * (isWanted ? 1 : 0.8) * (share > 0.6 ? 0.5 : 1)
}

function resemblance(item: LibraryItem, sketch: Planes): number {
  const own = glimpseOf(item).sketch
  return item.style === 'illustration'
    ? likeness(own.values, sketch.values)
    : likeness(coverageOf(own), coverageOf(sketch))
}

function isVisible(item: LibraryItem, { behind }: Surroundings): boolean {
  if (item.style !== 'illustration') return true
  const { ink } = glimpseOf(item)
  const visible = ink.filter((luminance) => contrastOf(luminance, behind) >= CONTRAST.illustration)
  return visible.length >= MIN_VISIBLE_SHARE * ink.length
}

/** An item's sketch, and the luminances of its solid pixels. */
const glimpseOf = remember((item: LibraryItem): { sketch: Planes; ink: Float32Array } => {
  const pixels = drawImage(artworkHref(item), GLIMPSE_SIDE, GLIMPSE_SIDE)
  const ink = luminancesOf(pixels).filter((_, pixel) => pixels.rgba[4 * pixel + 3]! > 200)
  return { sketch: shrinkPlanes(toPlanes(pixels), 4), ink }
})
