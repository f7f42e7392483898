import { RANGES } from '../../tokenizer/vocabulary'
import { splitAtoms } from '../../tokenizer/words'

/**
 * Adds the commonest new atoms of `texts` to `known`, up to `size`, after all of `required`. Each is spelt as it most
 * often is in the middle of a sentence, so that "Monday" and "AI" keep their capitals.
 */
export function chooseSpellings(
  known: string[],
  required: string[],
  texts: string[],
  size = RANGES.word.size,
): string[] {
  const counts = new Map<string, { count: number; spellings: Map<string, number> }>()
  const entry = (atom: string) => {
    const key = atom.toLowerCase()
    if (!counts.has(key)) counts.set(key, { count: 0, spellings: new Map([[key, 1.5]]) })
    return counts.get(key)!
  }
  for (const atom of required.flatMap(splitAtoms)) entry(atom).count += 2 + texts.length
  for (const text of texts) {
    const isSentence = / \p{Ll}{4}/u.test(text)
    splitAtoms(text).forEach((atom, index, atoms) => {
      const found = entry(atom)
      found.count++
      const isAcronym = /\p{Lu}{2}/u.test(atom) && text !== text.toUpperCase() && atom.length < 6
      if (isAcronym || (isSentence && index > 0 && !/[.!?:“•|–-]/.test(atoms[index - 1]!))) {
        found.spellings.set(atom, (found.spellings.get(atom) ?? 0) + 1)
      }
    })
  }
  for (const atom of known) counts.delete(atom.toLowerCase())
  const commonest = [...counts.values()].filter(({ count }) => count > 1).sort((a, b) => b.count - a.count)
  const spelt = commonest.map(({ spellings }) => [...spellings].sort((a, b) => b[1] - a[1])[0]![0])
  return [...known, ...spelt].slice(0, Math.max(size, known.length))
}
