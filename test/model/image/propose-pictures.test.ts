import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { drawImage } from '../../../model/draw/draw-image'
import { loadImageTokenizer } from '../../../model/image/image-tokenizer'
import { loadLibrary } from '../../../model/image/library'
import { createPictureProposer, type PictureRequest } from '../../../model/image/propose-pictures'
import { shareInside } from '../../../model/markup/box'
import { fromDataUri } from '../../../model/markup/data-uri'
import type { Element, ImageElement, PictureSource } from '../../../model/markup/design'
import { luminancesOf } from '../../../model/spatial/backdrop'
import { contrastOf } from '../../../model/tokenizer/colors'
import { rect, text } from '../poster'
import { disc, svgOf } from './pictures'

const runtime = await nodeRuntime()
const [tokenizer, library] = [await loadImageTokenizer(runtime), await loadLibrary(runtime)]
const propose = createPictureProposer({ tokenizer, library })

const BRAND = '#d9480f'
const BOX = { x: 100, y: 100, width: 300, height: 150 }

interface Case extends Partial<Pick<PictureRequest, 'keepBox' | 'vectors'>> {
  /** The model's tokens are those of this picture. */
  like?: string
  caption?: string
  background?: string
  others?: Element[]
}

async function proposalsFor(
  source: PictureSource,
  { like = disc('#e05018'), caption, background = '#ffffff', others = [], ...rest }: Case,
) {
  const image: ImageElement = { id: 'new', kind: 'image', ...BOX, caption, credit: 'stale' }
  const elements: Element[] = [
    { id: 'page', kind: 'rect', x: 0, y: 0, width: 1000, height: 1000, fill: background },
    { id: 'button', kind: 'rect', x: 100, y: 800, width: 200, height: 60, fill: BRAND },
    image,
    ...others,
  ]
  const pictures = others.filter((element) => element.kind === 'image')
  const artwork = await Promise.all(
    pictures.map(async (element) => ({ element, tokens: await tokenizer.describe(element.href!) })),
  )
  const tokens = await tokenizer.encode(like, 21)
  const proposals = await propose({ image, tokens, design: { width: 1000, height: 1000, elements }, artwork, ...rest })
  return proposals.filter((proposal) => proposal.source === source).map(({ element }) => element)
}

const svgText = ({ href }: ImageElement) => new TextDecoder().decode(fromDataUri(href!))

describe('pixels', () => {
  test('a flat shape has clean edges and the exact colour of the design', async () => {
    const [pixels] = await proposalsFor('pixels', {})
    const { data, width, height, channels, depth } = decode(fromDataUri(pixels!.href!))
    expect({ channels, depth, proportions: width / height }).toEqual({ channels: 4, depth: 8, proportions: 2 })
    const centre = 4 * ((height / 2) * width + width / 2)
    expect([...data.slice(centre, centre + 4)]).toEqual([0xd9, 0x48, 0x0f, 255])
    expect(data[3]).toBe(0)
    const soft = data.filter((value, at) => at % 4 === 3 && value > 0 && value < 255)
    expect(soft.length / (width * height)).toBeLessThan(0.08)
    expect(pixels!.credit).toBeUndefined()
  })

  test('a backdrop is opaque all over, and keeps its gradient', async () => {
    const stops = '<stop stop-color="#102040"/><stop offset="1" stop-color="#f0c080"/>'
    const like = svgOf(
      `<linearGradient id="g">${stops}</linearGradient><rect width="100" height="100" fill="url(#g)"/>`,
    )
    const { data } = decode(fromDataUri((await proposalsFor('pixels', { like }))[0]!.href!))
    expect(data.every((value, at) => at % 4 < 3 || value === 255)).toBe(true)
    expect(data.at(-4)! - data[0]!).toBeGreaterThan(150)
  })

  test('a backdrop is darkened for light text on it, unless that has an underlay', async () => {
    const like = svgOf('<rect width="100" height="100" fill="#e8e0d0"/>')
    const words = text('words', 'Hello', 190, { x: 200, fontSize: 30, fill: '#ffffff' })
    async function contrastUnder(...others: Element[]) {
      const { href } = (await proposalsFor('pixels', { like, others }))[0]!
      return contrastOf(1, luminancesOf(drawImage(href!, 1, 1))[0]!)
    }
    expect(await contrastUnder(words)).toBeGreaterThan(4.4)
    expect(await contrastUnder(rect('label', { x: 180, y: 140, width: 150, height: 80 }), words)).toBeLessThan(1.5)
  })
})

describe('copies', () => {
  const original = (href: string, id = 'original'): ImageElement => ({
    id,
    kind: 'image',
    x: 700,
    y: 700,
    width: 80,
    height: 80,
    href,
  })

  test('repeat the artwork that the tokens point to, once, in its proportions', async () => {
    const others = [original(disc('#1d3557'), 'blue'), original(disc('#e05018')), original(disc('#e05018'), 'twin')]
    const copies = await proposalsFor('copy', { others })
    expect(copies).toMatchObject([{ id: 'new', href: disc('#e05018'), x: 175, y: 100, width: 150, height: 150 }])
  })

  test('are never stretched to a fixed box, nor laid on their original', async () => {
    expect(await proposalsFor('copy', { others: [original(disc('#e05018'))], keepBox: true })).toEqual([])
    expect(await proposalsFor('copy', { others: [{ ...original(disc('#e05018')), ...BOX }] })).toEqual([])
  })
})

describe('vectors', () => {
  test('are several, credited, and inside the box in their true proportions', async () => {
    const vectors = await proposalsFor('library', { caption: 'christmas tree' })
    expect(new Set(vectors.map(({ href }) => href)).size).toBe(3)
    for (const vector of vectors) {
      const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(svgText(vector))!.map(Number)
      expect(vector.width / vector.height).toBeCloseTo(width! / height!, 2)
      expect(shareInside(vector, BOX)).toBeCloseTo(1)
      expect(vector).toMatchObject({ caption: 'christmas tree', credit: expect.stringContaining('MIT') })
    }
  })

  test('get margins where the box must stay', async () => {
    const [vector] = await proposalsFor('library', { caption: 'soccer ball illustration', keepBox: true })
    expect(vector).toMatchObject(BOX)
    const { rgba } = drawImage(vector!.href!, 8, 1)
    expect([0, 3, 7].map((x) => rgba[4 * x + 3]! > 0)).toEqual([false, true, false])
  })

  test("an icon takes the design's colour, unless that would hide it", async () => {
    const iconOn = async (background: string) =>
      svgText((await proposalsFor('library', { caption: 'phone icon', background }))[0]!)
    expect(await iconOn('#ffffff')).toContain(BRAND)
    expect(await iconOn(BRAND)).not.toContain(BRAND)
  })

  test('an illustration that would vanish into the background is left out', async () => {
    const firstOn = async (background: string) =>
      (await proposalsFor('library', { caption: 'red heart', background, vectors: 1 })).map(svgText)
    expect(await firstOn('#f8312f')).not.toEqual(await firstOn('#ffffff'))
  })

  test('an underlay fills its box, and keeps the text on it readable', async () => {
    const style = {
      anchor: 'start',
      fontFamily: 'Inter',
      fontSize: 30,
      fontWeight: 400,
      italic: false,
      lineHeight: 1.2,
    } as const
    const label: Element = { id: 'label', kind: 'text', lines: ['Sale'], x: 200, y: 180, fill: BRAND, ...style }
    const [bare] = await proposalsFor('library', { caption: 'blob' })
    const [underText] = await proposalsFor('library', { caption: 'blob', others: [label] })
    expect(bare).toMatchObject(BOX)
    expect(svgText(bare!)).toContain(BRAND)
    expect(svgText(underText!)).not.toContain(BRAND)
  })

  test.each([undefined, 'soft backdrop'])('are not offered for the caption %s', async (caption) => {
    expect(await proposalsFor('library', { caption })).toEqual([])
  })
})
