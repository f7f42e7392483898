// The bundled faces stand in for families that the machine lacks.
import { FACES } from '../../model/markup/faces'
import { fontCategory, setsInCapitals, type FontCategory } from '../../model/markup/fonts'
import { formatFontFamily } from '../../model/markup/serialize-element'
import { FONT_PATHS } from '../font-paths'

/** A name of its own, so that a stand-in never hides the real family. */
export const standInFamily = (category: FontCategory) => `stand-in-${category}`

export async function loadFaces(readFile: (path: string) => Promise<BufferSource>): Promise<void> {
  const files = await Promise.all(FONT_PATHS.map(readFile))
  FACES.forEach(({ category, weight }, index) => {
    document.fonts.add(new FontFace(standInFamily(category), files[index]!, { weight: String(weight) }))
  })
}

/** Lets a line fall back on its category's face, stretched to the `width` that it has in its own family. */
export function setInStandIn(line: SVGTextElement, family: string, width: number): void {
  line.style.fontFamily = `${formatFontFamily(family)}, ${standInFamily(fontCategory(family))}`
  if (setsInCapitals(family)) line.style.textTransform = 'uppercase'
  line.setAttribute('textLength', String(width))
  line.setAttribute('lengthAdjust', 'spacingAndGlyphs')
}
