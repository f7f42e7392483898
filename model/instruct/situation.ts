import type { Box } from '../markup/design'
import type { Scene } from '../tokenizer/scene'
import type { Instruction } from './encode-instruction'
import type { Traits } from './plan'

/** All that carrying out a plan depends on. */
export interface Situation {
  scene: Scene
  instruction: Instruction
  traits: Traits
  /** The alternative's number. 0 is the most literal. */
  variant: number
  region?: Box
}

/** Ends a span with a message for the designer, and no change. */
export class Declined extends Error {}

export function decline(message: string): never {
  throw new Declined(message)
}

export const byVariant = <Option>({ variant }: Situation, options: readonly Option[]) =>
  options[variant % options.length]!

/** How far to go where the instruction gives no figure: 1 is a plainly visible step. */
export function strengthOf(situation: Situation): number {
  const amount = situation.traits.amount?.symbol
  const asked = amount === 'slightly' ? 0.55 : amount === 'much' ? 1.9 : 1
  return asked * byVariant(situation, [1, 0.6, 1.5, 0.8, 1.9, 1.25, 0.45, 1.7])
}

/** The shorter side of the canvas, which margins and gaps are shares of. */
export const shortSide = ({ scene }: Situation) => Math.min(scene.design.width, scene.design.height)
