import type { Design } from './design'
import { serializeElement } from './serialize-element'
import { roundTo, writeTag } from './write-xml'

/** Writes a design as standard SVG, one tag a line. */
export function serializeDesign({ width, height, elements }: Design): string {
  const tags = elements.map((element, index) => `${serializeElement(element, `gradient-${index}`).join('\n')}\n`)
  const viewBox = `0 0 ${roundTo(width)} ${roundTo(height)}`
  return `${writeTag('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox }, `\n${tags.join('')}`)}\n`
}
