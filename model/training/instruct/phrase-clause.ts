import type { Clause, Traits } from '../../instruct/plan'
import { isOneOf, SLOT_NAMES, SLOTS, TAKES_LAYERS, TAKES_WORDS, type Trait } from '../../instruct/symbols'
import type { Draft } from './draft'
import { anyFamily, inventLayer, inventSelection } from './phrase-layer'
import { inventColor, inventFont, inventNumber, quote } from './phrase-values'

/** A clause, with the text that stands for its value (`%`) and its layers (`^`) in a template. */
export interface FilledClause {
  clause: Clause<Trait>
  fillers: Record<string, string | string[]>
}

/** Invents whatever a symbol takes, unless `value` gives it. */
export function fillClause(draft: Draft, symbol: Trait, value?: string): FilledClause {
  const { random, selected } = draft
  const kind = TAKES_WORDS[symbol]
  if (kind) {
    value ??=
      kind === 'color' ? inventColor(draft) : kind === 'font' ? inventFont(draft, true) : inventNumber(draft, symbol)
    const { text, meaning } = random.chance(kind === 'font' ? 0.08 : kind === 'color' ? 0.01 : 0)
      ? quote(draft, value)
      : draft.mark(value)
    return { clause: { symbol, span: meaning }, fillers: { '%': text } }
  }
  const layers = Array.from({ length: TAKES_LAYERS[symbol] ?? 0 }, () => {
    const family = symbol === 'fontOf' ? 'text' : anyFamily(draft)
    return !selected.length && random.chance(0.06)
      ? inventSelection(draft, family)
      : inventLayer(draft, family, { nested: true })
  })
  if (!layers.length) return { clause: { symbol }, fillers: {} }
  return {
    clause: { symbol, references: layers.map(({ meaning }) => meaning) },
    fillers: { '^': layers.map(({ text }) => text) },
  }
}

export const slotOf = (symbol: Trait) => SLOT_NAMES.find((slot) => isOneOf(SLOTS[slot], symbol))!

export const toTraits = (clauses: readonly Clause<Trait>[]): Traits =>
  Object.fromEntries(clauses.map((clause) => [slotOf(clause.symbol), clause]))
