import type { Design, Element } from '../markup/design'

const INK = '#1b1b3a'
const GREY = '#6b6f8a'

const box = (x: number, y: number, width: number, height: number, fill: string, radius = 0) =>
  ({ kind: 'rect', x, y, width, height, fill, radius }) as const

function line(words: string, x: number, y: number, fontSize: number, fill: string, fontWeight = 400) {
  const style = { anchor: 'start', fontFamily: 'Inter', italic: false, lineHeight: 1.2 } as const
  return { kind: 'text', lines: [words], x, y, fontSize, fill, fontWeight, ...style } as const
}

const card = (top: number, title: string, note: string, tint: string) => [
  box(24, top, 342, 80, '#ffffff', 18),
  box(40, top + 16, 48, 48, tint, 14),
  line(title, 104, top + 36, 16, INK, 700),
  line(note, 104, top + 57, 13, GREY),
]

/** An app screen of 20 layers. Its background changes with `round`, so that no reading reuses the one before. */
export function sampleFrame(round = 0): Design {
  const layers = [
    box(0, 0, 390, 844, round % 2 ? '#fbe9c8' : '#dfe6fb'),
    line('Good morning', 24, 84, 15, GREY),
    line('Your classes', 24, 118, 28, INK, 700),
    box(24, 146, 342, 160, '#5b4bdb', 24),
    line('Next up', 48, 188, 14, '#d9d4ff'),
    line('Pottery for beginners', 48, 228, 26, '#ffffff', 700),
    line('This week', 24, 360, 18, INK, 700),
    ...card(380, 'Life drawing', 'Tuesday at 6 pm', '#ffe3d6'),
    ...card(472, 'Screen printing', 'Thursday at 7 pm', '#d7f5e7'),
    ...card(564, 'Bookbinding', 'Saturday at 10 am', '#dfe9ff'),
    box(24, 748, 342, 56, INK, 28),
  ]
  const elements = layers.map((layer, index) => ({ ...layer, id: `layer-${index + 1}` }) as Element)
  return { width: 390, height: 844, elements }
}
