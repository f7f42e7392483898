import { applyToPoint, rotateDEG } from 'transformation-matrix'
import { centerX, centerY } from '../../markup/box'
import type { Box, TextElement } from '../../markup/design'

/** Turns a text about the centre of `box`, as editors do, where markup turns it about its anchor. */
export function rotateText(text: TextElement, degrees: number | undefined, box: Box): TextElement {
  if (!degrees) return text
  const { x, y } = applyToPoint(rotateDEG(degrees, centerX(box), centerY(box)), text)
  return { ...text, x: Math.round(x), y: Math.round(y), rotation: degrees }
}
