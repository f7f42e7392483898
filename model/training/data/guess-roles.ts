import { area, canvasOf, centerY, shareInside } from '../../markup/box'
import type { Design, Element, ImageElement, ShapeElement, TextElement } from '../../markup/design'
import type { ImageRole, Role, Sample, ShapeRole, TextRole } from './sample'

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*'

const TEXT_PATTERNS: [TextRole, RegExp][] = [
  ['email', /^\S+@\S+\.\w+$/],
  ['website', /^(www\S+|\S+\.(com|org|net|co|io))$/i],
  ['handle', /^@ ?\S+$/],
  ['date', new RegExp(`^(\\w+day,? )?(${MONTH}\\.? \\d{1,4}|\\d{1,2}\\w{0,2},? ${MONTH})\\b.{0,10}$`, 'i')],
  ['date', /^\d{1,2}[./-]\d{1,2}[./-]\d{2,4}$/],
  ['time', /^\d{1,2}([:.]\d\d)? ?[ap]\.?m\b.{0,14}$/i],
  ['phone', /^[+(]?(\d[ ().-]{0,3}){7,14}$/],
  ['price', /^([$€£] ?[\d.,]+|[\d.,]+ ?[$€£])( ?\/ ?\w+)?$/],
  ['offer', /^.{0,14}(\d+ ?% ?(off|discount)|(off|save|discount|up to) \d+ ?%).{0,12}$/i],
  ['stat', /^[\d.,]+ ?(%|[km]\+?|\+)$/i],
  ['action', /^((shop|order|book|buy|register|join|call|watch|apply|subscribe) now|(learn|read|see) more)\W*$/i],
  ['action', /^(subscribe|swipe up|sign up|get started)\W*$/i],
  ['quote', /^["“].{20,}["”]$/],
]

const IMAGE_PATTERNS: [ImageRole, RegExp][] = [
  ['icon', /\b(icons?|logo|symbol|checkmark|arrow)\b/],
  ['illustration', /\b(illustration|cartoon|drawing)\b/],
  ['ornament', /\b(solid|blank|abstract|pattern|shapes?|circle|rectangle|lines?)\b/],
  ['photo', /\b(photo|man|men|woman|women|person|people|room|building|view)\b/],
]

/** The roles of a real design's elements, only where their words or geometry make them plain. */
export function guessRoles(design: Design): Sample['roles'] {
  const roles = design.elements.map((element, index) => [element.id, guessRole(element, index, design)] as const)
  return Object.fromEntries(roles.filter((entry): entry is [string, Role] => entry[1] !== undefined))
}

function guessRole(element: Element, index: number, design: Design): Role | undefined {
  if (element.kind === 'text') return guessTextRole(element, design)
  if (element.kind === 'image') return guessImageRole(element, design)
  return guessShapeRole(element, index, design)
}

function guessTextRole(text: TextElement, design: Design): TextRole | undefined {
  const words = text.lines.join(' ')
  const matched = TEXT_PATTERNS.find(([, pattern]) => pattern.test(words))
  if (matched) return matched[0]
  if (words.length > 70) return 'body'
  const rivals = design.elements.filter((other) => other !== text && isTitleLike(other)) as TextElement[]
  return isTitleLike(text) && rivals.every((other) => other.fontSize * 1.15 < text.fontSize) ? 'headline' : undefined
}

function isTitleLike(element: Element): boolean {
  return element.kind === 'text' && element.lines.join(' ').length <= 70 && /\p{L}{3}/u.test(element.lines.join(''))
}

function guessImageRole(image: ImageElement, design: Design): ImageRole | undefined {
  const named = IMAGE_PATTERNS.find(([, pattern]) => pattern.test(image.caption ?? ''))?.[0]
  if (named !== 'photo' && shareInside(canvasOf(design), image) > 0.95) return 'backdrop'
  return named
}

function guessShapeRole(shape: ShapeElement, index: number, design: Design): ShapeRole | undefined {
  if (index === 0 && shareInside(canvasOf(design), shape) > 0.99) return 'background'
  if (shape.fill !== null && typeof shape.fill === 'object') return 'gradient'
  if (Math.min(shape.width, shape.height) * 15 < Math.max(shape.width, shape.height)) {
    return Math.min(shape.width, shape.height) < design.width / 80 ? 'line' : undefined
  }
  if (shape.fill === null) return area(shape) > area(canvasOf(design)) / 2 ? 'border' : undefined
  const next = design.elements[index + 1]
  if (next?.kind !== 'text' || next.x < shape.x || next.x > shape.x + shape.width) return undefined
  const isSnug = Math.abs(next.y - centerY(shape)) < next.fontSize && shape.height < next.fontSize * 4
  if (!isSnug) return undefined
  return guessTextRole(next, design) === 'action' ? 'button' : 'underlay'
}
