import type { Design, Element } from '../../../model/markup/design'
import { poster, rect, text } from '../poster'

const DARK = '#14213d'
const dot = (id: string, x: number, y: number) =>
  rect(id, { kind: 'ellipse', x, y, width: 56, height: 56, fill: '#e63946' })

export const withButton: Design = {
  ...poster,
  elements: [
    ...poster.elements,
    rect('button', { y: 560, width: 300, height: 90, radius: 45 }),
    text('label', 'Shop now', 617, { x: 240, anchor: 'middle', fill: DARK, fontWeight: 700 }),
  ],
}

const PLANS = [
  ['Starter', 'For one person'],
  ['Studio', 'For small teams'],
  ['Agency', 'For many clients'],
] as const

export const cards: Design = {
  width: 1280,
  height: 720,
  elements: [
    rect('background', { x: 0, y: 0, width: 1280, height: 720, fill: '#f4f1ea' }),
    text('heading', 'Choose your plan', 150, { x: 80, fontSize: 56, fontWeight: 700, fill: DARK }),
    ...PLANS.flatMap(([title, body], column): Element[] => {
      const x = 80 + column * 385
      return [
        rect(`card-${column}`, { x, y: 240, width: 350, height: 300, fill: '#ffffff', radius: 16 }),
        dot(`dot-${column}`, x + 32, 276),
        text(`title-${column}`, title, 420, { x: x + 32, fontSize: 34, fontWeight: 700, fill: DARK }),
        text(`body-${column}`, body, 470, { x: x + 32, fontSize: 22, fill: '#555555' }),
      ]
    }),
  ],
}

export function takeOut(design: Design, id: string): [Design, Element] {
  const element = design.elements.find((other) => other.id === id)!
  return [{ ...design, elements: design.elements.filter((other) => other !== element) }, element]
}
