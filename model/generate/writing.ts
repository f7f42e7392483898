// A grammar is a generator: it yields what may come next, and is resumed with the model's choice.
import type { Candidate, Question } from '../spatial/candidates'
import type { Position, Token } from '../tokenizer/vocabulary'

export interface Choice {
  type: 'choice'
  /** One for each option. Several options may share a token, as exact values do within a bin. */
  tokens: ArrayLike<Token>
  /** The layer and part that the chosen token is fed back with. */
  tags?: Token[]
  /** `best` takes the likeliest in every alternative: for reading an instruction, where variety would be disobedience. */
  pick?: 'best' | 'sample'
  /** Options that are ruled out this time, so that a long list of tokens can be used again. */
  banned?: readonly number[]
  /** Options that each begin many answers, and so beat any one word. They lead only if likelier than not. */
  vague?: readonly number[]
  /** The first options are these candidates, which the spatial scorer judges too. */
  judged?: { question: Question; candidates: Candidate[]; scorerOnly?: boolean }
  /** What sort of thing is chosen, where that changes how freely it is sampled. */
  about?: 'kind' | 'word' | 'casing' | 'pixel'
}

export type Step =
  | Choice
  | { type: 'forced'; positions: Position[] }
  /** `rewind` forgets all that was written since the last `mark`. */
  | { type: 'mark' | 'rewind' }

/** Resumed with the index of the chosen option. */
export type Writing<Result> = Generator<Step, Result, number>

/** Ends one alternative: what it has written so far leaves no way to meet its brief. */
export class DeadEnd extends Error {}

export function* force(positions: Position[]): Writing<void> {
  yield { type: 'forced', positions }
}

export function* choose<Value>(
  options: readonly { token: Token; value: Value }[],
  how: Omit<Choice, 'type' | 'tokens'> = {},
): Writing<Value> {
  if (!options.length) throw new DeadEnd('Nothing is allowed here.')
  return options[yield { type: 'choice', tokens: options.map((option) => option.token), ...how }]!.value
}

/** Writes again, up to `tries` times in all, until the result is acceptable. Returns the last one either way. */
export function* attempt<Result>(
  write: () => Writing<Result>,
  accepts: (result: Result) => boolean,
  tries: number,
): Writing<Result> {
  yield { type: 'mark' }
  for (let tried = 1; ; tried++) {
    const result = yield* write()
    if (tried === tries || accepts(result)) return result
    yield { type: 'rewind' }
  }
}
