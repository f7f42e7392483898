import { boundsOf } from '../../markup/bounds-of'
import type { Element, TextElement } from '../../markup/design'
import { badlyPlacedTexts } from './badly-placed-texts'
import type { Sample } from './sample'

/**
 * A design with no more than most real training designs record: one font, no weights, tracking or corners, and little
 * alignment. Otherwise a model tells generated designs by these, and learns nothing from them about real ones.
 */
export function makePlain(sample: Sample): Sample {
  const { design } = sample
  const plain = (element: Element): Element => {
    if (element.kind === 'text') return plainText(element, design.width)
    return element.kind === 'rect' ? { ...element, radius: undefined } : element
  }
  const flattened = { ...design, elements: design.elements.map(plain) }
  return badlyPlacedTexts(flattened).length ? sample : { ...sample, design: flattened }
}

function plainText(original: TextElement, canvasWidth: number): TextElement {
  const type = { fontFamily: 'Inter', fontWeight: 400, italic: false, letterSpacing: undefined, widthInEms: undefined }
  const text = { ...original, ...type }
  const keepsAnchor = text.lines.length > 1 || (text.anchor === 'middle' && Math.abs(text.x - canvasWidth / 2) <= 1)
  return keepsAnchor || text.anchor === 'start' ? text : { ...text, x: Math.round(boundsOf(text).x), anchor: 'start' }
}
