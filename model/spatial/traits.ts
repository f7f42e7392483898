// What the scorer reads of one element, apart from its place.
import { colorNamed } from '../instruct/color-names'
import type { Color, Element } from '../markup/design'
import { FONT_CATEGORIES, fontCategory } from '../markup/fonts'
import { remember } from '../remember'
import { colorsOf, colorTraits } from '../tokenizer/colors'
import { textOf } from '../tokenizer/encode-field'

/** An element's main colour. That of a picture is the first that its caption names. */
export const colorOf = (element: Element): Color | undefined =>
  element.kind === 'image' ? captionColor(element) : colorsOf(element.fill)[0]

const captionColor = remember(({ caption = '' }: { caption?: string }) => {
  const words = caption
    .slice(0, 200)
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean)
  for (let at = 0; at < words.length; at++) {
    const color = colorNamed(words.slice(at, at + 2)) ?? colorNamed([words[at]!])
    if (color) return color
  }
  return undefined
})

export function traitsOf(element: Element, color: Color | undefined): number[] {
  const text = element.kind === 'text' ? element : undefined
  const { l, a, b } = colorTraits(color ?? '#808080')
  const wording = wordingOf(element)
  const category = text && fontCategory(text.fontFamily)
  return [
    l,
    a * 4,
    b * 4,
    text ? (text.fontWeight - 400) / 300 : 0,
    Number(element.kind === 'text'),
    Number(element.kind === 'rect'),
    Number(element.kind === 'ellipse'),
    Number(element.kind === 'image'),
    Number(color !== undefined),
    Number(text?.anchor === 'middle'),
    Number(text?.anchor === 'end'),
    element.opacity ?? 1,
    Number(Boolean(element.rotation)),
    ...wording.slice(0, FIRST_WORDING),
    ...FONT_CATEGORIES.map((own) => Number(own === category)),
    ...wording.slice(FIRST_WORDING),
  ]
}

/** Only ever compared with another for equality. */
export function fontNumber(family: string): number {
  let value = 1
  for (let index = 0; index < family.length; index++) value = (value * 31 + family.charCodeAt(index)) % 99991
  return value
}

/** The pairwise scorer knows only so many of the numbers in `wordingOf`. */
const FIRST_WORDING = 7
const NO_WORDS = Array<number>(14).fill(0)
const OPEN_ENDING = /(,|&|-|\b(a|an|and|are|as|at|be|by|for|from|in|is|my|of|on|or|our|that|the|to|with|your))$/i

// By the lines, which every version of an element shares.
const wordings = new WeakMap<string[], number[]>()

/** What a text's words say of its part in the design, and of whether a sentence runs on into the next line. */
export function wordingOf(element: Element): number[] {
  if (element.kind !== 'text') return NO_WORDS
  let wording = wordings.get(element.lines)
  if (!wording) wordings.set(element.lines, (wording = readWording(textOf(element), element.lines.length)))
  return wording
}

function readWording(text: string, lines: number): number[] {
  const words = text.split(' ')
  return [
    Math.log(lines),
    Math.log(1 + text.length / lines) / 2,
    Number(text === text.toUpperCase()),
    Math.sqrt((text.match(/\d/g)?.length ?? 0) / (text.length || 1)),
    Number(/^\p{Ll}/u.test(text)),
    Number(/[.!?]$/.test(text)),
    Number(/@|www|\.com/i.test(text)),
    Math.log(words.length) / 2,
    words.filter((word) => /^\p{Lu}/u.test(word)).length / words.length,
    Number(OPEN_ENDING.test(text.slice(-20))),
    Number(/^\d/.test(text)),
    Number(/^[^\p{L}\d]/u.test(text)),
    Number(/[%$€£]/.test(text)),
    Number(/\b(logo|company|brand|name)\b/i.test(text)),
  ]
}
