import type { Design, Element, TextElement } from '../../../model/markup/design'
import { createScene } from '../../../model/tokenizer/scene'
import { createWords } from '../../../model/tokenizer/words'
import { allPhrasingWords } from '../../../model/training/instruct/all-phrasing-words'

export const words = createWords([...allPhrasingWords(), 'summer', 'nights'].map((word) => ` ${word}`))

export function text(
  id: string,
  lines: string[],
  y: number,
  fontSize: number,
  more: Partial<TextElement> = {},
): TextElement {
  const style = {
    anchor: 'start',
    fontFamily: 'Inter',
    fontWeight: 400,
    italic: false,
    lineHeight: 1.2,
    fill: '#222222',
  } as const
  return { kind: 'text', id, lines, x: 100, y, fontSize, ...style, ...more }
}

export const poster: Design = {
  width: 1000,
  height: 1000,
  elements: [
    { kind: 'rect', id: 'background', x: 0, y: 0, width: 1000, height: 1000, fill: '#fff8ee' },
    { kind: 'ellipse', id: 'sun', x: 760, y: 380, width: 140, height: 140, fill: '#e02020' },
    { kind: 'ellipse', id: 'moon', x: 820, y: 560, width: 60, height: 60, fill: '#2040e0' },
    { kind: 'image', id: 'dog', x: 600, y: 660, width: 200, height: 160, caption: 'a dog on the beach' },
    text('title', ['Summer Sale'], 300, 80, { fontWeight: 700 }),
    text('subtitle', ['Everything for long days', 'by the water'], 460, 36),
    text('date', ['12 June'], 600, 24),
    { kind: 'rect', id: 'button', x: 100, y: 680, width: 200, height: 64, fill: '#222222', radius: 8 },
    text('label', ['Shop now'], 721, 26, { x: 200, anchor: 'middle', fill: '#ffffff' }),
  ],
}

export const withLayers = (change: (layers: Element[]) => Element[]): Design => ({
  ...poster,
  elements: change(poster.elements),
})

export const sceneOf = (design = poster, fonts?: string[]) => createScene(design, { words, fonts })
