import type { Writing } from '../../../model/generate/writing'
import type { Token } from '../../../model/tokenizer/vocabulary'

/** Stands in for the model: takes the scripted tokens, then the first option that is allowed, or a short text. */
export function play<Result>(writing: Writing<Result>, script: readonly Token[]): Result {
  const left = [...script]
  let step = writing.next(0)
  while (!step.done) {
    let chosen = 0
    if (step.value.type === 'choice') {
      const { tokens, banned = [] } = step.value
      const options = Array.from(tokens)
      chosen = left.length ? options.indexOf(left.shift()!) : options.findIndex((_, index) => !banned.includes(index))
      if (chosen < 0) throw new Error(`The grammar does not allow token ${script.length - left.length} of the script.`)
    }
    step = writing.next(chosen)
  }
  if (left.length) throw new Error('The grammar ended before the script did.')
  return step.value
}
