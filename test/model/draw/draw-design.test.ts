import { decode } from 'fast-png'
import { beforeAll, expect, test } from 'vitest'
import { startDrawingInNode } from '../../../model/cli/node-runtime'
import { drawDesign } from '../../../model/draw/draw-design'
import { drawImage } from '../../../model/draw/draw-image'
import { encodePng, renderPremultiplied, type Pixels } from '../../../model/draw/picture'
import { withDrawing } from '../../../model/draw/start-drawing'
import { boundsOf } from '../../../model/markup/bounds-of'
import { svgDataUri, toDataUri } from '../../../model/markup/data-uri'
import type { Element, TextElement } from '../../../model/markup/design'
import { DEFAULT_FONTS } from '../../../model/markup/fonts'
import { parseDesign } from '../../../model/markup/parse-design'
import { serializeDesign } from '../../../model/markup/serialize-design'
import { svg } from '../markup/samples'

beforeAll(startDrawingInNode)

const pixelAt = ({ rgba, width }: Pixels, x: number, y: number) => [
  ...rgba.subarray((y * width + x) * 4).subarray(0, 4),
]
const draw = (element: Element, assets = {}) =>
  drawDesign({ width: 400, height: 100, elements: [element] }, { width: 400, assets })

test('colours come back with straight alpha, in the pixels and the PNG', () => {
  const picture = draw({ kind: 'rect', id: 'a', x: 0, y: 0, width: 9, height: 9, fill: '#ff0000', opacity: 0.5 })
  expect(pixelAt(picture, 4, 4)).toEqual([255, 0, 0, 128])
  expect(pixelAt(picture, 20, 4)[3]).toBe(0)
  expect(Buffer.from(decode(picture.png()).data).equals(picture.rgba)).toBe(true)
})

test.each(Object.values(DEFAULT_FONTS).map((families) => families[1]!))('%s fills its measured box', (fontFamily) => {
  const [text] = parseDesign(
    svg('<text x="200" y="60" font-size="36" text-anchor="middle">Summer market</text>'),
  ).elements
  const element = { ...(text as TextElement), fontFamily }
  const { rgba, width } = draw(element)
  const inked = Array.from({ length: rgba.length / 4 }, (_, at) => at)
    .filter((at) => rgba[at * 4 + 3]! > 99)
    .map((at) => at % width)
  const box = boundsOf(element)
  expect(Math.abs(Math.min(...inked) - box.x)).toBeLessThan(8)
  expect(Math.abs(Math.max(...inked) - box.x - box.width)).toBeLessThan(8)
})

test('a fine pattern is averaged, not sampled', () => {
  const rgba = Uint8Array.from({ length: 64 * 64 * 4 }, (_, at) => (at % 4 === 3 || at % 8 < 4 ? 255 : 0))
  expect(pixelAt(drawImage(encodePng({ width: 64, height: 64, rgba }), 4, 4), 1, 1)).toEqual([128, 128, 128, 255])
})

test('an SVG is stretched', () => {
  const picture = drawImage(svgDataUri(svg('<rect width="5" height="10" fill="blue"/>', 'viewBox="0 0 10 10"')), 40, 4)
  expect([pixelAt(picture, 1, 1), pixelAt(picture, 21, 1)[3]]).toEqual([[0, 0, 255, 255], 0])
})

test('an asset is drawn, and a picture that cannot be decoded is a plain box', () => {
  const image: Element = { kind: 'image', id: 'a', x: 0, y: 0, width: 50, height: 50, href: 'asset:a' }
  const green = encodePng({ width: 1, height: 1, rgba: Uint8Array.of(0, 255, 0, 255) })
  expect(pixelAt(draw(image, { a: green }), 25, 25)).toEqual([0, 255, 0, 255])
  for (const broken of [Uint8Array.of(1, 2, 3), green.subarray(0, 40)]) {
    expect(() => drawImage(broken, 4, 4)).toThrow(/cannot be decoded/)
    expect(pixelAt(draw(image, { a: broken }), 25, 25)[3]).toBeCloseTo(89, -1)
  }
})

test('artwork that is read from an SVG looks as it did there', () => {
  const body = '<g fill="red" transform="translate(300) scale(-2 2)"><path d="M0 0L40 0L0 40z"/></g>'
  const picture = drawDesign(parseDesign(svg(body)), { width: 400 })
  expect([pixelAt(picture, 290, 50), pixelAt(picture, 230, 50)[3]]).toEqual([[255, 0, 0, 255], 0])
})

test('pictures are turned, faded and stacked among shapes as resvg does it', () => {
  const rgba = Uint8Array.from({ length: 4 * 32 * 32 }, (_, at) => [(at >> 2) % 32, at >> 7, 9, 25][at % 4]! * 8)
  const href = toDataUri(encodePng({ width: 32, height: 32, rgba }), 'image/png')
  const elements: Element[] = [
    { kind: 'rect', id: 'page', x: 0, y: 0, width: 400, height: 100, fill: '#ffffff' },
    { kind: 'image', id: 'turned', x: 30.5, y: 20, width: 150, height: 60, href, rotation: 30, opacity: 0.8 },
    { kind: 'ellipse', id: 'between', x: 120, y: 10, width: 200, height: 80, fill: '#0000ff', opacity: 0.5 },
    { kind: 'image', id: 'cut off', x: 250, y: -30, width: 200, height: 90, href },
  ]
  const design = { width: 400, height: 100, elements }
  const expected = withDrawing(serializeDesign(design), {}, renderPremultiplied).rgba
  const differences = drawDesign(design, { width: 400 }).rgba.map((value, at) => Math.abs(value - expected[at]!))
  expect(differences.filter((difference) => difference > 8).length / differences.length).toBeLessThan(0.005)
})

test('a picture is the same whatever sizes were drawn before, and whatever was done to them', () => {
  const noise = { width: 300, height: 90, rgba: new Uint8Array(4 * 300 * 90).map((_, at) => (at * at) % 251) }
  const first = drawImage(encodePng(noise, 0), 40, 30)
  const sameButForItsBytes = encodePng(noise, 6)
  for (const side of [400, 7, 40]) drawImage(sameButForItsBytes, side, 30).rgba.fill(0)
  expect(drawImage(sameButForItsBytes, 40, 30).rgba).toEqual(first.rgba)
})
