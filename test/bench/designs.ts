import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Design } from '../../model/markup/design'
import { createRandom } from '../../model/random'
import { readSharedDesigns } from '../../model/training/data/read-shared-designs'
import { readWebStories } from '../../model/training/data/read-web-stories'
import { ROOT } from '../../scripts/build/folder'

const USUAL_DATA = resolve(ROOT, '../shared/data')

/** Validation designs in a fixed, shuffled order: from `data`, else from the usual folder, else Web Stories. */
export async function readDesigns(data?: string): Promise<Design[]> {
  const folder = data ?? (existsSync(join(USUAL_DATA, 'designs')) ? USUAL_DATA : undefined)
  const samples = folder ? readSharedDesigns(folder, 'validation') : await readWebStories('validation')
  console.error(`Designs: the ${samples.length} validation designs of ${folder ?? 'the Web Stories templates'}.`)
  return createRandom(1).shuffle(samples.map(({ design }) => design))
}

/** One design from the middle of each of `count` equal bands of size, so that a few stand for all. */
export function spreadBySize(designs: Design[], count: number): Design[] {
  const sorted = designs.toSorted((a, b) => a.elements.length - b.elements.length)
  return Array.from({ length: count }, (_, band) => sorted[Math.floor(((band + 0.5) * sorted.length) / count)]!)
}

/** Designs on which every feature can be asked for: the smallest, three of about 20 layers, and the largest. */
export function chooseBySize(designs: Design[]) {
  const fit = designs.filter(({ elements }) => elements.length >= 5 && elements.some(({ kind }) => kind === 'text'))
  const nearest = (layers: number) =>
    fit.toSorted((a, b) => Math.abs(a.elements.length - layers) - Math.abs(b.elements.length - layers))
  return { small: nearest(0)[0]!, usual: nearest(20).slice(0, 3), large: nearest(1e6)[0]! }
}

export type Sizes = ReturnType<typeof chooseBySize>

/** The design with `times` as many layers: it is repeated down a longer page. */
export function repeated({ width, height, elements }: Design, times: number): Design {
  const copies = Array.from({ length: times }, (_, copy) =>
    elements.map((element) => ({ ...element, id: `${element.id}-${copy}`, y: element.y + copy * height })),
  )
  return { width, height: times * height, elements: copies.flat() }
}
