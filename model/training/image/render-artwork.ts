import { closeSync, existsSync, openSync, readdirSync, readFileSync, statSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { formatHex } from 'culori'
import { renderPremultiplied } from '../../draw/picture'
import { withDrawing } from '../../draw/start-drawing'
import { toDataUri } from '../../markup/data-uri'
import { createRandom, type Random } from '../../random'
import { ARTWORK_KINDS, generateArtwork } from './generate-artwork'
import { iconHref, readIconSet } from './read-icon-set'

/** So many generated pictures come first in the file. */
export const ABSTRACT_COUNT = 4000
const ICON_COUNT = 2000
const SIDE = 128
/** Larger files, filters and patterns can take seconds to draw. */
const MAX_CLIP_ART_BYTES = 30_000

/** Writes the tokenizer's training pictures one after another, as premultiplied RGBA. Noto and Lucide are held out. */
export function renderArtwork(file: string, clipArtFolder: string): void {
  const random = createRandom(1)
  const emoji = readIconSet('fluent-emoji-flat').map((icon) => iconHref(icon))
  const icons = random.shuffle(readIconSet('ph')).slice(0, ICON_COUNT)
  const hrefs = [
    ...Array.from({ length: ABSTRACT_COUNT }, () => randomArtwork(random)),
    // Twice, as the nearest thing to what designs hold.
    ...emoji,
    ...emoji,
    ...icons.map((icon) => iconHref(icon, randomColor(random))),
    ...readClipArt(clipArtFolder),
  ]
  const out = openSync(file, 'w')
  const size = `width="${SIDE}" height="${SIDE}"`
  for (const href of hrefs) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} preserveAspectRatio="none" href="${href}"/></svg>`
    const { rgba } = withDrawing(svg, {}, renderPremultiplied)
    // Clip art that resvg cannot read comes out empty.
    if (rgba.some(Boolean)) writeSync(out, rgba)
  }
  closeSync(out)
}

export function randomArtwork(random: Random): string {
  const kind = random.pick(Object.values(ARTWORK_KINDS).flat())
  return generateArtwork(random, kind, [randomColor(random), randomColor(random), randomColor(random)]).href
}

function randomColor(random: Random): string {
  if (random.chance(0.15)) return random.pick(['#ffffff', '#000000'])
  return formatHex({ mode: 'hsl', h: random.between(0, 360), s: random.next(), l: random.between(0.05, 0.97) })
}

function readClipArt(folder: string): string[] {
  if (!existsSync(folder)) throw new Error(`${folder} does not exist. Install openclipart-svg, or pass --clip-art.`)
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith('.svg') && statSync(path).size < MAX_CLIP_ART_BYTES)
    .map((path) => readFileSync(path))
    .filter((svg) => !svg.includes('<filter') && !svg.includes('<pattern'))
    .map((svg) => toDataUri(svg, 'image/svg+xml'))
}
