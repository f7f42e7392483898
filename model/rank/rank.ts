import { wordsOf } from '../generate/write-words'
import { boundsOf } from '../markup/bounds-of'
import { intersectionOverUnion } from '../markup/box'
import { elementOf } from '../markup/changed-elements'
import type { Alternative, Change, Element } from '../markup/design'
import { remember } from '../remember'
import { colorDistance, colorsOf } from '../tokenizer/colors'
import type { Defects } from './inspect'

export interface Scored extends Alternative {
  score: number
  /** Only where a picture is a draft: gives the changes with the picture itself. */
  finish?: () => Promise<Change[]>
}

/** What each defect costs, in the units of mean log-probability. */
const COSTS: Defects = { collision: 3, faintness: 3, clutter: 1.5, overflow: 4 }
/** What it costs to be like an alternative that already ranks higher. */
const SAME_PLACE = 1.3
const SAME_WORDS = 1.2

export const costOf = (defects: Defects) =>
  (Object.keys(COSTS) as (keyof Defects)[]).reduce((sum, defect) => sum + COSTS[defect] * defects[defect], 0)

/** The best `count`, none of them a near duplicate of another or of one `seen`, and as unlike as their scores allow. */
export function rank<Own extends Scored>(
  pool: readonly Own[],
  count: number,
  seen: readonly Change[][],
  spread: boolean,
): Own[] {
  const ranked: Own[] = []
  let left = pool
    .filter(({ changes }) => !seen.some((other) => areSameIdea(changes, other)))
    .map((own) => ({ own, worth: own.score }))
  while (ranked.length < count && left.length) {
    const best = left.reduce((a, b) => (b.worth > a.worth ? b : a)).own
    ranked.push(best)
    left = left.filter(({ own }) => own !== best && !areSameIdea(own.changes, best.changes))
    if (spread) for (const other of left) other.worth -= likenessCost(other.own, best)
  }
  return ranked
}

const boxOf = remember(boundsOf)

function likenessCost(first: Alternative, second: Alternative): number {
  const [a, b] = [first, second].map(({ changes }) => elementOf(changes.at(-1)!)) as [Element, Element]
  if (a.kind !== b.kind) return 0
  return (
    SAME_PLACE * Math.min(1, 2 * intersectionOverUnion(boxOf(a), boxOf(b))) +
    (wordsOf(a) && wordsOf(a).toLowerCase() === wordsOf(b).toLowerCase() ? SAME_WORDS : 0)
  )
}

function areSameIdea(first: readonly Change[], second: readonly Change[]): boolean {
  return (
    first.length === second.length &&
    first.every((change, index) => {
      const other = second[index]!
      if (change.type !== other.type) return false
      // A designer who asks for one value wants to compare close ones, but a new element must plainly differ.
      return change.type === 'add'
        ? lookAlike(change.element, elementOf(other))
        : areEqual(elementOf(change), elementOf(other))
    })
  )
}

function areEqual(a: Element, b: Element): boolean {
  const keys = Object.keys({ ...a, ...b }).filter((key) => key !== 'widthInEms') as (keyof Element)[]
  return keys.every((key) => a[key] === b[key] || JSON.stringify(a[key]) === JSON.stringify(b[key]))
}

function lookAlike(a: Element, b: Element): boolean {
  if (a.kind !== b.kind || intersectionOverUnion(boxOf(a), boxOf(b)) < 0.8) return false
  if (a.kind === 'image' || b.kind === 'image') return 'href' in a && 'href' in b && a.href === b.href
  if (a.kind === 'text' && b.kind === 'text' && (wordsOf(a) !== wordsOf(b) || a.fontFamily !== b.fontFamily))
    return false
  const [ours, theirs] = [a, b].map((element) => [
    ...colorsOf(element.fill),
    ...(element.kind !== 'text' && element.stroke ? [element.stroke.color] : []),
  ]) as [string[], string[]]
  return (
    Math.abs((a.opacity ?? 1) - (b.opacity ?? 1)) < 0.1 &&
    ours.length === theirs.length &&
    ours.every((color, index) => colorDistance(color, theirs[index]!) < 0.05)
  )
}
