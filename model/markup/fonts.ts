import metrics from './font-metrics.json'

export const FONT_CATEGORIES = ['sans', 'serif', 'slab', 'display', 'script', 'mono'] as const
export type FontCategory = (typeof FONT_CATEGORIES)[number]

/** Google fonts, which every Figma editor has. The most neutral of each category is first. */
export const DEFAULT_FONTS: Record<FontCategory, readonly string[]> = {
  sans: ['Inter', 'Roboto', 'Montserrat', 'Poppins', 'Open Sans', 'Lato', 'DM Sans', 'Work Sans', 'Raleway', 'Nunito'],
  serif: ['Lora', 'Playfair Display', 'Merriweather', 'PT Serif', 'EB Garamond', 'Libre Baskerville'],
  slab: ['Roboto Slab', 'Bitter', 'Arvo', 'Zilla Slab'],
  display: ['Oswald', 'Bebas Neue', 'Anton', 'Abril Fatface', 'Righteous'],
  script: ['Dancing Script', 'Pacifico', 'Caveat', 'Great Vibes', 'Satisfy'],
  mono: ['Roboto Mono', 'Space Mono', 'IBM Plex Mono', 'JetBrains Mono'],
}

export interface FontTraits {
  category: FontCategory
  /** The mean width of a character of English text at weights 400 and 700, in ems. */
  regularWidth: number
  boldWidth: number
  /** Its lower case is capitals too. */
  capitals: boolean
}

const NAME_HINTS: [RegExp, FontCategory][] = [
  [/mono|\bcode|courier|consol|menlo|monaco|typewriter/, 'mono'],
  [/slab|rockwell|clarendon|egyptien/, 'slab'],
  [/script|hand|brush|callig|cursive|marker|signature|comic|chalk/, 'script'],
  [/sans|grotes|gothic|helvet|arial|^sf |system/, 'sans'],
  [/serif|times|garamond|georgia|baskerville|bodoni|didot|caslon|palatino|minion|cambria|mincho|antiqua/, 'serif'],
  [/display|poster|impact|headline|stencil|fantasy|bebas/, 'display'],
]
const USUAL_WIDTHS = { sans: 0.455, serif: 0.44, slab: 0.475, display: 0.43, script: 0.39, mono: 0.6 }
const MAX_REMEMBERED = 4096

const known: Record<string, number[] | undefined> = metrics.families
const remembered = new Map<string, FontTraits>()

export const familyKey = (family: string) => family.toLowerCase().replace(/[^a-z0-9]/g, '')

/** From the table of Google and system fonts, or else from hints in the name. */
export function fontTraits(family: string): FontTraits {
  let traits = remembered.get(family)
  if (!traits) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear()
    remembered.set(family, (traits = lookUp(family) ?? guess(family.toLowerCase())))
  }
  return traits
}

export const fontCategory = (family: string): FontCategory => fontTraits(family).category
export const setsInCapitals = (family: string) => fontTraits(family).capitals

function lookUp(family: string): FontTraits | undefined {
  const row = known[familyKey(family)]
  if (!Array.isArray(row)) return undefined
  const [category, regular, bold, capitals] = row as [number, number, number, number?]
  return {
    category: FONT_CATEGORIES[category]!,
    regularWidth: regular / 1000,
    boldWidth: bold / 1000,
    capitals: !!capitals,
  }
}

function guess(name: string): FontTraits {
  const category = NAME_HINTS.find(([hint]) => hint.test(name))?.[1] ?? 'sans'
  const shape = /cond|narrow|compress/.test(name) ? 0.85 : /wide|extended|expanded/.test(name) ? 1.15 : 1
  const regularWidth = USUAL_WIDTHS[category] * shape
  return { category, regularWidth, boldWidth: regularWidth * (category === 'mono' ? 1 : 1.05), capitals: false }
}
