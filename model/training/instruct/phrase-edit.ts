import type { Clause, EditPlan, Reference } from '../../instruct/plan'
import { FONT_KINDS, isOneOf, NUDGES, RELATIONS, SLOTS, ZONES, type Trait } from '../../instruct/symbols'
import type { Draft, Phrase } from './draft'
import { fillClause, slotOf, toTraits } from './phrase-clause'
import { anyFamily, inventAll, inventLayer, inventSelection, phraseNoun, select, type Family } from './phrase-layer'
import { inventFont, inventSubject, inventWords, phraseWords } from './phrase-values'
import {
  AMOUNTS,
  BARE_FRAMES,
  EDITS,
  KNOWN_FONT,
  LINE_UP,
  MOVES,
  REPLACE_PICTURE,
  STATE_FRAMES,
  TOPIC_FIRST,
  type EditWording,
} from './phrasings/edits'
import { BACKGROUND_COLOR, INDIRECT } from './phrasings/indirect'
import { PLACES } from './phrasings/places'
import { nonsense } from './roughen'

/** Groups of symbols, with how often an edit asks for one of the group. */
const FREQUENCIES: [weight: number, symbols: readonly Trait[]][] = [
  [14, ['saying']],
  [1, ['reword']],
  [8, ['remove']],
  [15, ['colored']],
  [4, ['lighter', 'darker', 'otherColor', 'colorOf']],
  [8, ZONES],
  [6, NUDGES],
  [6, [...RELATIONS.filter((relation) => relation !== 'behind'), 'above', 'below', 'below', 'elsewhere']],
  [7, ['alignLeft', 'alignLeft', 'alignRight', 'alignRight', 'centerX', 'centerX', ...SLOTS.align]],
  [10, ['bigger', 'smaller']],
  [4, ['sized', ...SLOTS.size]],
  [6, ['bold', 'bold', 'italic', 'upperCase', ...SLOTS.weight, ...SLOTS.slant, ...SLOTS.case]],
  [8, [...FONT_KINDS, 'otherFont', 'otherFont', 'fontNamed', 'fontNamed', 'fontNamed', 'fontOf']],
  [4, SLOTS.finish.filter((symbol) => symbol !== 'outlined')],
]
const TEXT_SLOTS = ['slant', 'case', 'font', 'words']
const MEASURABLE: Trait[] = [...NUDGES, 'bigger', 'smaller', 'wider', 'narrower', 'taller', 'shorter']
const EDGES = { alignLeft: 'left', alignRight: 'right', alignTop: 'top', alignBottom: 'bottom' }
/** Stands for a layer that goes unnamed, until the words that lead up to it are taken out. */
const UNNAMED = '∅'
const AMOUNT = '≈'

export function phraseEdit(draft: Draft): Phrase<EditPlan> {
  const { random, say, scene } = draft
  const pickSymbol = () => random.pick(random.weighted(FREQUENCIES, ([weight]) => weight)[1])
  const symbol = pickSymbol()
  const family = familyFor(draft, symbol)
  if (symbol === 'colored' && random.chance(0.05)) {
    const { clause, fillers } = fillClause(draft, symbol)
    return {
      text: say(BACKGROUND_COLOR, fillers),
      meaning: { verb: 'edit', target: { noun: 'background', layers: [] }, traits: toTraits([clause]) },
    }
  }
  const target = pickTarget(draft, symbol, family)
  const clauses: Clause<Trait>[] = []
  if (target.meaning.noun !== 'this' && symbol !== 'saying' && random.chance(0.03)) {
    const other = inventLayer(draft, family, { nested: true })
    target.text = say('[both] @ {and|and|&} ^', { '@': target.text, '^': other.text })
    clauses.push({ symbol: 'and', references: [other.meaning] })
  }
  if (
    !draft.selected.length &&
    target.meaning.noun !== 'this' &&
    !/^th(is|at) /.test(target.text) &&
    scene.layers.length &&
    random.chance(0.1)
  ) {
    select(draft, random.pick(scene.layers))
  }

  const isTopicFirst = target.meaning.noun !== 'this' && random.chance(0.05)
  if (random.chance(0.08)) target.text = target.text.replace(/^the /, '')
  const first = phraseChange(
    draft,
    symbol,
    isTopicFirst ? random.pick(['it', 'it', UNNAMED]) : target.text,
    family,
    clauses,
  )
  let text = isTopicFirst ? `${say(TOPIC_FIRST, { '@': target.text })} ${first.text}` : first.text
  // Where the rest of the sentence says what is wanted, a verb that the model does not know must not matter.
  if (isOneOf([...ZONES, ...NUDGES, 'colored'], symbol) && random.chance(0.08)) {
    text = text.replace(/^(move|nudge|shift|push|put|make|paint|turn|change)\b/, nonsense(random))
  }
  while (symbol !== 'remove' && random.chance(0.13)) {
    const next = pickSymbol()
    if (slotOf(next) === 'action' || clauses.some((clause) => slotOf(clause.symbol) === slotOf(next))) break
    const follows = first.isState && random.chance(0.8) ? UNNAMED : 'it'
    text += say(' {and|and|and|,|, and|and also} ') + phraseChange(draft, next, follows, 'text', clauses).text
  }
  text = text.replace(/(\b(of|for|on|in|from|to) )?∅('s)?/g, '')
  return { text, meaning: { verb: 'edit', target: target.meaning, traits: toTraits(clauses) } }
}

function familyFor(draft: Draft, symbol: Trait): Family {
  const { random } = draft
  if (symbol === 'saying' && random.chance(0.07)) return 'picture'
  if (TEXT_SLOTS.includes(slotOf(symbol)) || /reword|Letters|Lines/.test(symbol)) return 'text'
  if (slotOf(symbol) === 'weight') return random.chance(0.85) ? 'text' : 'shape'
  if (/rounded|sharp|wider|narrower|taller|shorter|fullWidth/.test(symbol) && random.chance(0.7)) return 'shape'
  return slotOf(symbol) === 'color' && random.chance(0.2) ? 'shape' : anyFamily(draft)
}

function pickTarget(draft: Draft, symbol: Trait, family: Family): Phrase<Reference> {
  const { random } = draft
  if (random.chance(slotOf(symbol) === 'color' ? 0.22 : 0.003)) return phraseNoun(draft, 'background')
  if (symbol !== 'saying' && random.chance(0.04)) return inventAll(draft, family)
  if (random.chance(0.7)) return inventLayer(draft, family)
  const selection = inventSelection(draft, family)
  return random.chance(symbol === 'saying' ? 0.2 : 0.45) ? { ...selection, text: UNNAMED } : selection
}

/** Words one change, and adds its clauses. */
function phraseChange(draft: Draft, symbol: Trait, target: string, family: Family, clauses: Clause<Trait>[]) {
  const { random, say } = draft
  const isFree = (slot: string) => !clauses.some((clause) => slotOf(clause.symbol) === slot)
  const command = (template: string, fillers: Record<string, string | string[]>) => ({
    text: say(template, { '@': target, ...fillers }),
    isState: false,
  })

  const isFirst = clauses.length === 0
  const indirect =
    isFirst && random.chance(symbol === 'bigger' || symbol === 'smaller' ? 0.25 : 0.14) ? INDIRECT[symbol] : undefined
  if (symbol === 'saying') {
    const words = family === 'picture' ? draft.mark(inventSubject(draft)) : phraseWords(draft, inventWords(draft), 0.6)
    clauses.push({ symbol, span: words.meaning })
    return command(family === 'picture' ? REPLACE_PICTURE : (indirect ?? EDITS.saying!.commands!), { '%': words.text })
  }
  if (symbol === 'lineUp' || ((symbol in EDGES || symbol === 'centerX') && random.chance(0.25))) {
    const guide = fillClause(draft, 'with')
    clauses.push({ symbol }, guide.clause)
    const template = symbol === 'lineUp' ? LINE_UP.any : symbol === 'centerX' ? LINE_UP.center : LINE_UP.edge
    return command(template, { ...guide.fillers, '%': EDGES[symbol as keyof typeof EDGES] })
  }

  const isForeignFont = symbol === 'fontNamed' && random.chance(0.15)
  const { clause, fillers } = fillClause(draft, symbol, isForeignFont ? inventFont(draft, false) : undefined)
  clauses.push(clause)
  if (isOneOf([...ZONES, ...RELATIONS], symbol)) {
    return command(target === UNNAMED && random.chance(0.5) ? BARE_FRAMES : MOVES, {
      '%': say(PLACES[symbol]!, fillers),
    })
  }

  if (indirect) return command(indirect, fillers)
  const wording: EditWording =
    symbol === 'fontNamed' && !isForeignFont && random.chance(0.4) ? KNOWN_FONT : EDITS[symbol]!
  const isState =
    !!wording.states &&
    (!wording.commands || random.chance(target === UNNAMED ? 0.7 : isOneOf(NUDGES, symbol) ? 0.15 : 0.5))
  const body = say(isState ? wording.states! : wording.commands!, { ...fillers, '@': target, '~': AMOUNT })
  let text = isState ? say(target === UNNAMED ? BARE_FRAMES : STATE_FRAMES, { '@': target, '%': body }) : body

  let amount = isState ? say(AMOUNTS.none) : ''
  if (text.includes(AMOUNT) && isFree('amount') && random.chance(0.4)) {
    const size = random.pick(['slightly', 'slightly', 'much', MEASURABLE.includes(symbol) ? 'by' : 'much'] as const)
    const filled = fillClause(draft, size)
    clauses.push(filled.clause)
    amount = say(size === 'by' ? '%' : AMOUNTS[size], filled.fillers)
    if (size === 'by' && random.chance(0.5)) [text, amount] = [`${text} by ${amount}`, '']
  }
  return { text: text.replace(AMOUNT, amount), isState }
}
