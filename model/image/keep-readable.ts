import type { Pixels } from '../draw/picture'
import { boundsOf } from '../markup/bounds-of'
import { bottom, right } from '../markup/box'
import type { Box, TextElement } from '../markup/design'
import { luminancesOf } from '../spatial/backdrop'
import { colorTraits, contrastOf } from '../tokenizer/colors'

const AMPLE_CONTRAST = 4.5
/** For texts of a middle tone. It is somewhat more than ranking asks for, which samples other points. */
const BARE_CONTRAST = 3.3
const AMOUNTS = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9]
const [BLACK, WHITE] = [0, 255]
/** A wash fades out over this share of the picture, so that it looks like lighting and not like a patch. */
const FEATHER = 0.45
const SAMPLES = 8
const MOST_TEXTS = 32

/**
 * Darkens or lightens a picture in place, no more than it takes for the texts on it to be read. `even` washes the whole
 * of it alike, which keeps a flat colour flat.
 */
export function keepReadable(pixels: Pixels, picture: Box, texts: TextElement[], even: boolean): void {
  // The largest come last, so that they win where two texts want opposite things.
  for (const text of texts.toSorted((a, b) => a.fontSize - b.fontSize).slice(-MOST_TEXTS)) {
    const box = shareOf(picture, boundsOf(text))
    const [samples, { luminance }] = [samplesUnder(pixels, box), colorTraits(text.fill)]
    const wash = leastWash(samples, luminance, AMPLE_CONTRAST) ?? leastWash(samples, luminance, BARE_CONTRAST)
    if (wash?.amount) apply(pixels, wash, even ? { x: 0, y: 0, width: 1, height: 1 } : box)
  }
}

interface Wash {
  towards: number
  amount: number
}

const shareOf = (whole: Box, box: Box): Box => ({
  x: (box.x - whole.x) / whole.width,
  y: (box.y - whole.y) / whole.height,
  width: box.width / whole.width,
  height: box.height / whole.height,
})

/** The inked pixels on a grid over a box, made opaque. */
function samplesUnder({ rgba, width, height }: Pixels, box: Box): number[] {
  const samples: number[] = []
  for (let index = 0; index < SAMPLES ** 2; index++) {
    const x = Math.floor((box.x + (box.width * ((index % SAMPLES) + 0.5)) / SAMPLES) * width)
    const y = Math.floor((box.y + (box.height * (Math.floor(index / SAMPLES) + 0.5)) / SAMPLES) * height)
    const at = (y * width + x) * 4
    if (x >= 0 && x < width && rgba[at + 3]! > 127) samples.push(...rgba.subarray(at, at + 3), 255)
  }
  return samples
}

function leastWash(samples: number[], text: number, contrast: number): Wash | undefined {
  const washes = AMOUNTS.flatMap((amount) => [BLACK, WHITE].map((towards) => ({ towards, amount })))
  return washes.find(({ towards, amount }) => {
    const rgba = Uint8Array.from(samples, (value, at) => (at % 4 < 3 ? value + (towards - value) * amount : value))
    return luminancesOf({ rgba, width: rgba.length / 4, height: 1 }).every((own) => contrastOf(own, text) >= contrast)
  })
}

function apply({ rgba, width, height }: Pixels, { towards, amount }: Wash, box: Box): void {
  const nearness = (length: number, start: number, end: number) =>
    Array.from({ length }, (_, index) => {
      const at = (index + 0.5) / length
      return Math.cos((Math.min(1, Math.max(0, start - at, at - end) / FEATHER) * Math.PI) / 2) ** 2
    })
  const [across, down] = [nearness(width, box.x, right(box)), nearness(height, box.y, bottom(box))]
  for (let pixel = 0; pixel < width * height; pixel++) {
    const own = amount * across[pixel % width]! * down[Math.floor(pixel / width)]!
    for (let at = pixel * 4; at < pixel * 4 + 3; at++) rgba[at] = Math.round(rgba[at]! + (towards - rgba[at]!) * own)
  }
}
