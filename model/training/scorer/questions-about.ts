import type { Design, Element, Field } from '../../markup/design'
import type { Random } from '../../random'
import { remember } from '../../remember'
import { drawBackdrop, type Backdrop } from '../../spatial/backdrop'
import { isScored, type Question, type ScoredField, type Value } from '../../spatial/candidates'
import { neutralize } from '../../spatial/describe'
import { neighboursOf } from '../../spatial/neighbours'
import { FIELD_ORDER, textOf } from '../../tokenizer/encode-field'
import { createScales } from '../../tokenizer/scales'
import { isolateLine } from '../isolate-line'

const TEXTS = 7
/** How often a field of a chosen element is asked for, if not always. */
const FIELD_CHANCES: Partial<Record<Field, number>> = {
  fontFamily: 0.12,
  fontWeight: 0.12,
  anchor: 0.2,
  fill: 0.7,
  x: 0.8,
}

interface Asked {
  question: Question
  truth: Value
}

/** Questions about some texts of a design, and about one of its shapes or pictures. */
export function* questionsAbout(design: Design, random: Random): Generator<Asked> {
  const backdrop = drawBackdrop(design)
  const texts = design.elements.filter((element) => element.kind === 'text')
  for (const text of random.shuffle(texts).slice(0, TEXTS)) {
    if (random.chance(0.3)) yield* askAsNew(design, text, backdrop, random)
    else if (text.lines.length > 1 && random.chance(0.6)) {
      const isolated = isolateLine(design, text, random.integer(0, text.lines.length - 1))
      yield* askInPlace(isolated, text.id, backdrop, random)
    } else yield* askInPlace(design, text.id, backdrop, random)
  }
  const others = design.elements.slice(1).filter((element) => element.kind !== 'text')
  if (!others.length) return
  const other = random.pick(others)
  const behind = drawBackdrop(without(design, other))
  yield* random.chance(0.7) ? askAsNew(design, other, behind, random) : askInPlace(design, other.id, behind, random)
}

const without = (design: Design, element: Element) => ({
  ...design,
  elements: design.elements.filter((other) => other !== element),
})

/** As for a `[MASK]`: one value is hidden, and the element keeps its place in the stack. */
function* askInPlace(design: Design, id: string, backdrop: Backdrop, random: Random): Generator<Asked> {
  const element = design.elements.find((other) => other.id === id)!
  for (const field of fieldsToAsk(element, random)) {
    yield ask(design, element, field, field === 'x' && random.chance(0.15) ? ['y'] : [], backdrop)
  }
}

/** As for a new element: all that the grammar would write later is hidden too. */
function* askAsNew(whole: Design, element: Element, backdrop: Backdrop, random: Random): Generator<Asked> {
  const design = without(whole, element)
  const order = FIELD_ORDER[element.kind]
  for (const field of fieldsToAsk(element, random)) {
    const unknown = order.slice(order.indexOf(field) + 1)
    const isUnbroken = element.kind === 'text' && unknown.includes('x')
    const shown = isUnbroken ? { ...element, lines: [textOf(element)], widthInEms: undefined } : element
    yield ask(design, shown, field, unknown, backdrop)
  }
}

const valueOf = (element: Element, field: ScoredField) => (element as unknown as Record<ScoredField, Value>)[field]

/** Gradients are the language model's business. */
const fieldsToAsk = (element: Element, random: Random) =>
  FIELD_ORDER[element.kind]
    .filter(isScored)
    .filter((field) => typeof valueOf(element, field) !== 'object' && random.chance(FIELD_CHANCES[field] ?? 1))

const scalesOf = remember(createScales)

function ask(design: Design, element: Element, field: ScoredField, unknown: Field[], backdrop: Backdrop): Asked {
  const question: Question = {
    scene: { design, scales: scalesOf(design), hasFont: () => true },
    element: neutralize(element, [field, ...unknown], design),
    field,
    unknown,
    neighbours: neighboursOf(design, element.id),
    backdrop,
  }
  return { question, truth: valueOf(element, field) }
}
