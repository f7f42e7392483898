import { boundsOf } from '../markup/bounds-of'
import { overlapArea, shareInside } from '../markup/box'
import type { Element } from '../markup/design'
import { symbol } from '../tokenizer/vocabulary'
import type { Draft } from './draft'
import { choose, type Writing } from './writing'

/** Chooses the element to go directly above: high enough to be seen, and low enough to hide no text. */
export function* writeStack(
  { scene, element, brief, tags }: Draft,
  carriesText = element.kind === 'text',
): Writing<string | null> {
  const { elements } = scene.design
  const front = elements.findIndex(({ id }) => id === brief.behind)
  const box = boundsOf(element)
  const hides = (other: Element) =>
    other.kind !== 'text' &&
    (other.kind === 'image' || other.fill !== null) &&
    shareInside(box, boundsOf(other)) > (carriesText ? 0.01 : 0.6)
  const firstText = elements.findIndex((other) => other.kind === 'text' && overlapArea(box, boundsOf(other)) > 0)
  const lowest = front >= 0 ? front - 1 : elements.findLastIndex(hides)
  const highest =
    front >= 0 ? lowest : Math.max(lowest, (carriesText || firstText < 0 ? elements.length : firstText) - 1)

  // In a large design the bounds may fall on layers that the model cannot name.
  const named = new Set(scene.layers)
  const options = elements
    .slice(Math.max(0, lowest), highest + 1)
    .filter((other) => named.has(other))
    .map(({ id }) => ({ token: scene.labelOf(id), value: id as string | null }))
  if (!options.length) options.push({ token: symbol('bottom'), value: elements[highest]?.id ?? null })
  return yield* choose(options, { tags, pick: 'best' })
}
