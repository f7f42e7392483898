// Writes model/markup/font-metrics.json: character widths of the bundled faces, and the traits of known families.
import { writeFile } from 'node:fs/promises'
import { entireMetricsCollection } from '@capsizecss/metrics/entireMetricsCollection'
import { startDrawingInNode } from '../../cli/node-runtime'
import { withDrawing } from '../../draw/start-drawing'
import { FACES } from '../../markup/faces'
import { familyKey, FONT_CATEGORIES, type FontCategory } from '../../markup/fonts'
import { escapeText } from '../../markup/write-xml'

interface Metrics {
  unitsPerEm: number
  xWidthAvg: number
  xHeight?: number
  capHeight?: number
}
type Family = Metrics & { familyName: string; category: string; variants?: Record<string, Metrics> }

const CATEGORIES: Record<string, FontCategory> = {
  'sans-serif': 'sans',
  serif: 'serif',
  display: 'display',
  handwriting: 'script',
  monospace: 'mono',
}
/** Google files these under broader categories than a designer would. */
const FINER_CATEGORIES: [RegExp, FontCategory][] = [
  [/\bMono\b/, 'mono'],
  [/Slab|^(Arvo|Bitter|Rokkitt|Aleo|Crete Round|Bree Serif|Patua One|Kreon|Sanchez|Glegoo|BioRhyme|Podkova)$/, 'slab'],
  [/^(Oswald|Anton|Antonio|Bebas Neue|League Gothic|Fjalla One|Teko|Archivo Black|Six Caps|Russo One)$/, 'display'],
  [/Script|^(Lobster|Lobster Two|Playball)$/, 'script'],
]
/** Large sets that differ only by writing system or country, which their names describe well enough. */
const LEFT_TO_HINTS =
  /^(Noto (Sans|Serif) |Playwrite|Anek |Tiro |Edu |Libre Barcode|Material |Bitcount|Jacquard|Yarndings)/
const ENGLISH = 'the weekend market opens at nine and there is something for everyone in the family to discover here '

const families = Object.values(entireMetricsCollection) as unknown as Family[]
const meanWidth = (metrics: Metrics) => Math.round((1000 * metrics.xWidthAvg) / metrics.unitsPerEm)

function describeFamily(family: Family): number[] {
  const category = FINER_CATEGORIES.find(([name]) => name.test(family.familyName))?.[1] ?? CATEGORIES[family.category]!
  const row = [FONT_CATEGORIES.indexOf(category), meanWidth(family), meanWidth(family.variants?.['700'] ?? family)]
  const isCapitals = /^Bebas| SC$|^Cinzel$/.test(family.familyName) || family.xHeight! / family.capHeight! > 0.97
  return isCapitals ? [...row, 1] : row
}

function describeFace(face: number) {
  const { family, weight } = FACES[face]!
  // resvg reports ink, so an advance is how far a character pushes two bars apart.
  const inkWidth = (text: string) => {
    const tag = `<text font-family="${family}" font-size="1000" xml:space="preserve">|${escapeText(text)}|</text>`
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${tag}</svg>`
    return withDrawing(svg, { faces: [face] }, (drawing) => drawing.getBBox()!.width)
  }
  const bars = inkWidth('')
  const widths = Array.from({ length: 0xe0 }, (_, index) => {
    const character = String.fromCharCode(0x20 + index)
    return /\p{C}/u.test(character) ? 0 : Math.round(inkWidth(character) - bars)
  })
  const total = (text: string) => [...text].reduce((sum, character) => sum + widths[character.charCodeAt(0) - 0x20]!, 0)
  const metrics = families.find(({ familyName }) => familyName === family)!
  const mean = meanWidth(metrics.variants?.[weight] ?? metrics)
  return { mean, meanCapital: Math.round((mean * total(ENGLISH.toUpperCase())) / total(ENGLISH)), widths }
}

await startDrawingInNode()
const listed = families.filter(
  (family) => !LEFT_TO_HINTS.test(family.familyName) && family.category in CATEGORIES && meanWidth(family) > 150,
)
await writeFile(
  new URL('../../markup/font-metrics.json', import.meta.url),
  JSON.stringify({
    faces: FACES.map((_, face) => describeFace(face)),
    families: Object.fromEntries(listed.map((family) => [familyKey(family.familyName), describeFamily(family)])),
  }),
)
