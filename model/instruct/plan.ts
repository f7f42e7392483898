// A plan is the model's reading of an instruction. It opens the span, and the rest of the span is held to it.
import type { Element } from '../markup/design'
import type { Noun, Qualifier, Slot, Trait } from './symbols'

/** Words of the instruction by index, from `start` up to but not including `end`. */
export interface Span {
  start: number
  end: number
}

export interface Clause<Name extends Trait | Qualifier = Trait | Qualifier> {
  symbol: Name
  span?: Span
  references?: Reference[]
}

/** How the instruction describes layers, and which they are. */
export interface Reference {
  qualifier?: Clause<Qualifier>
  noun: Noun
  /** Empty when the design has nothing that fits. */
  layers: Element[]
}

export type Traits = { [S in Slot]?: Clause<Trait<S>> }

export interface AddPlan {
  verb: 'add'
  noun: Noun
  traits: Traits
}

export interface EditPlan {
  verb: 'edit'
  target: Reference
  traits: Traits
}

export type Plan = AddPlan | EditPlan | { verb: 'cannot' } | { verb: 'several' }

/** Whether a description means every layer that fits it, so that the model has none to choose. */
export const meansAll = ({ noun, qualifier }: Omit<Reference, 'layers'>) =>
  noun === 'this' || qualifier?.symbol === 'all'
