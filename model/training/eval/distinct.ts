import { boundsOf } from '../../markup/bounds-of'
import { intersectionOverUnion } from '../../markup/box'
import type { Alternative, Element } from '../../markup/design'
import { addedBy, anyElement, ask, bare, drawProbes, rowOf, without, wordsOf, type Suite } from './suite'

const SAME_PLACE = 0.8

const contentOf = (element: Element) =>
  element.kind === 'text'
    ? bare(wordsOf(element))
    : element.kind === 'image'
      ? element.href
      : JSON.stringify(element.fill)

/** Two are the same idea if they put the same words, picture or fill in about the same place. */
export function countDistinct(alternatives: Alternative[]): number {
  const isLike = (a: Element, b?: Element) =>
    a.kind === b?.kind && contentOf(a) === contentOf(b) && intersectionOverUnion(boundsOf(a), boundsOf(b)) >= SAME_PLACE
  const added = alternatives.map(({ changes }) => addedBy(changes))
  const repeats = (a: Element[], b: Element[]) =>
    a.length === b.length && a.every((element, index) => isLike(element, b[index]))
  return added.filter((elements, index) => !added.slice(0, index).some((earlier) => repeats(elements, earlier))).length
}

export const distinct: Suite = async (bench) => {
  const counts = await bench.each(drawProbes(bench, bench.designs, anyElement), async ({ design, element }) =>
    countDistinct((await ask(bench, without(design, element), { kind: 'add' }, 4)).alternatives),
  )
  return [rowOf('four distinct alternatives', counts, (count) => count === 4)]
}
