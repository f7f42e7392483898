import { encodePng } from '../../model/draw/picture'

import { svgDataUri, toDataUri } from '../../model/markup/data-uri'
import type { Change, Design, Element, ImageElement, ShapeElement, TextElement } from '../../model/markup/design'
import type { Editor, Snapshot } from '../editor/figma/create-editor'
import { drawWithResvg } from '../editor/figma/rasterize-with-resvg'
import { createPlugin } from './open-plugin'

export const text = (words: string, values: Partial<TextElement> = {}): TextElement => ({
  kind: 'text',
  id: 'new-text',
  lines: words.split('\n'),
  x: 40,
  y: 300,
  anchor: 'start',
  fontFamily: 'Inter',
  fontSize: 20,
  fontWeight: 400,
  italic: false,
  lineHeight: 1.2,
  fill: '#222222',
  ...values,
})

const box = { x: 40, y: 340, width: 120, height: 40 }

export const rect = (values: Partial<ShapeElement> = {}): ShapeElement => ({
  kind: 'rect',
  id: 'new-rect',
  ...box,
  fill: '#e4572e',
  ...values,
})
export const image = (href: string | undefined, values: Partial<ImageElement> = {}): ImageElement => ({
  kind: 'image',
  id: 'new-image',
  ...box,
  href,
  ...values,
})

export const pngUri = (...rgba: number[]) =>
  toDataUri(encodePng({ width: rgba.length / 4, height: 1, rgba: Uint8Array.from(rgba) }), 'image/png')
export const BLUE_PNG = pngUri(0, 0, 255, 255)
export const STAR_SVG = svgDataUri(
  '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><title>Étoile</title><path d="M12 0 24 24H0Z" fill="#fc0"/></svg>',
)

export const add = (element: Element, above: string | null): Change => ({ type: 'add', element, above })
export const remove = (element: Element): Change => ({ type: 'remove', element })
export const update = (
  from: Element,
  values: Partial<TextElement> | Partial<ShapeElement> | Partial<ImageElement>,
): Change => ({
  type: 'update',
  from,
  to: { ...from, ...values } as Element,
})

export const POSTER: Design = {
  width: 400,
  height: 500,
  elements: [
    rect({ id: 'background', x: 0, y: 0, width: 400, height: 500, fill: '#fff8ee' }),
    image(BLUE_PNG, { id: 'photo', x: 40, y: 40, width: 320, height: 140, caption: 'Harbour at dawn' }),
    text('Summer\nsailing', {
      id: 'title',
      y: 225,
      fontSize: 36,
      fontWeight: 700,
      fontFamily: 'Lora',
      fill: '#14213d',
    }),
    rect({ id: 'rule', x: 40, y: 440, width: 320, height: 4 }),
  ],
}

/** The plugin, open on a selected poster. */
export async function openPoster(options?: Parameters<typeof createPlugin>[0]) {
  const plugin = createPlugin(options)
  const { editor } = plugin
  const frameId = editor.addDesign(POSTER, 'Poster')
  editor.select(frameId)
  await plugin.open()
  const [background, photo, title, rule] = (await plugin.read(frameId)).elements as [
    ShapeElement,
    ImageElement,
    TextElement,
    ShapeElement,
  ]
  return { plugin, editor, frameId, background, photo, title, rule }
}

export const namesIn = (editor: Editor, id?: string) => editor.snapshot(id).children.map((child) => child.name)

export const flatten = (node: Snapshot): Snapshot[] => [node, ...node.children.flatMap(flatten)]

/** What the canvas shows where a node lies, overlay included. */
export function pixelsAt(editor: Editor, id: string, view = editor.boundsOf(id)): Uint8Array {
  const canvas = `<rect width="100%" height="100%" fill="#f5f5f5"/>`
  const svg = editor.drawPage(view).replace('<defs>', `${canvas}<defs>`)
  return drawWithResvg(svg, view.width / 2, view.height / 2).rgba
}

export const countDiffering = (a: Uint8Array, b: Uint8Array) =>
  a.filter((value, at) => Math.abs(value - b[at]!) > 8).length

/** Fills a frame of 400 pixels with 5,000 layers: a tenth text, a tenth vectors, the rest rectangles. */
export function addCrowd(editor: Editor, frameId: string) {
  for (let row = 0; row < 50; row++) {
    const parent = editor.add('FRAME', frameId, { y: 8 * row, width: 400, height: 8, fills: [] })
    for (let column = 0; column < 100; column++) {
      const type = column % 10 === 0 ? 'TEXT' : column % 10 === 1 ? 'VECTOR' : 'RECTANGLE'
      const words = type === 'TEXT' && { characters: `${row}.${column}` }
      editor.add(type, parent, { x: 4 * column, width: 3, height: 1 + row / 10, ...words })
    }
  }
}
