import { boundsOf } from '../../markup/bounds-of'
import { area, canvasOf, overlapArea, shareInside } from '../../markup/box'
import type { Design } from '../../markup/design'

/** Descenders may reach a little into the line below. */
const TOLERATED_OVERLAP = 0.2

/** Ids of the texts that leave the canvas or run into other text. */
export function badlyPlacedTexts(design: Design): string[] {
  const texts = design.elements.flatMap((each) => (each.kind === 'text' ? [{ id: each.id, ...boundsOf(each) }] : []))
  const collides = (text: (typeof texts)[number]) =>
    texts.some(
      (other) => other !== text && overlapArea(text, other) > TOLERATED_OVERLAP * Math.min(area(text), area(other)),
    )
  return texts.filter((text) => shareInside(text, canvasOf(design)) < 0.999 || collides(text)).map(({ id }) => id)
}
