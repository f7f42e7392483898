import { boundsOf } from '../markup/bounds-of'
import { shareInside } from '../markup/box'
import type { Element } from '../markup/design'
import { symbol } from '../tokenizer/vocabulary'
import type { Draft } from './draft'
import { meeting, placedById, type Placed } from './placed-in'
import { choose, type Writing } from './writing'

/** Chooses the element to go directly above: high enough to be seen, and low enough to hide no text. */
export function* writeStack(
  { scene, element, brief, tags }: Draft,
  carriesText = element.kind === 'text',
): Writing<string | null> {
  const { elements } = scene.design
  const placed = placedById(scene.design)
  const front = brief.behind ? placed.get(brief.behind) : undefined
  const box = boundsOf(element)
  const met = meeting(scene.design, box)
  const hides = ({ element: other, box: theirs }: Placed) =>
    other.kind !== 'text' &&
    (other.kind === 'image' || other.fill !== null) &&
    shareInside(box, theirs) > (carriesText ? 0.01 : 0.6)
  const lowest = front ? front.index - 1 : (met.findLast(hides)?.index ?? -1)
  // What fills a gap around other layers is their ground.
  const mustShow = ({ element: other, box: theirs, index }: Placed) =>
    other.kind === 'text' || (brief.opening && index > lowest && shareInside(theirs, box) > 0.6)
  const limit = (carriesText ? undefined : met.find(mustShow)?.index) ?? elements.length
  const highest = front ? lowest : Math.max(lowest, limit - 1)
  const isInBounds = ({ id }: Element) => placed.get(id)!.index >= lowest && placed.get(id)!.index <= highest
  // Another of some layer belongs next to it, and asking the model would make it read all that was copied.
  const like = brief.opening?.like
  const isNextToLike = like && !carriesText && scene.layers.some((layer) => layer.id === like.id && isInBounds(layer))

  // In a large design the bounds may fall on layers that the model cannot name.
  const options = scene.layers
    .filter((layer) => (isNextToLike ? layer.id === like.id : isInBounds(layer)))
    .map(({ id }) => ({ token: scene.labelOf(id), value: id as string | null }))
  if (!options.length) options.push({ token: symbol('bottom'), value: elements[highest]?.id ?? null })
  return yield* choose(options, { tags, pick: 'best' })
}
