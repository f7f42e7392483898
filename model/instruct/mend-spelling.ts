import type { Words } from '../tokenizer/words'
import { COLOR_NAMES, SHADE_WORDS } from './color-names'

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']
const COLORS = new Set([...COLOR_NAMES, ...SHADE_WORDS])

/** The word itself if it is known, else a known word that is one slip of the fingers away, if there is one. */
export function mendSpelling(word: string, { lexicon }: Words): string | undefined {
  const isKnown = (guess: string) => lexicon.has(guess) || COLORS.has(guess)
  if (isKnown(word)) return word
  if (!/^[a-z]{3,16}$/.test(word)) return undefined
  for (const guess of slipsOf(word)) if (isKnown(guess)) return guess
  return undefined
}

/** The likeliest kinds of slip come first. Short words are too near each other for the others. */
function* slipsOf(word: string): Generator<string> {
  const splice = (at: number, count: number, letters: string) => word.slice(0, at) + letters + word.slice(at + count)
  const { length } = word
  for (let at = 0; at < length - 1; at++) yield splice(at, 2, word[at + 1]! + word[at]!)
  for (let at = 1; at < length; at++) yield word[at] === word[at - 1] ? splice(at, 1, '') : splice(at, 0, word[at]!)
  if (length < 4) return
  for (let at = 1; at <= length; at++) for (const letter of LETTERS) yield splice(at, 0, letter)
  if (length < 5) return
  for (let at = length - 1; at > 0; at--) yield splice(at, 1, '')
  for (let at = 1; at < length; at++) for (const letter of LETTERS) yield splice(at, 1, letter)
}
