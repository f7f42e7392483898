import type { Writing } from '../generate/writing'
import type { Box, Change } from '../markup/design'
import type { Scene } from '../tokenizer/scene'
import { addLayers } from './add-layers'
import { editLayers } from './edit-layers'
import type { Instruction } from './encode-instruction'
import { findStranger } from './find-stranger'
import type { Plan } from './plan'
import { Declined } from './situation'
import { writePlan } from './write-plan'

export type Answer = { changes: Change[] } | { message: string }

export interface FollowOptions {
  /** The alternative's number. 0 is the most literal reading, and later ones vary the shade, amount and exact place. */
  variant: number
  /** Where a new layer goes if the instruction names no place. */
  region?: Box
}

const CANNOT =
  'That is not something this can do. It adds text, shapes, buttons and pictures, and rewords, recolours, moves, resizes, aligns, restyles or removes a layer.'
const SEVERAL = 'That sounds like more than one request. Ask for one at a time.'

/** The model writes its plan, and the rest of the span is held to it. */
export function* followInstruction(scene: Scene, instruction: Instruction, options: FollowOptions): Writing<Answer> {
  return yield* followPlan(scene, instruction, yield* writePlan(scene, instruction), options)
}

export function* followPlan(
  scene: Scene,
  instruction: Instruction,
  plan: Plan,
  options: FollowOptions,
): Writing<Answer> {
  if (plan.verb === 'cannot' || plan.verb === 'several') return { message: plan.verb === 'cannot' ? CANNOT : SEVERAL }
  const stranger = plan.verb === 'edit' && findStranger(instruction, plan)
  if (stranger)
    return { message: `Found no layer that matches “${stranger}” in this frame. Select it, or quote its words.` }
  const situation = { scene, instruction, traits: plan.traits, ...options }
  try {
    return {
      changes: yield* plan.verb === 'add' ? addLayers(situation, plan.noun) : editLayers(situation, plan.target),
    }
  } catch (error) {
    if (error instanceof Declined) return { message: error.message }
    throw error
  }
}
