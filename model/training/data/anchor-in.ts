import { ANCHOR_SHARE } from '../../markup/bounds-of'
import type { Box, TextElement } from '../../markup/design'

/** Where text with a CSS `text-align` is anchored in its box. */
export function anchorIn(box: Box, align: string | undefined): Pick<TextElement, 'anchor' | 'x'> {
  const anchor = align === 'center' ? 'middle' : align === 'right' ? 'end' : 'start'
  return { anchor, x: Math.round(box.x + box.width * ANCHOR_SHARE[anchor]) }
}
