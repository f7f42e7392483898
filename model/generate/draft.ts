import type { Design, Element, Field } from '../markup/design'
import type { Scene } from '../tokenizer/scene'
import type { Token } from '../tokenizer/vocabulary'
import type { Brief } from './brief'
import { DeadEnd } from './writing'

/** An element whose fields are being written, with all that bears on them. */
export interface Draft<Kind extends Element = Element> {
  scene: Scene
  /** What the element is judged against: the scene's design, as far as it is known. */
  design: Design
  element: Kind
  brief: Brief
  tags: Token[]
  /** The fields still to come after the one in hand. */
  unknown: readonly Field[]
  /** Whether to keep it on the canvas, clear of text and legible where that can be done. */
  tidy: boolean
}

/** The first element for a gap takes the likeliest values, since the alternatives then differ by their gaps. */
export const pickFor = ({ opening }: Brief) => (opening && !opening.isRepeat ? 'best' : 'sample')

type Test<Item> = (item: Item) => boolean

/** Keeps the items that pass every requirement, and then each preference in turn that some of them pass. */
export function narrow<Item>(items: Item[], required: Test<Item>[], preferred: Test<Item>[] = []): Item[] {
  const allowed = items.filter((item) => required.every((test) => test(item)))
  if (!allowed.length) throw new DeadEnd('No value meets the brief.')
  return preferred.reduce((left, test) => {
    const better = left.filter(test)
    return better.length ? better : left
  }, allowed)
}
