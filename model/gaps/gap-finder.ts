import type { Box } from '../markup/design'
import { logSoftmax } from '../generate/sample'
import { openNetwork } from '../network/open-network'
import { remember } from '../remember'
import type { Runtime } from '../runtime'
import { backdropFor } from '../spatial/backdrop'
import type { Scene } from '../tokenizer/scene'
import { describeSpots, SPOT_COLUMNS } from './describe-spots'
import { layoutOf, type Layout } from './layout'
import { proposeSpots } from './propose-spots'
import type { Hint } from './spot'

/** In the order of the network's outputs. */
export const GUESS_KINDS = ['text', 'shape', 'image', 'button'] as const
export type GuessKind = (typeof GUESS_KINDS)[number]

/** That an element of this kind is missing from this box. */
export interface Guess {
  kind: GuessKind
  hint: Hint
  chance: number
}

export interface Guesses {
  layout: Layout
  guesses: Guess[]
}

export type GapFinder = (scene: Pick<Scene, 'design' | 'layers' | 'assets'>, region?: Box) => Promise<Guesses>

export const canHold = ({ anchor }: Hint, kind: GuessKind) => (kind === 'text') === Boolean(anchor)

/** Says where an element is likely to be missing, and of what kind. The answer for a whole design is remembered. */
export async function loadGapFinder(runtime: Runtime): Promise<GapFinder> {
  const session = await openNetwork(runtime, 'gaps/finder', 'wasm')

  const find: GapFinder = async ({ design, layers, assets }, region) => {
    const layout = layoutOf(design, layers, backdropFor(design, '', assets))
    const spots = proposeSpots(layout, region)
    const { scores } = await session.run({
      spots: new runtime.ort.Tensor(describeSpots(layout, spots), [spots.length, SPOT_COLUMNS]),
    })
    const logits = scores!.data as Float32Array
    const possible = spots.flatMap(([hint], row) =>
      GUESS_KINDS.flatMap((kind, column) =>
        canHold(hint, kind) ? { kind, hint, logit: logits[row * GUESS_KINDS.length + column]! } : [],
      ),
    )
    const logChances = logSoftmax(Float32Array.from(possible, ({ logit }) => logit))
    return {
      layout,
      guesses: possible.map(({ kind, hint }, at) => ({ kind, hint, chance: Math.exp(logChances[at]!) })),
    }
  }

  const keptFor = remember((): { guesses?: Promise<Guesses> } => ({}))
  return (scene, region) => (region ? find(scene, region) : (keptFor(scene.design).guesses ??= find(scene)))
}
