import { createHash } from 'node:crypto'
import type { Random } from '../random'
import { augment } from './data/augment'
import { createGenerator } from './data/generator/create-generator'
import { readSharedDesigns } from './data/read-shared-designs'
import { readWebStories } from './data/read-web-stories'
import type { Sample } from './data/sample'

export interface Corpus {
  /** The real designs that are learned from. */
  real: Sample[]
  /** A twelfth of the training families, never learned from: for choosing settings without touching validation. */
  heldOut: Sample[]
  /** Draws an augmented real design with the given probability, or else a generated one. */
  draw(random: Random, realShare: number): Sample
}

/** Web Stories has many pages of few templates, which would otherwise outweigh the other sources. */
const SOURCE_WEIGHTS: Partial<Record<Sample['source'], number>> = { stories: 0.3, slides: 0.6, infographics: 2 }

export async function openCorpus({ data }: { data?: string }): Promise<Corpus> {
  const all = [...(data ? readSharedDesigns(data, 'train') : []), ...(await readWebStories('train'))]
  const isHeldOut = ({ family }: Sample) => createHash('sha1').update(family).digest().readUInt16BE() % 12 === 0
  const real = all.filter((sample) => !isHeldOut(sample))
  const generate = await createGenerator()
  return {
    real,
    heldOut: all.filter(isHeldOut),
    draw: (random, realShare) =>
      random.chance(realShare)
        ? augment(
            random.weighted(real, ({ source }) => SOURCE_WEIGHTS[source] ?? 1),
            random,
          )
        : generate(random),
  }
}
