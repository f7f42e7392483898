import * as v from 'valibot'
import type { Subwords } from './subwords'
import { RANGES, type Token } from './vocabulary'

export const CASINGS = ['lower', 'sentence', 'title', 'upper'] as const
export type Casing = (typeof CASINGS)[number]

/** With `subwords`, new text is written by a pretrained model in its own pieces. */
export type Words = ReturnType<typeof createWords> & { subwords?: Subwords }

const Vocabulary = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ spellings: v.array(v.string()), readOnly: v.array(v.string()) }),
)

/** Reads a model package's `vocabulary.json`. */
export function readWords(json: string): Words {
  const { spellings, readOnly } = v.parse(Vocabulary, json)
  return createWords(spellings, readOnly)
}

const ATOM = / ?(?:[\p{L}\p{M}]+(?:'[\p{L}]+)?|\d\d?|\S)/gu

/** Cuts text into words, digit pairs and marks, each with the space before it, if any. The first always has one. */
export function splitAtoms(text: string): string[] {
  return (' ' + text.trim().replace(/\s+/g, ' ').replaceAll('’', "'")).match(ATOM) ?? []
}

/**
 * One token a word, whatever its case, so the model cannot misspell. A word outside `spellings` takes one of a few
 * shared tokens by its hash, which is enough for the model to repeat a name that the design already holds.
 */
export function createWords(spellings: readonly string[], readOnly: readonly string[] = []) {
  const tokens = new Map(spellings.map((atom, index) => [atom.toLowerCase(), RANGES.word.start + index]))
  const tokenOf = (atom: string): Token => {
    const key = atom.toLowerCase()
    return tokens.get(key) ?? RANGES.unknownWord.start + (hash(key.trim()) % RANGES.unknownWord.size)
  }
  return {
    /** Each known atom as it is written inside a sentence, in token order. */
    spellings,
    /** The known words, in lower case. */
    lexicon: new Set([...tokens.keys()].filter((atom) => /^ \p{L}/u.test(atom)).map((atom) => atom.slice(1))),
    /** Known atoms, in lower case, that the model may write only where the design has them, such as people's names. */
    readOnly: new Set(readOnly),
    tokenOf,
    encode: (text: string): Token[] => splitAtoms(text).map(tokenOf),
  }
}

function hash(text: string): number {
  let value = 0
  for (let index = 0; index < text.length; index++) value = (value * 31 + text.charCodeAt(index)) % 65521
  return value
}

export function casingOf(text: string): Casing {
  if (text === text.toLowerCase()) return /^\P{L}/u.test(text) ? 'sentence' : 'lower'
  if (text === text.toUpperCase()) return 'upper'
  const later = text.match(/(?<=\s)\p{L}{3,}/gu) ?? []
  const capitalised = later.filter((word) => /^\p{Lu}/u.test(word))
  return capitalised.length > later.length * 0.6 ? 'title' : 'sentence'
}

/** Capitals break into many pieces that a pretrained model hardly knows. */
export const calmed = (text: string) => (casingOf(text) === 'upper' ? text.toLowerCase() : text)

export function joinAtoms(atoms: readonly string[], casing: Casing): string {
  const text = atoms.join('').trim().replaceAll("'", '’')
  const capitalise = (starts: RegExp) => text.replace(starts, (letter) => letter.toUpperCase())
  if (casing === 'upper') return text.toUpperCase()
  if (casing === 'lower') return text.toLowerCase()
  if (casing === 'sentence') return capitalise(/(?<=^“?|[.!?] )\p{Ll}/gu)
  return capitalise(/(?<=^“?)\p{Ll}|(?<= )(?!(?:a|an|and|at|for|in|of|on|or|the|to) )\p{Ll}/gu)
}
