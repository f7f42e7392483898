import type { Random } from '../../random'
import type { Words } from '../../tokenizer/words'
import { allPhrasingWords } from './all-phrasing-words'
import { expandTemplate } from './expand-template'

const KEY_ROWS = 'qwertyuiopasdfghjklzxcvbnm'
const SMALL_WORD = /^(the|a|an|some)$/

/** Makes a tidy instruction look typed: politeness, stray and missing words, slips, case and punctuation. */
export function roughen(text: string, { spellings }: Words, random: Random): string {
  if (random.chance(0.22)) text = `${expandTemplate('$opening', random)} ${text}`
  if (random.chance(0.15)) text = `${text} ${expandTemplate('$closing', random)}`
  const isTerse = random.chance(0.15)
  const slipRate = random.chance(0.15) ? 0.2 : 0
  const strayRate = random.chance(0.15) ? 0.15 : 0

  // Marked words are left whole.
  const words = (text.match(/(?:[\ue001-\ue0ff][^\ue000]*\ue000|\S)+/g) ?? []).flatMap((word, index, all) => {
    if (isTerse && SMALL_WORD.test(word)) return []
    if (!/^[a-z']+$/.test(word)) return [word]
    const typed = word.length > 2 && random.chance(slipRate) ? misspell(word, random) : word
    const followsMarked = all[index - 1]?.endsWith('\ue000')
    if (followsMarked || !random.chance(strayRate)) return [typed]
    return [random.chance(0.5) ? nonsense(random) : rareWord(spellings, random), typed]
  })
  text = words
    .join(' ')
    .replace(/ ([,:;.])(?= |$)/g, '$1')
    .replace(/\ba (?=[\ue001-\ue0ff]?[aeio])/g, 'an ')
  if (random.chance(0.02)) text = text.toUpperCase()
  else if (random.chance(0.4)) text = text.charAt(0).toUpperCase() + text.slice(1)
  return text + (random.chance(0.25) ? random.pick(['.', '.', '!', '?']) : '')
}

export function misspell(word: string, random: Random): string {
  const at = random.integer(1, word.length - 1)
  const [before, letter, after] = [word.slice(0, at), word[at]!, word.slice(at + 1)]
  const neighbour = KEY_ROWS[KEY_ROWS.indexOf(letter) + random.pick([-1, 1])] ?? 'e'
  return random.pick([
    before + after,
    before + letter + letter + after,
    before.slice(0, -1) + letter + before.slice(-1) + after,
    before + (/[aeiou]/.test(letter) ? random.pick([...'aeiou']) : neighbour) + after,
  ])
}

/** A word that the model has never seen. */
export const nonsense = (random: Random) =>
  Array.from({ length: 3 }, () => random.pick([...'bdfgkmnpvz']) + random.pick([...'aeiou'])).join('')

/** A word of the vocabulary, which mostly has nothing to do with instructions. */
export function rareWord(spellings: readonly string[], random: Random): string {
  const word = random.pick(spellings).trim().toLowerCase()
  return /^[a-z]{5,}$/.test(word) && !phrasingWords().has(word) ? word : nonsense(random)
}

let known: Set<string> | undefined
const phrasingWords = () => (known ??= new Set(allPhrasingWords()))
