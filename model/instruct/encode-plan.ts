import type { Scene } from '../tokenizer/scene'
import type { Position, Token } from '../tokenizer/vocabulary'
import type { Instruction } from './encode-instruction'
import { meansAll, type Clause, type Plan, type Reference } from './plan'
import { SLOT_NAMES, symbolToken, TAKES_WORDS } from './symbols'

/** The tokens that make `writePlan` return this plan. */
export function encodePlan(scene: Scene, { words }: Instruction, plan: Plan): Position[] {
  const tokens = [symbolToken(plan.verb)]
  if (plan.verb === 'add' || plan.verb === 'edit') {
    tokens.push(...(plan.verb === 'add' ? [symbolToken(plan.noun)] : ofReference(plan.target)))
    tokens.push(...SLOT_NAMES.flatMap((slot) => ofClause(plan.traits[slot])))
    // Nothing can follow the last slot, so it needs no end.
    if (!plan.traits.words) tokens.push(symbolToken('end'))
  }
  return tokens.map((token) => [token])

  function ofClause(clause: Clause | undefined): Token[] {
    if (!clause) return []
    const { symbol, span, references = [] } = clause
    if (!span) return [symbolToken(symbol), ...references.flatMap(ofReference)]
    const { literal } = words[span.start]!
    const isLiteral = span.end === span.start + 1 && literal && [TAKES_WORDS[symbol], 'quote'].includes(literal.kind)
    return [
      symbolToken(symbol),
      ...(isLiteral ? [literal.token] : [symbolToken(`word${span.start}`), symbolToken(`word${span.end}`)]),
    ]
  }

  function ofReference(reference: Reference): Token[] {
    const chosen = meansAll(reference) ? [] : reference.layers.filter((layer) => scene.layers.includes(layer))
    return [...ofClause(reference.qualifier), symbolToken(reference.noun), ...chosen.map(({ id }) => scene.labelOf(id))]
  }
}
