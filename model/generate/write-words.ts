import type { Element } from '../markup/design'
import { remember } from '../remember'
import { tagged } from '../tokenizer/encode-document'
import { textOf, wordPositions } from '../tokenizer/encode-field'
import type { Scene } from '../tokenizer/scene'
import type { Subwords } from '../tokenizer/subwords'
import { RANGES, symbol, type Token } from '../tokenizer/vocabulary'
import { CASINGS, joinAtoms, splitAtoms } from '../tokenizer/words'
import { choose, DeadEnd, force, type Writing } from './writing'

const MOST_ATOMS = 40
const MOST_FORCED = 24
const CASING_OPTIONS = CASINGS.map((_, index) => index)

interface WordOptions {
  /** The casings, which end a text, and then the atoms. */
  tokens: Int32Array
  atoms: string[]
  /** The options that cannot begin a text. */
  notFirst: number[]
  /** The options that begin a number, a price or a handle. */
  signs: number[]
}

export const wordsOf = (element: Element) =>
  element.kind === 'text' ? textOf(element) : element.kind === 'image' ? (element.caption ?? '') : ''

/** Every word that the model knows, and the design's own names, which it knows only by their hash. */
const wordOptions = remember((scene: Scene): WordOptions => {
  const { words, layers } = scene
  const visible = layers.filter((layer) => layer.kind === 'text' && !scene.hiddenOf(layer.id).includes('text'))
  const names = visible
    .flatMap((layer) => splitAtoms(wordsOf(layer).slice(0, 200)))
    .filter((atom) => /^ \p{L}/u.test(atom) && words.tokenOf(atom) < RANGES.word.start)
    .map((atom) => (atom === atom.toUpperCase() ? atom.toLowerCase() : atom))
  const own = [...new Map(names.map((atom) => [words.tokenOf(atom), atom]))]
  const atoms = [...CASINGS.map(() => ''), ...words.spellings, ...own.map(([, atom]) => atom)]
  const known = words.spellings.map((_, index) => RANGES.word.start + index)
  return {
    tokens: Int32Array.from([...CASINGS.map(symbol), ...known, ...own.map(([token]) => token)]),
    atoms,
    notFirst: atoms.flatMap((atom, index) => (/^ [\p{L}\d$€£#@“(+]/u.test(atom) ? [] : [index])),
    signs: atoms.flatMap((atom, index) => (/^ [\d$€£@(+]/.test(atom) ? [index] : [])),
  }
})

const ownAtoms = remember(({ layers, hiddenOf }: Scene) => {
  const visible = layers.filter(({ id }) => !hiddenOf(id).includes('text'))
  return new Set(visible.flatMap((layer) => splitAtoms(wordsOf(layer).toLowerCase())))
})

/** Whether a text has a word, such as a name, that only some real training design had. */
export const borrowsWords = (scene: Scene, text: string) =>
  !scene.words.subwords &&
  splitAtoms(text.toLowerCase()).some((atom) => scene.words.readOnly.has(atom) && !ownAtoms(scene).has(atom))

/** The model's own words. */
export const writeWords = (scene: Scene, tags: Token[]): Writing<string> =>
  scene.words.subwords ? writeSubwords(scene, scene.words.subwords, tags) : writeWholeWords(scene, tags)

/** A text may not loop: no pair of words comes twice, and no word twice running. */
const repeatsOf = (written: number[]) => [
  written.at(-1)!,
  ...written.filter((_, index) => written[index - 1] === written.at(-1)),
]

function* writeSubwords(scene: Scene, { tokens, end, signs, decode }: Subwords, tags: Token[]): Writing<string> {
  const written: number[] = []
  const read = (pieces: number[]) => decode(pieces.map((index) => tokens[index]!))
  for (let banned = [end - tokens[0]!]; written.length < MOST_ATOMS;) {
    const vague = written.length ? undefined : signs.map((sign) => sign - tokens[0]!)
    const chosen: number = yield { type: 'choice', about: 'word', tokens, tags, banned, vague }
    if (tokens[chosen] !== end) {
      written.push(chosen)
      banned = /\p{L}{2}/u.test(read([chosen])) ? repeatsOf(written) : []
      continue
    }
    const text = read(written)
    if (/[\p{C}\uFFFD]/u.test(text)) throw new DeadEnd('The pieces make no text.')
    // `small` goes on from here, so it reads the words whole, and picks the casing that suits the design.
    const atoms = splitAtoms(text)
    yield* force(tagged(scene.words.encode(text).slice(0, MOST_FORCED), tags))
    if (!atoms.length) throw new DeadEnd('The text is empty.')
    const casings = CASINGS.map((value) => ({ value, token: symbol(value) }))
    return joinAtoms(atoms, yield* choose(casings, { tags, about: 'casing' }))
  }
  throw new DeadEnd('The text did not end.')
}

function* writeWholeWords(scene: Scene, tags: Token[]): Writing<string> {
  const { tokens, atoms, notFirst, signs } = wordOptions(scene)
  const written: number[] = []
  while (written.length < MOST_ATOMS) {
    const last = written.at(-1)
    const banned = last === undefined ? notFirst : /^ \p{L}/u.test(atoms[last]!) ? repeatsOf(written) : []
    const vague = last === undefined ? signs : undefined
    const chosen: number = yield { type: 'choice', about: 'word', tokens, tags, banned, vague }
    if (CASING_OPTIONS.includes(chosen))
      return joinAtoms(
        written.map((index) => atoms[index]!),
        CASINGS[chosen]!,
      )
    written.push(chosen)
  }
  throw new DeadEnd('The text did not end.')
}

/** Words that are already settled. The model reads enough of them to size and place the rest. */
export const forceWords = (scene: Scene, text: string, tags: Token[]) =>
  force(wordPositions(scene, text, tags, MOST_FORCED))
