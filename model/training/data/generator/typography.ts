import type { Random } from '../../../random'
import type { Surface } from './palette'

export interface TextStyle {
  fontFamily: string
  fontWeight: number
  italic?: boolean
  fontSize: number
  lineHeight: number
  /** In ems. */
  tracking?: number
  casing?: 'upper' | 'title'
  color: keyof Surface
}

export type Typography = ReturnType<typeof pickTypography>
export type Voice = 'expressive' | 'sober' | 'interface'

const INTERFACE_SANS = [
  'Inter',
  'Inter',
  'Inter',
  'Roboto',
  'DM Sans',
  'Poppins',
  'Manrope',
  'Plus Jakarta Sans',
  'Open Sans',
  'IBM Plex Sans',
  'Nunito Sans',
  'Figtree',
]
const SANS = [
  ...INTERFACE_SANS,
  'Montserrat',
  'Montserrat',
  'Lato',
  'Raleway',
  'Work Sans',
  'Nunito',
  'Rubik',
  'Barlow',
  'Outfit',
  'Karla',
  'Josefin Sans',
  'Quicksand',
]
const TEXT_SERIFS = ['Lora', 'PT Serif', 'Merriweather', 'EB Garamond', 'Libre Baskerville']
const SCRIPTS = [
  'Dancing Script',
  'Pacifico',
  'Caveat',
  'Great Vibes',
  'Satisfy',
  'Sacramento',
  'Kaushan Script',
  'Lobster',
]

interface HeadingKind {
  families: string[]
  weights: number[]
  /** How often it is set in capitals. */
  capitals: number
  share: Record<Voice, number>
}

const share = (expressive: number, sober: number, screen: number) => ({ expressive, sober, interface: screen })

/** Headings in a family of their own. Otherwise they take the text's family. */
const HEADINGS: HeadingKind[] = [
  {
    families: ['Montserrat', 'Poppins', 'Space Grotesk', 'Sora', 'Archivo', 'League Spartan'],
    weights: [600, 700, 700],
    capitals: 0.4,
    share: share(3, 3, 3),
  },
  {
    families: [
      'Playfair Display',
      'Playfair Display',
      'Lora',
      'Fraunces',
      'Cormorant Garamond',
      'Merriweather',
      'Libre Baskerville',
    ],
    weights: [400, 700, 700],
    capitals: 0.12,
    share: share(3, 3, 1.5),
  },
  {
    families: ['DM Serif Display', 'Abril Fatface', 'Prata', 'Marcellus'],
    weights: [400],
    capitals: 0.1,
    share: share(1.5, 1, 0.5),
  },
  {
    families: ['Roboto Slab', 'Bitter', 'Arvo', 'Zilla Slab'],
    weights: [700],
    capitals: 0.25,
    share: share(1, 1, 0.2),
  },
  {
    families: ['Oswald', 'Barlow Condensed', 'Roboto Condensed'],
    weights: [500, 700],
    capitals: 0.85,
    share: share(1.5, 1, 0),
  },
  {
    families: ['Anton', 'Bebas Neue', 'Archivo Black', 'Fjalla One', 'Alfa Slab One', 'Righteous'],
    weights: [400],
    capitals: 0.8,
    share: share(2.5, 0.7, 0),
  },
  { families: SCRIPTS, weights: [400], capitals: 0, share: share(1, 0, 0) },
  {
    families: ['Space Mono', 'IBM Plex Mono', 'Roboto Mono', 'JetBrains Mono'],
    weights: [400, 700],
    capitals: 0.3,
    share: share(0.4, 0.4, 0.2),
  },
]

export const FAMILIES = [...new Set([...SANS, ...TEXT_SERIFS, ...HEADINGS.flatMap((kind) => kind.families)])]

/** A font pairing and a type scale between the sizes of body text and of the headline. */
export function pickTypography(random: Random, voice: Voice, bodySize: number, headlineSize: number) {
  const { pick, chance, between } = random
  const isScreen = voice === 'interface'
  // Plenty of frames never leave the editor's default font and weight.
  const isDefault = chance(isScreen ? 0.03 : 0.14)
  const family = isDefault ? 'Inter' : pick(isScreen ? INTERFACE_SANS : chance(0.9) ? SANS : TEXT_SERIFS)
  const kind =
    isDefault || chance(isScreen ? 0.8 : 0.3)
      ? {
          families: [family],
          weights: TEXT_SERIFS.includes(family) ? [400, 700] : [700, 700, 700, 600, 400],
          capitals: 0.35,
        }
      : random.weighted(HEADINGS, (each) => each.share[voice])
  const heading = { fontFamily: pick(kind.families), fontWeight: isDefault ? 400 : pick(kind.weights) }
  const isScript = kind.families === SCRIPTS
  const inCapitals = !isScreen && chance(kind.capitals)
  const casing = inCapitals ? 'upper' : chance(isScreen ? 0.15 : 0.5) ? 'title' : undefined
  const strong = {
    fontFamily: family,
    fontWeight: isDefault ? 400 : TEXT_SERIFS.includes(family) ? 700 : pick([500, 600, 600, 700, 700]),
  }
  const regular = { fontFamily: family, fontWeight: 400 }
  const secondHeading = !isScript && chance(0.6) ? heading : strong
  const smallSize = bodySize * pick(isScreen ? [0.8, 0.875] : [0.8, 0.9, 1, 1])
  const spaced = {
    casing: 'upper',
    tracking: isDefault ? 0 : pick(isScreen ? [0, 0.05] : [0, 0.05, 0.1, 0.15, 0.2]),
  } as const
  const quietly = chance(isScreen ? 0.85 : 0.35) ? 'quiet' : 'ink'

  const styles = {
    headline: {
      ...heading,
      fontSize: headlineSize,
      lineHeight: pick(inCapitals ? [1, 1.05, 1.1, 1.2] : [1.05, 1.1, 1.15, 1.2, 1.2]),
      tracking: isScript ? 0 : pick(inCapitals ? [0, 0, 0, 0.04] : [0, 0, -0.02]),
      italic: TEXT_SERIFS.includes(heading.fontFamily) && chance(0.2),
      casing,
      color: chance(isScreen ? 0.03 : 0.25) ? 'emphasis' : 'ink',
    },
    title: {
      ...secondHeading,
      fontSize: bodySize * pick(isScreen ? [1, 1.125, 1.25] : [1.15, 1.25, 1.4, 1.5]),
      lineHeight: 1.2,
      casing: chance(0.5) ? casing : undefined,
      color: chance(isScreen ? 0.05 : 0.3) ? 'emphasis' : 'ink',
    },
    subhead: {
      ...(isScreen || chance(0.7) ? regular : strong),
      fontSize: bodySize * (isScreen ? pick([1, 1.125]) : between(1.1, 1.5)),
      lineHeight: pick([1.2, 1.3, 1.4]),
      ...(!isScreen && chance(0.15) && { casing: 'upper' }),
      color: quietly,
    },
    eyebrow: {
      ...(chance(0.7) ? strong : regular),
      fontSize: isScreen ? smallSize : bodySize * pick([1, 1, 1.15, 1.3]),
      lineHeight: 1.2,
      ...(chance(0.7) && spaced),
      color: chance(0.6) ? 'emphasis' : 'ink',
    },
    body: { ...regular, fontSize: bodySize, lineHeight: pick([1.2, 1.3, 1.4, 1.5, 1.5]), color: quietly },
    item: { ...regular, fontSize: bodySize, lineHeight: 1.3, color: 'ink' },
    strong: { ...strong, fontSize: bodySize, lineHeight: 1.2, color: 'ink' },
    small: { ...regular, fontSize: smallSize, lineHeight: 1.3, color: quietly },
    action: {
      ...strong,
      fontSize: bodySize,
      lineHeight: 1.2,
      ...(chance(isScreen ? 0.08 : 0.55) && spaced),
      color: 'ink',
    },
    figure: {
      ...(isScript ? strong : heading),
      fontSize: Math.sqrt(bodySize * headlineSize) * between(1.1, 1.5),
      lineHeight: 1.1,
      color: chance(isScreen ? 0.3 : 0.7) ? 'emphasis' : 'ink',
    },
    /** A handwritten word or two beside the headline. */
    flourish: {
      fontFamily: pick(SCRIPTS),
      fontWeight: 400,
      fontSize: headlineSize * 0.6,
      lineHeight: 1.1,
      color: 'emphasis',
    },
  } satisfies Record<string, TextStyle>
  if (isDefault) for (const style of Object.values(styles)) Object.assign(style, { lineHeight: 1.2, tracking: 0 })
  return { ...(styles as Record<keyof typeof styles, TextStyle>), isScript }
}

const MINOR_WORD = /^(a|an|and|at|by|for|in|of|on|or|the|to|with)$/

export function applyCasing(words: string, casing: TextStyle['casing']): string {
  if (casing === 'upper') return words.toUpperCase()
  if (casing !== 'title') return words
  return words.replace(/(?<=^|\s)[a-z]\S*/g, (word, at: number) =>
    at > 0 && MINOR_WORD.test(word) ? word : word[0]!.toUpperCase() + word.slice(1),
  )
}
