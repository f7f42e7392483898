import { boundsOf } from '../../markup/bounds-of'
import type { TextElement } from '../../markup/design'

/** Many designers leave a single line left-aligned and drag it into place, unless that is the middle of the canvas. */
export function anchorLeft(text: TextElement, canvasWidth: number): TextElement {
  const isCentered = text.anchor === 'middle' && Math.abs(text.x - canvasWidth / 2) <= 1
  if (isCentered || text.anchor === 'start' || text.lines.length > 1) return text
  return { ...text, x: Math.round(boundsOf(text).x), anchor: 'start' }
}
