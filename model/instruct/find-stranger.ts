import type { Instruction } from './encode-instruction'
import type { Clause, EditPlan, Reference } from './plan'
import { symbolToken } from './symbols'

/**
 * A word after "the" that neither the model nor the design knows, and that the plan leaves unused: "zeppelin" in
 * "delete the zeppelin label". The model passes over unknown words, so it would edit some other label.
 */
export function findStranger({ words, positions }: Instruction, { target, traits }: EditPlan): string | undefined {
  const clausesOf = ({ qualifier }: Reference): Clause[] => (qualifier ? withInner(qualifier) : [])
  const withInner = (clause: Clause): Clause[] => [clause, ...(clause.references ?? []).flatMap(clausesOf)]
  const spans = [...clausesOf(target), ...Object.values(traits).flatMap(withInner)].flatMap(({ span }) => span ?? [])
  const matches = (['wholeText', 'partOfText', 'inCaption'] as const).map((mark) => symbolToken(mark))
  return words.find((_, at) => {
    const [token, , mark] = positions[at]!
    const isUsed = spans.some(({ start, end }) => at >= start && at < end)
    return token === symbolToken('unknown') && words[at - 1]?.key === 'the' && !isUsed && !matches.includes(mark!)
  })?.key
}
