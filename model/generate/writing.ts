// A grammar is a generator: it yields what may come next, and is resumed with the model's choice.
import type { Position, Token } from '../tokenizer/vocabulary'

export interface Choice {
  type: 'choice'
  /** One for each option. Several options may share a token, as exact values do within a bin. */
  tokens: ArrayLike<Token>
  /** The layer and part that the chosen token is fed back with. */
  tags?: Token[]
  /** `best` takes the likeliest in every alternative: for reading an instruction, where variety would be disobedience. */
  pick?: 'best' | 'sample'
}

export type Step = Choice | { type: 'forced'; positions: Position[] }

/** Resumed with the index of the chosen option. */
export type Writing<Result> = Generator<Step, Result, number>

export function* force(positions: Position[]): Writing<void> {
  yield { type: 'forced', positions }
}

export function* choose<Value>(
  options: readonly { token: Token; value: Value }[],
  how: Omit<Choice, 'type' | 'tokens'> = {},
): Writing<Value> {
  return options[yield { type: 'choice', tokens: options.map((option) => option.token), ...how }]!.value
}
