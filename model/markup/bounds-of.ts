import { centerX, centerY } from './box'
import type { Box, Element, TextElement } from './design'
import { measureLine } from './measure-text'

/** In ems, typical of Latin fonts. */
export const CAP_HEIGHT = 0.72
export const DESCENT = 0.22
/** How much of a line's width lies to the left of its anchor. */
export const ANCHOR_SHARE = { start: 0, middle: 0.5, end: 1 }

/** The upright box around an element as it is drawn, without its stroke. */
export function boundsOf(element: Element): Box {
  const box = unrotatedBoxOf(element)
  if (!element.rotation) return box
  const [pivotX, pivotY] = element.kind === 'text' ? [element.x, element.y] : [centerX(box), centerY(box)]
  const cos = Math.cos((element.rotation * Math.PI) / 180)
  const sin = Math.sin((element.rotation * Math.PI) / 180)
  const dx = centerX(box) - pivotX
  const dy = centerY(box) - pivotY
  const width = Math.abs(box.width * cos) + Math.abs(box.height * sin)
  const height = Math.abs(box.width * sin) + Math.abs(box.height * cos)
  return { x: pivotX + dx * cos - dy * sin - width / 2, y: pivotY + dx * sin + dy * cos - height / 2, width, height }
}

/** For text, from the capitals of the first line to the descenders of the last. */
export function unrotatedBoxOf(element: Element): Box {
  if (element.kind !== 'text') return { x: element.x, y: element.y, width: element.width, height: element.height }
  const { fontSize, lines, lineHeight } = element
  const width = textWidth(element)
  return {
    x: element.x - width * ANCHOR_SHARE[element.anchor],
    y: element.y - CAP_HEIGHT * fontSize,
    width,
    height: (CAP_HEIGHT + DESCENT + Math.max(0, lines.length - 1) * lineHeight) * fontSize,
  }
}

function textWidth(text: TextElement): number {
  if (text.widthInEms !== undefined) return text.widthInEms * text.fontSize
  let widest = 0
  for (const line of text.lines) {
    widest = Math.max(widest, measureLine(line, text) * text.fontSize + (text.letterSpacing ?? 0) * line.length)
  }
  return widest
}
