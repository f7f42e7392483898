import { canvasOf, right, union } from '../markup/box'
import type { Element, TextElement } from '../markup/design'
import { breakLines, wrapLines } from '../markup/measure-text'
import { textOf } from './encode-instruction'
import { factsAbout } from './layer-facts'
import { roomAround } from './place-layers'
import type { Reference } from './plan'
import type { Situation } from './situation'
import { boxOf, keepInside, scaleBy } from './transform-layers'

export function withLines({ widthInEms, ...text }: TextElement, lines: string[]): TextElement {
  return { ...text, lines }
}

/** The fewest lines that fit, as even as can be. */
export function wrapToWidth(text: TextElement, words: string, width: number): TextElement {
  return withLines(text, breakLines(words, text, wrapLines(words, text, width / text.fontSize).length))
}

/** Puts the plan's words in a text. Later alternatives also shrink them to the old box. */
export function rewordText(situation: Situation, text: TextElement, target: Reference): TextElement {
  const { scene, variant } = situation
  const words = newWords(situation, text, target)
  const old = boxOf([text])
  if (factsAbout(scene, text).partner || text.rotation)
    return withLines(text, breakLines(words, text, text.lines.length))

  const room = roomAround(situation, [text])
  const [toLeft, toRight] = [text.x - room.x, right(room) - text.x]
  const reach = { start: toRight, middle: 2 * Math.min(toLeft, toRight), end: toLeft }[text.anchor]
  // A paragraph keeps its measure, and a heading takes what room there is before it takes another line.
  const fitsAsBefore = text.lines.length > 1 && wrapToWidth(text, words, old.width).lines.length <= text.lines.length
  const width = fitsAsBefore || text.lines.length > 3 ? old.width : Math.max(old.width, reach)
  let result = wrapToWidth(text, words, width)
  const overflows = () => boxOf([result]).height > old.height * 1.05 || boxOf([result]).width > width * 1.01
  while (variant % 2 === 1 && overflows() && result.fontSize > text.fontSize * 0.45) {
    result = wrapToWidth({ ...result, fontSize: Math.floor(result.fontSize * 9.2) / 10 }, words, width)
  }
  return keepInside([result], union([canvasOf(scene.design), old]))[0] as TextElement
}

/** "Change Summer to Winter" swaps one word of "Summer sale". "The text that says Summer" means all of it. */
function newWords(
  { instruction, traits, variant }: Situation,
  text: TextElement,
  { noun, qualifier }: Reference,
): string {
  const { span } = traits.words!
  const old = text.lines.join(' ')
  let words = textOf(instruction, span!)
  const isShouted = old === old.toUpperCase() && old !== old.toLowerCase()
  if (!instruction.words[span!.start]!.quoted && variant % 4 >= 2)
    words = isShouted ? words.toUpperCase() : words.charAt(0).toUpperCase() + words.slice(1)
  if (noun !== 'layer' || qualifier?.symbol !== 'named' || variant % 3 === 2) return words
  const part = textOf(instruction, qualifier.span!).toLowerCase()
  const at = old.toLowerCase().indexOf(part)
  const [before, after] = [old.slice(0, at), old.slice(at + part.length)]
  return at >= 0 && /[\p{L}\d]/u.test(before + after) ? before + words + after : words
}

/** Widens a button's shape when its label has outgrown it. */
export function fitButton(shape: Element, before: Element, after: Element): Element {
  const [room, old, label] = [boxOf([shape]), boxOf([before]), boxOf([after])]
  if (label.width <= old.width || (label.x >= room.x && right(label) <= right(room) - label.height / 4)) return shape
  const [wider] = scaleBy([shape], (room.width + label.width - old.width) / room.width, 1)
  return { ...wider!, x: shape.x + label.x - old.x }
}
