// An example is one document and several requests about it, so the cost of reading the document is shared.
import { boundsOf } from '../../markup/bounds-of'
import { area, canvasOf } from '../../markup/box'
import type { Box, Design, Element, Field, Gap } from '../../markup/design'
import type { Random } from '../../random'
import type { Setting } from '../../tokenizer/encode-cue'
import { encodeAddRequest, encodeDocument, type Part } from '../../tokenizer/encode-document'
import { FIELD_ORDER, RARE_FIELDS } from '../../tokenizer/encode-field'
import { chooseLayers, createScene, type Scene, type SceneOptions } from '../../tokenizer/scene'
import { MAX_LAYERS, type Position } from '../../tokenizer/vocabulary'
import type { Sample } from '../data/sample'
import { askToAdd, askToEdit } from '../instruct/make-example'
import { isolateLine } from '../isolate-line'
import { encodeAnswers, encodeNewButton, encodeNewElement } from './encode-span'

export interface Example {
  document: Part[]
  requests: Part[][]
  /** Only a drill has this. */
  drill?: { scene: Scene; gaps: Gap[] }
}

const TASKS = ['instructions', 'drill', 'freeSpan', 'gaps'] as const

export interface Tasks {
  /** How often each comes up. */
  shares: Record<(typeof TASKS)[number], number>
  /** The share of gaps in a text that ask for its words alone. */
  wording: number
  /** The share of new elements that are asked for in a given place. */
  placed: number
}

export const USUAL_TASKS: Tasks = {
  shares: { instructions: 0.27, drill: 0.3, freeSpan: 0.03, gaps: 0.4 },
  wording: 0.35,
  placed: 0.5,
}
const LONGEST_FREE_SPAN = 24
const EDITS = 14
const DRILLED_IN_TEXT: Field[] = ['x', 'x', 'y', 'y', 'y', 'fontSize', 'fontSize', 'fill']
const DRILLED_IN_BOX: Field[] = ['x', 'y', 'width', 'height']
/** Long documents cost the most and teach no more, so most but long pages are cut to their prominent layers. */
const USUAL_LAYERS = 22

const given = (positions: Position[]): Part => ({ says: 'given', positions })

const withoutCaption = (element: Element): Element =>
  element.kind === 'image' && element.href ? { ...element, caption: undefined } : element

export function makeExample(sample: Sample, options: SceneOptions, random: Random, tasks = USUAL_TASKS): Example {
  const isLongPage = sample.design.height > 2 * sample.design.width
  const limit = random.chance(isLongPage ? 0.8 : 0.15) ? MAX_LAYERS : USUAL_LAYERS
  const whole = { ...sample.design, elements: chooseLayers(sample.design, [], undefined, limit) }
  const task = random.weighted(TASKS, (name) => tasks.shares[name])
  const removed = task === 'drill' ? [] : chooseRemoved(sample, whole, random)
  const gone = new Set(removed.flat())
  // Most pictures in real files have no name that says anything.
  const isUnnamed = random.chance(0.25)
  const kept = whole.elements.filter((element) => !gone.has(element))
  const partial = { ...whole, elements: isUnnamed ? kept.map(withoutCaption) : kept }
  const { design, gaps } = {
    instructions: () => ({ design: partial, gaps: [] }),
    drill: () => ({ design: partial, gaps: chooseDrill(partial, random, tasks) }),
    freeSpan: () => ({ design: partial, gaps: chooseFreeSpan(partial, random) }),
    gaps: () => chooseGaps(sample, partial, random, tasks),
  }[task]()
  const scene = createScene(design, { ...options, gaps })

  const encodeNew = (elements: Element[], setting?: Setting): Part[] => {
    const [first, second] = elements as [Element, Element?]
    const beneath = whole.elements.slice(
      0,
      whole.elements.findIndex(({ id }) => id === first.id),
    )
    const above = beneath.findLast((element) => !gone.has(element))?.id ?? null
    return first.kind === 'rect' && second?.kind === 'text'
      ? encodeNewButton(scene, first, second, above, setting)
      : encodeNewElement(scene, first, above, setting)
  }
  const requests: Part[][] = []
  if (task === 'instructions') {
    const asked = [
      ...removed.map((elements) => askToAdd(scene, sample, elements, random)),
      ...Array.from({ length: EDITS }, () => askToEdit(scene, sample, random)),
    ]
    for (const ask of asked) {
      if (!ask) continue
      requests.push([
        given(ask.prompt),
        { says: 'plan', positions: ask.plan },
        ...(ask.elements ? encodeNew(ask.elements, { noun: ask.noun }) : []),
      ])
    }
  } else {
    for (const elements of removed) {
      const [first] = elements as [Element]
      const box = random.chance(tasks.placed) ? boundsOf(first) : undefined
      // A gap's size of text is known only where it goes on from a like.
      const fontSize = box && first.kind === 'text' && random.chance(0.4) ? first.fontSize : undefined
      const request = encodeAddRequest(scene, box && regionAround(box, random))
      requests.push([given(request), ...encodeNew(elements, { box, fontSize, fills: true })])
    }
    const answers = answerGaps(scene, gaps)
    // The engine answers all of a request's gaps in one span.
    requests.push(...(task === 'freeSpan' || (task === 'gaps' && random.chance(0.4)) ? [answers.flat()] : answers))
  }
  return { document: encodeDocument(scene), requests, ...(task === 'drill' && { drill: { scene, gaps } }) }
}

/** Mostly one or two elements, but at times nearly all, so that a design can grow from an empty frame. */
function chooseRemoved(sample: Sample, design: Design, random: Random): Element[][] {
  const groups = design.elements.flatMap((element, index): Element[][] => {
    const next = design.elements[index + 1]
    if (index === 0 || sample.misfits?.includes(element.id)) return []
    if (sample.roles[element.id] === 'button' && element.kind === 'rect' && next?.kind === 'text')
      return [[element, next]]
    return [[element]]
  })
  const worth = ([element]: Element[]) => {
    const share = area(boundsOf(element!)) / area(canvasOf(design))
    return element!.kind === 'text' ? 2.5 : share < 0.0005 ? 0.3 : 1
  }
  const count = random.chance(0.06) ? random.integer(groups.length / 2, groups.length) : random.pick([1, 1, 1, 2, 2, 3])
  const removed: Element[][] = []
  for (let left = groups; removed.length < count && left.length;) {
    const group = random.weighted(left, worth)
    removed.push(group)
    left = left.filter((other) => !other.some((element) => group.includes(element)))
  }
  return removed
}

/** The paper's task: all that lies between two random points of the document, across layers. */
function chooseFreeSpan({ elements }: Design, random: Random): Gap[] {
  const all = elements.flatMap((element) =>
    FIELD_ORDER[element.kind].filter((field) => hasField(element, field)).map((field) => ({ id: element.id, field })),
  )
  const start = random.integer(0, Math.max(0, all.length - 1))
  const cut = all.slice(start, start + random.integer(2, LONGEST_FREE_SPAN))
  return [...new Set(cut.map(({ id }) => id))].map((id) => ({
    id,
    fields: cut.filter((own) => own.id === id).map(({ field }) => field),
  }))
}

const hasField = (element: Element, field: Field) => field !== 'strokeWidth' || 'stroke' in element

/** One value of most layers. A few gaps to a document would give the model too few answers to learn from. */
function chooseDrill(design: Design, random: Random, { wording }: Tasks): Gap[] {
  const share = random.between(0.6, 1)
  return design.elements.slice(1).flatMap(({ id, kind }): Gap[] => {
    const field = random.chance(wording) ? 'text' : random.pick(DRILLED_IN_TEXT)
    if (kind === 'text') return random.chance(share) ? [{ id, fields: [field] }] : []
    return random.chance(share / 3) ? [{ id, fields: [random.pick(DRILLED_IN_BOX)] }] : []
  })
}

function chooseGaps(
  sample: Sample,
  design: Design,
  random: Random,
  { wording }: Tasks,
): { design: Design; gaps: Gap[] } {
  const gaps: Gap[] = []
  const count = random.integer(1, Math.min(5, Math.ceil(design.elements.length / 2)))
  for (let left = design.elements; gaps.length < count && left.length;) {
    const element = random.weighted(left, ({ kind }) => (kind === 'text' ? 3 : 1))
    left = left.filter((other) => other !== element)
    const isContextOnly = sample.contextOnly.includes(element.id)
    const asksWords = element.kind === 'text' && !isContextOnly && random.chance(wording)
    const fields: Field[] = asksWords ? ['text'] : chooseFields(element, isContextOnly, random)
    if (element.kind === 'text' && !fields.includes('text') && random.chance(0.5)) {
      design = isolateLine(design, element, random.integer(0, element.lines.length - 1))
    }
    gaps.push({ id: element.id, fields })
  }
  // Isolating lines adds elements, and every gap and every removed element's neighbour needs a label.
  return design.elements.length <= MAX_LAYERS
    ? { design, gaps }
    : { design: { ...design, elements: design.elements.filter(({ id }) => !id.includes('#')) }, gaps }
}

function chooseFields(element: Element, isContextOnly: boolean, random: Random): Field[] {
  if (random.chance(0.04)) return [random.pick(RARE_FIELDS[element.kind])]
  if (element.kind === 'image' && element.href && element.caption && !isContextOnly && random.chance(0.7)) {
    return random.chance(0.5) ? ['href'] : ['caption', 'href']
  }
  const fields = FIELD_ORDER[element.kind].filter(
    (field) => !(isContextOnly && field === 'text') && hasField(element, field),
  )
  const isCommon = (field: Field) => ['text', 'x', 'y', 'fontSize', 'fill', 'width', 'height'].includes(field)
  const pick = () => random.weighted(fields, (field) => (isCommon(field) ? 3 : 1))
  const together: Field[] = random.chance(0.12) ? ['x', 'y'] : random.chance(0.12) ? [pick(), pick(), pick()] : [pick()]
  return fields.filter((field) => together.includes(field))
}

function answerGaps(scene: Scene, gaps: Gap[]): Part[][] {
  return scene.layers.flatMap((layer) => {
    const gap = gaps.find(({ id }) => id === layer.id)
    return gap ? [encodeAnswers(scene, layer, gap.fields)] : []
  })
}

/** A box such as a designer would drag around where an element should go. */
function regionAround(box: Box, random: Random): Box {
  const slack = () => random.between(0, 0.6) * Math.sqrt(area(box))
  const [left, top] = [slack(), slack()]
  return { x: box.x - left, y: box.y - top, width: box.width + left + slack(), height: box.height + top + slack() }
}
