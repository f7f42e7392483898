import type { TextElement } from '../../model/markup/design'
import { DEFAULT_FONTS, fontCategory } from '../../model/markup/fonts'
import { breathe } from '../breathe'
import { minBy } from '../lists'
import { isItalic } from '../read/read-text'
import type { Reading } from '../read/reading'

type Font = Pick<TextElement, 'fontFamily' | 'fontWeight' | 'italic'>

const WEIGHTS: [RegExp, number][] = [
  [/thin|hairline/i, 100],
  [/(extra|ultra)[ -]?light/i, 200],
  [/light/i, 300],
  [/medium/i, 500],
  [/(semi|demi)[ -]?bold|demi/i, 600],
  [/(extra|ultra)[ -]?bold/i, 800],
  [/bold/i, 700],
  [/black|heavy/i, 900],
]

let families: Map<string, string[]> | undefined

/** The editor's font families, each with the names of its styles. */
export async function availableFonts(): Promise<Map<string, string[]>> {
  if (families) return families
  const found = new Map<string, string[]>()
  for (const { fontName } of await figma.listAvailableFontsAsync()) {
    await breathe()
    found.set(fontName.family, (found.get(fontName.family) ?? []).concat(fontName.style))
  }
  return (families = found)
}

/** Loads the editor's nearest font: that of a layer with the same traits, the family's nearest style, or a like family. */
export async function chooseFont(reading: Reading, wanted: Font): Promise<FontName> {
  const available = await availableFonts()
  const candidates = [wanted.fontFamily, ...DEFAULT_FONTS[fontCategory(wanted.fontFamily)], 'Inter']
  const family = candidates.find((name) => available.has(name)) ?? 'Inter'
  const styles = available.get(family) ?? ['Regular']
  const used = reading.layers.find(({ element }) => element.kind === 'text' && hasFont(element, wanted))?.text?.segment
  const font =
    used?.fontName.family === family && styles.includes(used.fontName.style)
      ? used.fontName
      : { family, style: minBy(styles, (style) => distance({ family, style }, wanted))! }
  await loadFont(font)
  return font
}

export const hasFont = (a: Font, b: Font) =>
  a.fontFamily === b.fontFamily && a.fontWeight === b.fontWeight && a.italic === b.italic

async function loadFont(font: FontName) {
  try {
    await figma.loadFontAsync(font)
  } catch {
    throw new Error(`Figma could not load the font ${font.family} ${font.style}.`)
  }
}

/** Loads the fonts of all text in a node, without which Figma does not move it to another parent. False if one is missing. */
export async function loadFontsIn(node: SceneNode): Promise<boolean> {
  const texts = node.type === 'TEXT' ? [node] : 'children' in node ? node.findAllWithCriteria({ types: ['TEXT'] }) : []
  const fonts = new Map<string, FontName>()
  for (const text of texts) {
    await breathe()
    if (text.hasMissingFont) return false
    const { fontName } = text
    const own = typeof fontName === 'symbol' ? text.getRangeAllFontNames(0, text.characters.length) : [fontName]
    for (const font of own) fonts.set(JSON.stringify(font), font)
  }
  await Promise.all(Array.from(fonts.values(), loadFont))
  return true
}

function distance(font: FontName, { fontWeight, italic }: Font): number {
  const weight = WEIGHTS.find(([name]) => name.test(font.style))?.[1] ?? 400
  const isOtherWidth = /cond|narrow|compress|expand|extend|wide/i.test(font.style)
  const slant = isItalic(font) === italic ? 0 : 1000
  return Math.abs(weight - fontWeight) + slant + (isOtherWidth ? 250 : 0) + font.style.length / 100
}
