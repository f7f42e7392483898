import type { Opening } from '../gaps/opening'
import type { Element, TextElement } from '../markup/design'
import { matchOfWords } from './aim'
import type { Draft } from './draft'
import { forceWords, writeWords } from './write-words'
import { DeadEnd, type Choice, type Writing } from './writing'

const GOOD_MATCH = 0.5
/** A pretrained model's words take far longer to write. */
const TRIES = { words: 5, subwords: 2 }
/** While none is acceptable at all, as in a numbered list, where the likeliest are numbers that it has. */
const MOST_TRIES = 10

/** Writes words until some are of a good length for the gap, or else takes the best that were written. */
export function* writeWordsToFit(
  { scene, element, tags }: Draft<TextElement>,
  opening: Opening,
  accepts: (words: string) => boolean,
): Writing<string> {
  const tries = scene.words.subwords ? TRIES.subwords : TRIES.words
  let best: { words: string; match: number } | undefined
  const refused: number[] = []
  yield { type: 'mark' }
  for (let tried = 0; tried < (best ? tries : MOST_TRIES); tried++) {
    const written = yield* beginningOtherwise(writeWords(scene, tags), refused)
    const words = inCaseOf(opening.like, written.words)
    if (accepts(words)) {
      const match = matchOfWords({ ...element, lines: [words] }, opening)
      if (match >= GOOD_MATCH) return words
      // Of words that are all too long, the shortest shrink least.
      if (!best || (match - best.match || best.words.length - words.length) > 0) best = { words, match }
    } else refused.push(written.first)
    yield { type: 'rewind' }
  }
  if (!best) throw new DeadEnd('No words suit the gap.')
  yield* forceWords(scene, best.words, tags)
  return best.words
}

/** Writes words whose first choice is none of the `refused` options, and says which it was. */
function* beginningOtherwise(writing: Writing<string>, refused: number[]): Writing<{ words: string; first: number }> {
  let step = writing.next()
  while (!step.done && step.value.type !== 'choice') step = writing.next(yield step.value)
  const choice = step.value as Choice
  const first = yield { ...choice, banned: [...(choice.banned ?? []), ...refused] }
  step = writing.next(first)
  while (!step.done) step = writing.next(yield step.value)
  return { words: step.value, first }
}

/** Words in capitals if those of the gap's like are, and beginning with one if they do. */
function inCaseOf(like: Element | undefined, words: string): string {
  const theirs = like?.kind === 'text' ? like.lines.join(' ') : ''
  if (/\p{Lu}{3}/u.test(theirs) && !/\p{Ll}/u.test(theirs)) return words.toUpperCase()
  return /^\p{Lu}/u.test(theirs)
    ? words.replace(/^\p{Ll}+(?= |$)/u, (word) => word[0]!.toUpperCase() + word.slice(1))
    : words
}
