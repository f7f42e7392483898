import { describe, expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { drawImage } from '../../../model/draw/draw-image'
import { encodePng } from '../../../model/draw/picture'
import { coverageOf, inkColorOf } from '../../../model/image/compare-sketches'
import { loadImageTokenizer } from '../../../model/image/image-tokenizer'
import { MAX_IMAGE_BYTES, UnreadableImageError } from '../../../model/image/read-picture'
import { PREFIX_LENGTHS } from '../../../model/image/scales'
import { colorDistance } from '../../../model/tokenizer/colors'
import { heldOutArtwork, measureTokenizer } from '../../../model/training/image/measure-tokenizer'
import { disc, svgOf } from './pictures'

const tokenizer = await loadImageTokenizer(await nodeRuntime())

describe('reading', () => {
  test.each(['#ffffff', '#000000', '#e4572e', '#1d3557'])('five tokens carry the colour %s', async (color) => {
    const tokens = await tokenizer.describe(svgOf(`<rect width="100" height="100" fill="${color}"/>`))
    expect(tokens).toHaveLength(5)
    const sketch = tokenizer.sketch(tokens)
    const bytesOf = (hex: string) => [...Buffer.from(hex.slice(1), 'hex')]
    bytesOf(inkColorOf(sketch)).forEach((value, at) => expect(Math.abs(value - bytesOf(color)[at]!)).toBeLessThan(16))
  })

  test('five tokens say which part is covered', async () => {
    const topRight = svgOf('<rect x="50" width="50" height="50" fill="#333333"/>')
    const coverage = coverageOf(tokenizer.sketch(await tokenizer.describe(topRight)))
    expect([0, 3, 12, 15].map((corner) => coverage[corner]! > 0.5)).toEqual([false, true, false, false])
  })

  test('a drawing and a large bitmap of it read alike', async () => {
    const bitmap = drawImage(disc('#e4572e'), 900, 500).png()
    const [a, b] = [await tokenizer.describe(disc('#e4572e')), await tokenizer.describe(bitmap)]
    expect(colorDistance(inkColorOf(tokenizer.sketch(a)), inkColorOf(tokenizer.sketch(b)))).toBeLessThan(0.03)
  })

  test('remembers by content, not by buffer', async () => {
    const flat = (value: number) => encodePng({ width: 1, height: 1, rgba: Uint8Array.of(value, value, value, 255) }, 0)
    const buffer = flat(0)
    const dark = await tokenizer.describe(buffer)
    buffer.set(flat(255))
    expect(await tokenizer.describe(buffer)).not.toEqual(dark)
    expect(await tokenizer.describe(flat(0))).toEqual(dark)
  })

  test('shorter encodings are prefixes of the whole', async () => {
    const whole = await tokenizer.encode(disc('#3355aa'))
    expect(await tokenizer.describe(disc('#3355aa'))).toEqual(whole.slice(0, 5))
    for (const length of PREFIX_LENGTHS) {
      expect(await tokenizer.encode(disc('#3355aa'), length)).toEqual(whole.slice(0, length))
    }
  })

  const png = drawImage(disc('#3355aa'), 64, 64).png()
  test.each([
    ['no image', new TextEncoder().encode('not a picture')],
    ['an empty file', new Uint8Array()],
    ['a PNG that is cut short', png.slice(0, 60)],
    ['broken SVG', svgOf('<g>')],
    ['a link', 'picture.png'],
  ])('refuses %s', async (_, source) => {
    await expect(tokenizer.describe(source)).rejects.toThrow(UnreadableImageError)
  })

  test('names the limit that a picture is past', async () => {
    await expect(tokenizer.describe(new Uint8Array(MAX_IMAGE_BYTES + 1))).rejects.toThrow('40 MB')
    const huge = png.slice()
    for (const offset of [16, 20]) new DataView(huge.buffer).setUint32(offset, 20_000)
    await expect(tokenizer.describe(huge)).rejects.toThrow('megapixels')
  })
})

describe('decoding', () => {
  test('improves with every scale, and beats a downscale of as many bits, on a set it has not seen', async () => {
    const { downscale, ...prefixes } = await measureTokenizer(tokenizer, heldOutArtwork(6)['Noto emoji']!)
    const errors = Object.values(prefixes).map(({ rgb }) => rgb)
    expect(errors).toEqual(errors.toSorted((a, b) => b - a))
    expect(prefixes['341 tokens']!.rgb).toBeLessThan(downscale!.rgb / 2)
    expect(prefixes['341 tokens']!.alpha).toBeLessThan(downscale!.alpha / 2)
  })

  test.each(PREFIX_LENGTHS)('gives the size asked for from %i tokens', async (length) => {
    const { rgba } = await tokenizer.decode(await tokenizer.encode(disc('#3355aa'), length), 30, 20)
    expect(rgba).toHaveLength(30 * 20 * 4)
  })

  test('refuses part of a scale, and tokens outside the codebook', async () => {
    await expect(tokenizer.decode([1, 2, 3], 8, 8)).rejects.toThrow('not 3')
    await expect(tokenizer.decode([1024], 8, 8)).rejects.toThrow('0 to 1023')
  })
})
