import { choose, type Writing } from '../generate/writing'
import type { Scene } from '../tokenizer/scene'
import type { Token } from '../tokenizer/vocabulary'
import type { Instruction } from './encode-instruction'
import { findLayers } from './find-layers'
import { meansAll, type Clause, type Plan, type Reference, type Span, type Traits } from './plan'
import {
  isOneOf,
  NOUNS,
  QUALIFIERS,
  SLOT_NAMES,
  SLOTS,
  symbolToken,
  TAKES_LAYERS,
  TAKES_WORDS,
  VERBS,
  type LiteralKind,
  type Qualifier,
  type Slot,
  type Trait,
} from './symbols'

const NEW_NOUNS = NOUNS.filter((noun) => noun !== 'this' && noun !== 'buttonLabel')
const CLOSED_SLOTS: Record<string, Slot[]> = { add: ['also', 'action', 'guide'], edit: ['secondColor'] }

const best = <Value>(options: { token: Token; value: Value }[]) => choose(options, { pick: 'best' })
const bestSymbol = <Name extends Parameters<typeof symbolToken>[0]>(names: readonly Name[]) =>
  best(names.map((name) => ({ token: symbolToken(name), value: name })))

/** The grammar of plans, which `encodePlan` writes. */
export function* writePlan(scene: Scene, instruction: Instruction): Writing<Plan> {
  const { words } = instruction
  const used = new Set<number>()
  const unused = (kind: LiteralKind) =>
    words.flatMap(({ literal }, index) => (literal?.kind === kind && !used.has(index) ? [index] : []))

  if (!words.length) return { verb: 'cannot' }
  const verb = yield* bestSymbol(VERBS)
  if (verb === 'add') return { verb, noun: yield* bestSymbol(NEW_NOUNS), traits: yield* writeTraits() }
  if (verb === 'edit') return { verb, target: yield* writeReference(0), traits: yield* writeTraits() }
  return { verb }

  function* writeTraits(): Writing<Traits> {
    const traits: Partial<Record<Slot, Clause>> = {}
    let open = SLOT_NAMES.filter((slot) => !CLOSED_SLOTS[verb]!.includes(slot))
    while (open.length) {
      // An edit must do something, and quoted words must be used.
      const mayEnd = !unused('quote').length && (verb === 'add' || Object.keys(traits).some((slot) => slot !== 'also'))
      const symbol = yield* bestSymbol([
        ...open.flatMap((slot): readonly Trait[] => SLOTS[slot]),
        ...(mayEnd ? (['end'] as const) : []),
      ])
      if (symbol === 'end') break
      const slot = open.find((name) => isOneOf(SLOTS[name], symbol))!
      traits[slot] = yield* writeClause(symbol, 0)
      open = open.slice(open.indexOf(slot) + 1)
    }
    return traits as Traits
  }

  function* writeClause<Name extends Trait | Qualifier>(symbol: Name, depth: number): Writing<Clause<Name>> {
    const kind = TAKES_WORDS[symbol]
    if (kind) return { symbol, span: yield* writeSpan(kind, symbol === 'saying') }
    const references: Reference[] = []
    while (references.length < (TAKES_LAYERS[symbol] ?? 0)) references.push(yield* writeReference(depth))
    return references.length ? { symbol, references } : { symbol }
  }

  /** A literal by its own symbol, or else a run of words by its first and the one after its last. */
  function* writeSpan(kind: LiteralKind, isLast: boolean): Writing<Span> {
    const own = unused(kind)
    const literals = own.length ? own : unused('quote')
    const isSettled = own.length > 0 && (kind !== 'quote' || isLast)
    const pointer = (index: number) => symbolToken(`word${index}`)
    const { start, whole } = yield* best([
      ...literals.map((index) => ({ token: words[index]!.literal!.token, value: { start: index, whole: true } })),
      ...(isSettled ? [] : words.map((_, index) => ({ token: pointer(index), value: { start: index, whole: false } }))),
    ])
    const ends = words.slice(start).map((_, offset) => start + offset + 1)
    const end = whole ? start + 1 : yield* best(ends.map((index) => ({ token: pointer(index), value: index })))
    for (let index = start; index < end; index++) used.add(index)
    return { start, end }
  }

  function* writeReference(depth: number): Writing<Reference> {
    const qualifiers = QUALIFIERS.filter((name) => depth === 0 || !TAKES_LAYERS[name])
    const first = yield* bestSymbol([...qualifiers, ...NOUNS])
    const description = isOneOf(NOUNS, first)
      ? { noun: first }
      : { qualifier: yield* writeClause(first, depth + 1), noun: yield* bestSymbol(NOUNS) }
    const fitting = findLayers(scene, instruction, description)
    if (meansAll(description)) return { ...description, layers: fitting }
    const seen = fitting.filter((layer) => scene.layers.includes(layer))
    if (!seen.length) return { ...description, layers: fitting.slice(0, 1) }
    return {
      ...description,
      layers: [yield* best(seen.map((layer) => ({ token: scene.labelOf(layer.id), value: layer })))],
    }
  }
}
