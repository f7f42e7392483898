import { placedIn, type Placed } from '../generate/placed-in'
import { boundsOf } from '../markup/bounds-of'
import { shareInside } from '../markup/box'
import type { Color, Element, TextElement } from '../markup/design'
import { isUnderlay } from '../markup/is-underlay'
import { drawBackdrop } from '../spatial/backdrop'
import { colorDistance, colorsOf, colorTraits, contrastOf } from '../tokenizer/colors'
import type { PictureRequest } from './proposal'

/** What a picture's colours have to get along with. */
export interface Surroundings {
  palette: Color[]
  /** The relative luminance behind the picture. */
  behind: number
  textOnTop: TextElement[]
}

/** In Oklab: a design's colour this near is what the model meant. */
export const SAME_COLOR = 0.1
const READABLE_CONTRAST = 3

export function surroundingsOf({ image, design, assets }: PictureRequest): Surroundings {
  const found = design.elements.findIndex(({ id }) => id === image.id)
  const place = found < 0 ? design.elements.length : found
  const backdrop = drawBackdrop({ ...design, elements: design.elements.slice(0, place) }, assets)
  const box = boundsOf(image)
  const above = placedIn(design).slice(place + 1)
  const liesOnTop = ({ box: text, index }: Placed) =>
    shareInside(text, box) > 0.5 &&
    !above.some((other) => other.index < index && isUnderlay(other.element, other.box, text))
  return {
    palette: [...new Set([...design.elements.flatMap(colorsOfElement), ...backdrop.palette])],
    behind: backdrop.under(box).luminance,
    textOnTop: above.flatMap((own) => (own.element.kind === 'text' && liesOnTop(own) ? own.element : [])),
  }
}

export function nearestColor(colors: readonly Color[], wanted: Color): Color | undefined {
  return colors.toSorted((a, b) => colorDistance(a, wanted) - colorDistance(b, wanted))[0]
}

/** Whether a colour stands out from what is behind it by a WCAG ratio, and leaves the text on it readable. */
export function suits(color: Color, { behind, textOnTop }: Surroundings, contrast: number): boolean {
  const { luminance } = colorTraits(color)
  const isReadable = ({ fill }: TextElement) => contrastOf(luminance, colorTraits(fill).luminance) >= READABLE_CONTRAST
  return contrastOf(luminance, behind) >= contrast && textOnTop.every(isReadable)
}

/** The design's own version of a colour, where it has one that suits. */
export function snapColor(wanted: Color, around: Surroundings, contrast: number): Color {
  const isNear = (color: Color) => colorDistance(color, wanted) < SAME_COLOR
  const near = around.palette.filter((color) => isNear(color) && suits(color, around, contrast))
  return nearestColor(near, wanted) ?? wanted
}

function colorsOfElement(element: Element): Color[] {
  if (element.kind === 'image') return []
  return [...colorsOf(element.fill), ...(element.kind !== 'text' && element.stroke ? [element.stroke.color] : [])]
}
