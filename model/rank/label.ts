import { wordsOf } from '../generate/write-words'
import type { Change, Element } from '../markup/design'

const LONGEST = 40

/** A few words for what an alternative does. */
export function labelOf(changes: readonly Change[]): string {
  const [first, second] = changes as [Change, Change?]
  if (first.type === 'update') return describeUpdate(first.from, first.to)
  if (first.type === 'remove')
    return `Remove ${describe(first.element).replace(/^./, (letter) => letter.toLowerCase())}`
  const isButton = first.element.kind === 'rect' && second?.type === 'add' && second.element.kind === 'text'
  return isButton ? `Button ${quoted(second.element)}` : describe(first.element)
}

function quoted(element: Element): string {
  const characters = [...wordsOf(element)]
  return `“${characters.slice(0, LONGEST).join('')}${characters.length > LONGEST ? '…' : ''}”`
}

function describe(element: Element): string {
  if (element.kind === 'text') return `Text ${quoted(element)}`
  if (element.kind === 'image') return element.caption ? `Picture ${quoted(element)}` : 'Picture'
  if (element.kind === 'ellipse') return element.width === element.height ? 'Circle' : 'Ellipse'
  if (element.fill === null) return 'Border'
  if (typeof element.fill !== 'string') return 'Gradient'
  const [short, long] = [element.width, element.height].sort((a, b) => a - b) as [number, number]
  return long > short * 15 ? 'Line' : 'Rectangle'
}

function describeUpdate(from: Element, to: Element): string {
  const differs = (key: string) =>
    JSON.stringify(from[key as keyof Element]) !== JSON.stringify(to[key as keyof Element])
  const whole = (value: number) => Math.round(value * 10) / 10
  const parts = [
    wordsOf(from) !== wordsOf(to) && quoted(to),
    to.kind === 'text' && (differs('fontFamily') || differs('fontWeight')) && `${to.fontFamily} ${to.fontWeight}`,
    to.kind === 'text' && differs('fontSize') && `${whole(to.fontSize)} px`,
    to.kind !== 'text' && (differs('width') || differs('height')) && `${whole(to.width)} × ${whole(to.height)}`,
    to.kind !== 'image' && differs('fill') && typeof to.fill === 'string' && to.fill.toUpperCase(),
    (differs('x') || differs('y')) && `at ${whole(to.x)}, ${whole(to.y)}`,
  ]
  return parts.filter(Boolean).join(', ').replace(/^at/, 'At') || describe(to)
}
