import type { Design, ShapeElement, TextElement } from '../../model/markup/design'
import { createWords } from '../../model/tokenizer/words'

export const text = (id: string, words: string, y: number, more: Partial<TextElement> = {}): TextElement => ({
  id,
  kind: 'text',
  lines: words.split('\n'),
  x: 90,
  y,
  anchor: 'start',
  fontFamily: 'Inter',
  fontSize: 36,
  fontWeight: 400,
  italic: false,
  lineHeight: 1.2,
  fill: '#ffffff',
  ...more,
})

export const rect = (id: string, more: Partial<ShapeElement> = {}): ShapeElement => ({
  id,
  kind: 'rect',
  x: 90,
  y: 700,
  width: 240,
  height: 80,
  fill: '#ffcc33',
  ...more,
})

export const poster: Design = {
  width: 1080,
  height: 1080,
  elements: [
    rect('background', { x: 0, y: 0, width: 1080, height: 1080, fill: '#14213d' }),
    text('title', 'Summer sale', 260, { fontSize: 110, fontWeight: 700, fontFamily: 'Brand Grotesk' }),
    rect('rule', { y: 310, width: 160, height: 8 }),
    text('body', 'Fresh looks for\nlong days', 400),
    text('site', 'www.shop.example', 990, { fontSize: 28 }),
  ],
}

export const fewWords = createWords([' summer', ' sale', ' shop', ' now', ' for', ' long', ' days', ' AI', '!', '.'])
