import { applyChanges } from '../../markup/apply-changes'
import { boundsOf } from '../../markup/bounds-of'
import { grow, union } from '../../markup/box'
import type { Design, Element } from '../../markup/design'
import { drawContactSheet } from '../data/contact-sheet'
import type { Sample } from '../data/sample'
import { addedBy, anyElement, ask, drawProbes, without, type Bench } from './suite'

/** A PNG of designs drawn at random, each with one element removed and the first alternative put in and outlined. */
export async function drawCompletionSheet(bench: Bench, samples: Sample[], count: number): Promise<Uint8Array> {
  const probes = drawProbes({ ...bench, limit: count }, samples, anyElement)
  const designs = await bench.each(probes, async ({ design, element }): Promise<Design> => {
    const partial = without(design, element)
    const [first] = (await ask(bench, partial, { kind: 'add' }, 4)).alternatives
    if (!first) return partial
    const width = Math.max(design.height, design.width / 2.4) / 200
    const box = grow(union(addedBy(first.changes).map(boundsOf)), 2 * width)
    const outline: Element = { kind: 'rect', id: 'outline', ...box, fill: null, stroke: { color: '#ff00ff', width } }
    return { ...design, elements: [...applyChanges(partial, first.changes).elements, outline] }
  })
  return drawContactSheet(designs, { width: 2000, rowHeight: 300 })
}
