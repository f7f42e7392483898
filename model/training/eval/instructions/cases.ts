import type { Random } from '../../../random'
import type { Sample } from '../../data/sample'
import { PHRASING_SETS } from './phrasings'
import { Scene, Unfit, type Check, type PhrasingSet } from './scene'

export interface Case {
  kind: string
  scene: Scene
  obeys: Check
}

export const PHRASINGS = PHRASING_SETS.flatMap((set) => set.phrasings.map((phrasing) => ({ set, phrasing })))

/** A layer is picked at random, so a design that did not fit once may fit on another try. */
const PASSES = 4

/** Sets a phrasing in a design, drawn at random from those where it makes sense. */
export function makeCase(set: PhrasingSet, phrasing: string, samples: Sample[], random: Random): Case | undefined {
  for (let pass = 0; pass < PASSES; pass++) {
    for (const sample of random.shuffle(samples)) {
      const scene = new Scene(sample, phrasing, random)
      try {
        return { kind: set.kind, scene, obeys: set.prepare(scene) }
      } catch (error) {
        if (!(error instanceof Unfit)) throw error
      }
    }
  }
  return undefined
}
