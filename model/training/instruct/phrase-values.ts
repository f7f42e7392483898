// Words, colours, numbers and fonts for an instruction to name.
import { COLOR_NAMES, SHADE_WORDS } from '../../instruct/color-names'
import type { Span } from '../../instruct/plan'
import type { Trait } from '../../instruct/symbols'
import type { Random } from '../../random'
import { createCopywriter } from '../data/copy/write-copy'
import type { TextRole } from '../data/sample'
import type { Draft, Phrase } from './draft'
import { SUBJECT_LOOKS, SUBJECT_SETTINGS, SUBJECTS } from './phrasings/nouns'
import { COMMON_COLORS, FOREIGN_FONTS } from './phrasings/values'
import { misspell, nonsense, rareWord } from './roughen'

const QUOTES = ['""', '""', '""', '""', "''", '“”', '‘’', '«»', '„“', '「」']
const SHORT_ROLES: TextRole[] = [
  'headline',
  'headline',
  'headline',
  'subhead',
  'eyebrow',
  'action',
  'action',
  'label',
  'item',
  'date',
  'time',
  'price',
  'offer',
  'brand',
  'website',
  'phone',
]

export function quote({ random, mark }: Draft, words: string): Phrase<Span> {
  const marks = /['"‘’“”]/.test(words) ? '«»' : random.pick(QUOTES)
  return mark(marks[0] + words + marks[1])
}

/** Quoted, or typed bare in any case. */
export function phraseWords(draft: Draft, words: string, quoteRate: number): Phrase<Span> {
  const { random, mark } = draft
  if (random.chance(quoteRate) || words.split(' ').length > 8 || /["“”«»‘]/.test(words)) return quote(draft, words)
  const bare = words.replace(/[.:,]+$/, '')
  return mark(random.chance(0.35) ? bare.toLowerCase() : bare)
}

export function inventWords({ random, scene }: Draft, role?: TextRole): string {
  // A figure at the start is easily taken for a size, so it is shown often.
  if (!role && random.chance(0.08))
    return `${random.integer(1, 50)}${random.pick(['', '', '%'])} ${someCopy(random, 'label')}`
  if (!random.chance(0.15)) return someCopy(random, role ?? random.pick(SHORT_ROLES))
  const words = Array.from({ length: random.integer(1, 3) }, () => rareWord(scene.words.spellings, random)).join(' ')
  return words.charAt(0).toUpperCase() + words.slice(1)
}

const someCopy = (random: Random, role: TextRole) => createCopywriter(random).line(role, { maxLength: 40 })

export function inventSubject({ random, say, scene }: Draft): string {
  const subject = random.chance(0.3) ? rareWord(scene.words.spellings, random) : say(SUBJECTS)
  const look = random.chance(0.28) ? say(random.chance(0.5) ? COMMON_COLORS : SUBJECT_LOOKS) : ''
  return `${look} ${subject} ${random.chance(0.12) ? say(SUBJECT_SETTINGS) : ''}`.trim()
}

export function inventColor({ random, say }: Draft): string {
  if (random.chance(0.12)) return '#' + random.integer(0, 0xffffff).toString(16).padStart(6, '0')
  const name = random.chance(0.1) ? random.pick(COLOR_NAMES) : say(COMMON_COLORS)
  if (random.chance(0.03) && /^[a-z]{5,9}$/.test(name)) return misspell(name, random)
  return random.chance(0.12) ? `${random.pick(SHADE_WORDS)} ${name}` : name
}

export function inventFont({ random, say, scene }: Draft, available: boolean): string {
  const font = available ? random.pick(scene.fonts) : random.chance(0.5) ? say(FOREIGN_FONTS) : nonsense(random)
  return random.chance(0.4) ? font.toLowerCase() : font
}

export function inventNumber({ random, say }: Draft, trait: Trait): string {
  const value = random.integer(2, 24) * 4
  if (trait === 'opacity') return value + random.pick(['%', '%', ' percent', ''])
  if (trait === 'rotated') return value + random.pick(['°', ' degrees', ' degrees', 'deg', ''])
  return value + (random.chance(0.2) ? '%' : say('px|px|pt| px| pixels| points|'))
}
