import { drawImage } from '../../draw/draw-image'
import { encodePng, type Pixels } from '../../draw/picture'
import type { ImageTokenizer } from '../../image/image-tokenizer'
import { enlargePlanes, shrinkPlanes, toPlanes, type Planes } from '../../image/planes'
import { readPicture } from '../../image/read-picture'
import { PREFIX_LENGTHS } from '../../image/scales'
import { toDataUri } from '../../markup/data-uri'
import { createRandom } from '../../random'
import { iconHref, readIconSet } from './read-icon-set'
import { randomArtwork } from './render-artwork'

const SIDE = 256
const LENGTHS = PREFIX_LENGTHS.slice(1)
/** Ways to spend no more than the tokens' 3,410 bits on pixels: a side, and the bits of each channel. */
const DOWNSCALES = [
  { side: 10, bits: [8, 8, 8, 8] },
  { side: 14, bits: [4, 5, 4, 4] },
  { side: 16, bits: [3, 4, 3, 3] },
  { side: 20, bits: [2, 2, 2, 2] },
]

export interface SquaredError {
  /** Composited on white. */
  rgb: number
  alpha: number
}

/** The first pictures of a fixed shuffle of each set. The tokenizer has seen none of the first two sets. */
export function heldOutArtwork(limit: number): Record<string, string[]> {
  const sample = (set: 'noto' | 'lucide') =>
    createRandom(1)
      .shuffle(readIconSet(set))
      .slice(0, limit)
      .map((icon) => iconHref(icon))
  const unseen = createRandom(2)
  return {
    'Noto emoji': sample('noto'),
    'Lucide icons': sample('lucide'),
    'Generated, new seeds': Array.from({ length: limit }, () => randomArtwork(unseen)),
  }
}

/** Mean errors at 256 px for each prefix of the tokens, and for the best of the downscales. */
export async function measureTokenizer(
  tokenizer: ImageTokenizer,
  hrefs: string[],
): Promise<Record<string, SquaredError>> {
  const rows: SquaredError[][] = []
  for (const href of hrefs) {
    const truth = readPicture(href, SIDE)
    const decoded = (await reconstruct(tokenizer, href, SIDE)).map(toPlanes)
    rows.push([...decoded, ...DOWNSCALES.map((way) => downscale(href, way))].map((guess) => squaredError(guess, truth)))
  }
  const means = rows[0]!.map((_, column) => ({
    rgb: mean(rows.map((row) => row[column]!.rgb)),
    alpha: mean(rows.map((row) => row[column]!.alpha)),
  }))
  const downscales = means.slice(LENGTHS.length)
  const least = (part: keyof SquaredError) => Math.min(...downscales.map((error) => error[part]))
  return {
    ...Object.fromEntries(LENGTHS.map((length, column) => [`${length} tokens`, means[column]!])),
    downscale: { rgb: least('rgb'), alpha: least('alpha') },
  }
}

/** The picture, and what each prefix of its tokens decodes to, as data URIs. */
export async function reconstructions(tokenizer: ImageTokenizer, href: string, side: number): Promise<string[]> {
  const pictures = [drawImage(href, side, side), ...(await reconstruct(tokenizer, href, side))]
  return pictures.map((pixels) => toDataUri(encodePng(pixels), 'image/png'))
}

async function reconstruct(tokenizer: ImageTokenizer, href: string, side: number): Promise<Pixels[]> {
  const tokens = await tokenizer.encode(href)
  const pictures: Pixels[] = []
  for (const length of LENGTHS) pictures.push(await tokenizer.decode(tokens.slice(0, length), side, side))
  return pictures
}

function downscale(href: string, { side, bits }: (typeof DOWNSCALES)[number]): Planes {
  const values = shrinkPlanes(readPicture(href, 8 * side), side).values.map((value, at) => {
    const steps = 2 ** bits[Math.floor(at / side ** 2)]! - 1
    return Math.round(value * steps) / steps
  })
  return enlargePlanes({ side, values }, SIDE)
}

export function squaredError(guess: Planes, truth: Planes): SquaredError {
  const size = truth.side ** 2
  const difference = (at: number) => guess.values[at]! - truth.values[at]!
  let [rgb, alpha] = [0, 0]
  for (let pixel = 0; pixel < size; pixel++) {
    const coverage = difference(3 * size + pixel)
    alpha += coverage ** 2
    for (let channel = 0; channel < 3; channel++) rgb += (difference(channel * size + pixel) - coverage) ** 2
  }
  return { rgb: rgb / (3 * size), alpha: alpha / size }
}

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length
