import type { Element } from '../../markup/design'
import { anchorLeft } from './anchor-left'
import { badlyPlacedTexts } from './badly-placed-texts'
import type { Sample } from './sample'

const PLAIN_TYPE = {
  fontFamily: 'Inter',
  fontWeight: 400,
  italic: false,
  letterSpacing: undefined,
  widthInEms: undefined,
}

/**
 * A design with no more than most real training designs record: one font, no weights, tracking or corners, and little
 * alignment. Otherwise a model tells generated designs by these, and learns nothing from them about real ones.
 */
export function makePlain(sample: Sample): Sample {
  const { design } = sample
  const plain = (element: Element): Element => {
    if (element.kind === 'text') return anchorLeft({ ...element, ...PLAIN_TYPE }, design.width)
    return element.kind === 'rect' ? { ...element, radius: undefined } : element
  }
  const flattened = { ...design, elements: design.elements.map(plain) }
  return badlyPlacedTexts(flattened).length ? sample : { ...sample, design: flattened }
}
