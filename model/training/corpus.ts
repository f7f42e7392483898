import { createHash } from 'node:crypto'
import type { Random } from '../random'
import { augment } from './data/augment'
import { createGenerator } from './data/generator/create-generator'
import { makePlain } from './data/make-plain'
import { readCrello } from './data/read-crello'
import { readSharedDesigns } from './data/read-shared-designs'
import { readSvgFolder } from './data/read-svg-folder'
import { readWebStories } from './data/read-web-stories'
import type { Sample } from './data/sample'

export interface Corpus {
  /** The real designs that are learned from. */
  real: Sample[]
  /** A twelfth of the training families, never learned from: for choosing settings without touching validation. */
  heldOut: Sample[]
  /** Draws an augmented real design with the given probability, or else a generated one. Some may be bold. */
  draw(random: Random, realShare: number, boldShare?: number): Sample
}

/** Web Stories has many pages of few templates, which would otherwise outweigh the rest. A team's own count most. */
const SOURCE_WEIGHTS: Partial<Record<Sample['source'], number>> = {
  stories: 0.3,
  slides: 0.6,
  infographics: 2,
  folder: 10,
}

const PLAIN_SHARE = 0.35

/** Where real designs are, beside Web Stories. docs/data.md describes each. */
export interface Sources {
  data?: string
  svg?: string
  crello?: string
  crelloInstruct?: string
}

export const isHeldOut = ({ family }: Sample) => createHash('sha1').update(family).digest().readUInt16BE() % 12 === 0

export async function openCorpus({ data, svg, crello, crelloInstruct }: Sources): Promise<Corpus> {
  const all = [...(data ? readSharedDesigns(data, 'train') : []), ...(await readWebStories('train'))]
  if (crello) for await (const sample of readCrello(crello, 'train', crelloInstruct)) all.push(sample)
  // A team's own designs are too few to spare any.
  const real = [...all.filter((sample) => !isHeldOut(sample)), ...(svg ? readSvgFolder(svg) : [])]
  const generate = await createGenerator()
  return {
    real,
    heldOut: all.filter(isHeldOut),
    draw: (random, realShare, boldShare = 0) =>
      random.chance(realShare)
        ? augment(
            random.weighted(real, ({ source }) => SOURCE_WEIGHTS[source] ?? 1),
            random,
            random.chance(boldShare),
          )
        : random.chance(PLAIN_SHARE)
          ? makePlain(generate(random))
          : generate(random),
  }
}
