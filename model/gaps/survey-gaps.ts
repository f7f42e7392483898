import { argmax } from '../generate/sample'
import { boundsOf } from '../markup/bounds-of'
import { intersectionOverUnion, shareInside } from '../markup/box'
import { writtenBy } from '../markup/changed-elements'
import type { Box, Change } from '../markup/design'
import type { ElementChoice } from '../request'
import type { Guess, Guesses, GuessKind } from './gap-finder'
import { openingFor, type Opening } from './opening'

/** What a request says of the missing element. */
export interface Sought {
  element?: ElementChoice
  region?: Box
}

export interface Survey {
  /** The gaps in the order in which to try them. There is no last one: the likeliest come again. */
  openingAt(index: number): Opening
  /** The chance that what is missing is of the kind that these changes add, and about where they put it. */
  chanceOf(changes: readonly Change[]): number
}

const MOST_GUESSES = 300
/** What is left of a gap's worth once an alternative fills it, since that one may not please. */
const WORTH_AGAIN = 0.12
/** A picture that the model makes up is kept less often than its other elements, so it must be likelier to go first. */
const NEW_PICTURE_LEADS = 0.35
const NO_CHANCE = 1e-4

/** How well an element in one box does for a gap in another: a half at an IoU of 0.3, and 1 for the same box. */
function serves(a: Box, b: Box): number {
  const overlap = intersectionOverUnion(a, b)
  return overlap < 0.3 ? Math.max(0, overlap - 0.2) * 5 : 0.5 + (overlap - 0.3) / 1.4
}

export function surveyGaps({ layout, guesses: all }: Guesses, { element, region }: Sought): Survey {
  const guesses = likeliest(all, element, region)
  const served = guesses.map((own) => {
    const others: { index: number; share: number }[] = []
    guesses.forEach(({ kind, hint }, index) => {
      const share = kind === own.kind ? serves(own.hint.box, hint.box) : 0
      if (share) others.push({ index, share })
    })
    return others
  })
  const left = guesses.map(({ chance }) => chance)
  const openings: Opening[] = []

  /** The box that does most for the gaps that no earlier one has filled. */
  function chooseNext(): Opening {
    const gains = served.map((others, at) => {
      const { kind, hint } = guesses[at]!
      const gain = others.reduce((sum, { index, share }) => sum + left[index]! * share, left[at]!)
      return !openings.length && kind === 'image' && !hint.isCopy ? gain * NEW_PICTURE_LEADS : gain
    })
    const best = argmax(gains)
    const isRepeat = left[best]! < guesses[best]!.chance * 2 * WORTH_AGAIN
    for (const { index, share } of served[best]!) left[index]! *= 1 - (1 - WORTH_AGAIN) * Math.min(1, share * 1.8)
    return openingFor(guesses[best]!, layout, region ?? layout.canvas, isRepeat)
  }

  return {
    openingAt(index) {
      while (openings.length <= index) openings.push(chooseNext())
      return openings[index]!
    },
    chanceOf(changes) {
      const [first, label] = writtenBy(changes)
      const kind: GuessKind = label
        ? 'button'
        : first!.kind === 'text' || first!.kind === 'image'
          ? first!.kind
          : 'shape'
      const box = boundsOf(first!)
      return guesses.reduce(
        (sum, guess) => sum + (guess.kind === kind ? guess.chance * serves(box, guess.hint.box) : 0),
        NO_CHANCE,
      )
    },
  }
}

function likeliest(guesses: readonly Guess[], element?: ElementChoice, region?: Box): Guess[] {
  // A designer draws a region of about the size that is wanted.
  const suited = guesses
    .filter(({ kind }) => !element || kind === element)
    .map((guess) => (region ? { ...guess, chance: guess.chance * shareInside(region, guess.hint.box) } : guess))
  const total = suited.reduce((sum, { chance }) => sum + chance, Number.MIN_VALUE)
  return suited
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_GUESSES)
    .map((guess) => ({ ...guess, chance: guess.chance / total }))
}
