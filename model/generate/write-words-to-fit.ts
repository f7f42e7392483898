import type { Opening } from '../gaps/opening'
import type { Element, TextElement } from '../markup/design'
import { matchOfWords } from './aim'
import type { Draft } from './draft'
import { forceWords, writeWords } from './write-words'
import { DeadEnd, type Writing } from './writing'

const GOOD_MATCH = 0.5
/** A pretrained model's words take far longer to write. */
const TRIES = { words: 5, subwords: 2 }

/** Writes words until some are of a good length for the gap, or else takes the best that were written. */
export function* writeWordsToFit(
  { scene, element, tags }: Draft<TextElement>,
  opening: Opening,
  accepts: (words: string) => boolean,
): Writing<string> {
  const tries = scene.words.subwords ? TRIES.subwords : TRIES.words
  let best: { words: string; match: number } | undefined
  yield { type: 'mark' }
  for (let tried = 0; tried < (best ? tries : TRIES.words); tried++) {
    const words = inCaseOf(opening.like, yield* writeWords(scene, tags))
    if (accepts(words)) {
      const match = matchOfWords({ ...element, lines: [words] }, opening)
      if (match >= GOOD_MATCH) return words
      // Of words that are all too long, the shortest shrink least.
      if (!best || (match - best.match || best.words.length - words.length) > 0) best = { words, match }
    }
    yield { type: 'rewind' }
  }
  if (!best) throw new DeadEnd('No words suit the gap.')
  yield* forceWords(scene, best.words, tags)
  return best.words
}

/** Words in capitals if those of the gap's like are, and beginning with one if they do. */
function inCaseOf(like: Element | undefined, words: string): string {
  const theirs = like?.kind === 'text' ? like.lines.join(' ') : ''
  if (/\p{Lu}{3}/u.test(theirs) && !/\p{Ll}/u.test(theirs)) return words.toUpperCase()
  return /^\p{Lu}/u.test(theirs)
    ? words.replace(/^\p{Ll}+(?= |$)/u, (word) => word[0]!.toUpperCase() + word.slice(1))
    : words
}
