import { boundsOf } from '../../../markup/bounds-of'
import { area, canvasOf, shareInside } from '../../../markup/box'
import type { Box, Design, Element, TextElement } from '../../../markup/design'
import type { Random } from '../../../random'
import type { Sample } from '../../data/sample'
import { bare, isRealCopy, isText, without, wordsOf } from '../suite'
import { COLOR_NAMES, isColor } from './colors'

/** What came of an instruction. */
export interface Result {
  design: Design
  added: Element[]
  /** For a follow-up, what had come of the instruction before it. */
  earlier?: Result
}

export type Check = (result: Result) => boolean

/** Ways to ask for one thing. `prepare` fits the request to a design, and gives the check of its result. */
export interface PhrasingSet {
  kind: string
  phrasings: string[]
  prepare(scene: Scene): Check
}

/** `lines` holds one phrasing a line. */
export function phrasings(kind: string, prepare: PhrasingSet['prepare'], lines: string): PhrasingSet {
  return { kind, prepare, phrasings: lines.trim().split(/\s*\n\s*/) }
}

/** The request makes no sense for this design. */
export class Unfit extends Error {}

export function need<Value>(value: Value | undefined | false): Value {
  if (value === undefined || value === false) throw new Unfit()
  return value
}

const QUOTATION_MARKS = ['""', '""', '""', '“”', '“”', "''", '‘’', '«»', '„“']
const QUOTES = [
  'Doors open at 7',
  'Free delivery',
  'Members only',
  'New this week',
  'Limited seats',
  'Since 1987',
  'Made by hand',
  '2 for 1 Tuesdays',
  'Back in stock!',
  'Q3 review',
  'Ask us anything',
  'Tickets £12.50',
]
const HEX_CODES = ['#FF5A36', '#0b7a75', '#3D2C8D', '#f2b705', '#C81D6B']
const SLOT = /\{(\w+)(?::([^}]*))?\}/g

/**
 * One phrasing set in one design. Its slots are:
 * - `{quote}`, words in quotation marks, or `{unquoted}` without;
 * - `{color}` or `{hex}`;
 * - `{layer}` and `{other}`, a layer's words in quotation marks, or `{words}`, the same in lower case without;
 * - `{this:…}`, the selected layer, and `{headline:…}`, `{date:…}`, `{picture:…}` and so on, the only layer with that role.
 *   What follows the colon is typed.
 */
export class Scene {
  /** What the engine is given. */
  design: Design
  /** The design as it should end, where that is known. */
  truth?: Design
  /** Words that must come through exactly. */
  quoted?: string
  /** An instruction to carry out first, whose result the phrasing refines. */
  first?: string
  readonly selected: string[] = []
  /** The layers that may change. */
  readonly named = new Set<string>()
  private readonly slots: Record<string, string> = {}

  constructor(
    readonly sample: Sample,
    private readonly phrasing: string,
    readonly random: Random,
  ) {
    this.design = sample.design
  }

  get instruction(): string {
    return this.phrasing.replace(SLOT, (_, slot: string, typed?: string) => {
      const text = typed ?? this.slots[slot]
      if (text === undefined) throw new Error(`Nothing fills {${slot}} in "${this.phrasing}".`)
      return text
    })
  }

  get texts(): TextElement[] {
    return this.design.elements.filter(isText)
  }

  has(slot: string): boolean {
    return [...this.phrasing.matchAll(SLOT)].some((match) => match[1] === slot)
  }

  /** Settles the quoted words: those that the phrasing spells out as `{quote:…}`, or else these. */
  quote(words = this.random.pick(QUOTES)): string {
    this.quoted = /\{quote:.([^}]*).\}/u.exec(this.phrasing)?.[1] ?? words
    this.slots.quote = this.inMarks(this.quoted)
    return (this.slots.unquoted = this.quoted)
  }

  /** Settles the colour, as one that `current` is not. */
  color(...current: unknown[]): string {
    const fits = (asked: string) => !current.some((color) => isColor(color, asked))
    const asked = this.random.pick((this.has('hex') ? HEX_CODES : COLOR_NAMES).filter(fits))
    return (this.slots.color = this.slots.hex = asked)
  }

  /** Takes a short text out of the design and quotes it, so that there is room for it and a true answer. */
  takeOut(accepts: (box: Box, text: TextElement) => boolean = () => true): TextElement {
    const text = this.pickText((text) => accepts(boundsOf(text), text))
    this.truth = this.design
    this.design = without(this.design, text)
    this.quote(wordsOf(text))
    return text
  }

  /** The layer that the phrasing points to, which the result must leave alone. */
  reference(accepts: (element: Element) => boolean = () => true): Element {
    const role = [...this.phrasing.matchAll(SLOT)].find(
      ([, slot, typed]) => typed && !/^(this|quote)$/.test(slot!),
    )?.[1]
    if (role) {
      const [only, ...more] = this.design.elements.filter((element) => this.hasRole(element, role))
      return need(more.length === 0 && only && this.isPlain(only) && accepts(only) && only)
    }
    const text = this.name('layer', accepts)
    if (this.has('this')) this.selected.push(text.id)
    return text
  }

  /** The layer that the phrasing asks to change. */
  target(accepts?: (element: Element) => boolean): Element {
    const element = this.reference(accepts)
    this.named.add(element.id)
    return element
  }

  targetText(accepts: (text: TextElement) => boolean = () => true): TextElement {
    return this.target((element) => isText(element) && accepts(element)) as TextElement
  }

  /** Picks a text, and fills a slot with its words. */
  name(slot: 'layer' | 'other', accepts: (text: TextElement) => boolean): TextElement {
    const text = this.pickText(accepts)
    this.slots[slot] = this.inMarks(wordsOf(text))
    if (slot === 'layer') this.slots.words = wordsOf(text).toLowerCase()
    return text
  }

  /** A text that its words name beyond doubt. */
  private pickText(accepts: (text: TextElement) => boolean): TextElement {
    const { texts } = this
    const isUnique = (text: TextElement) =>
      texts.every((other) => other === text || !bare(wordsOf(other)).includes(bare(wordsOf(text))))
    const isQuotable = (text: TextElement) =>
      /^[^"“”„«»'‘’{}]{4,40}$/.test(wordsOf(text)) && /\p{L}{3}/u.test(wordsOf(text))
    const fits = texts.filter(
      (text) =>
        isRealCopy(text, this.sample) && this.isPlain(text) && isQuotable(text) && isUnique(text) && accepts(text),
    )
    return need(fits.length > 0 && this.random.pick(fits))
  }

  private isPlain(element: Element): boolean {
    const isMisfit = this.sample.misfits?.includes(element.id)
    return !isMisfit && !element.rotation && shareInside(boundsOf(element), canvasOf(this.design)) > 0.98
  }

  private hasRole(element: Element, role: string): boolean {
    const isForeground = area(boundsOf(element)) < 0.7 * area(canvasOf(this.design))
    if (role === 'picture') return element.kind === 'image' && need(isForeground)
    if (role === 'rect') return element.kind === 'rect' && isForeground
    return this.sample.roles[element.id] === role
  }

  private inMarks(words: string): string {
    const [open, close] = this.random.pick(QUOTATION_MARKS)
    return `${open}${words}${close}`
  }
}
