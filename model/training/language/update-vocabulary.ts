import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { wordsOf } from '../../generate/write-words'
import { createRandom } from '../../random'
import { RANGES } from '../../tokenizer/vocabulary'
import { createWords, readWords, splitAtoms, type Words } from '../../tokenizer/words'
import type { Corpus } from '../corpus'
import { allCopy } from '../data/copy/write-copy'
import type { Sample } from '../data/sample'
import { allPhrasingWords } from '../instruct/all-phrasing-words'
import { chooseSpellings } from './choose-spellings'

/** Left free at first, for words that later data brings. */
const SPARE_WORDS = 128

const textsOf = (samples: Sample[]) =>
  samples.flatMap(({ design, contextOnly }) =>
    design.elements.filter(({ id, kind }) => kind === 'image' || !contextOnly.includes(id)).map(wordsOf),
  )

/** Writes a package's `vocabulary.json`. Words keep their tokens for the life of a model: new ones take free places. */
export function updateVocabulary(folder: string, corpus: Corpus, startFrom?: string): Words {
  const file = join(folder, 'vocabulary.json')
  const earlier = existsSync(file) ? file : startFrom && join(startFrom, 'vocabulary.json')
  const random = createRandom(0)
  const generated = [...allCopy(), ...textsOf(Array.from({ length: 1500 }, () => corpus.draw(random, 0)))]
  const teams = textsOf(corpus.real.filter(({ source }) => source === 'folder'))
  const spellings = earlier
    ? chooseSpellings([...readWords(readFileSync(earlier, 'utf8')).spellings], allPhrasingWords(), teams)
    : chooseSpellings([], allPhrasingWords(), [...generated, ...textsOf(corpus.real)], RANGES.word.size - SPARE_WORDS)

  // Other people's designs are full of names and slips, which a small model learns by heart.
  const writable = new Set([...generated, ...teams].flatMap((text) => splitAtoms(text.toLowerCase())))
  const readOnly = spellings
    .map((atom) => atom.toLowerCase())
    .filter((atom) => /\p{L}/u.test(atom) && !writable.has(atom))
  writeFileSync(file, JSON.stringify({ spellings, readOnly }) + '\n')
  return createWords(spellings, readOnly)
}
