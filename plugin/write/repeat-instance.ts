import { compose, translate } from 'transformation-matrix'
import { boundsOf } from '../../model/markup/bounds-of'
import { centerX, centerY } from '../../model/markup/box'
import type { Element, TextElement } from '../../model/markup/design'
import { breathe } from '../breathe'
import { isSame } from '../lists'
import { matrixIn } from '../node/matrix'
import { counterpartsIn } from '../node/counterparts'
import type { Layer, Reading } from '../read/reading'
import { changedFields } from './changed-fields'
import { copyNode } from './copy-node'
import type { Made } from './create-layer'
import { editWords } from './edit-words'

/** What may differ between an instance and new elements that repeat it. Sizes and offsets are checked apart. */
const FREE = /^(x|y|width|height|lines|anchor|lineHeight|caption|credit)$/
const MAX_LAYERS = 12

export interface Repeat {
  instance: InstanceNode
  layers: Layer[]
}

/** The frame's small instances, each with its layers. */
export function instancesIn({ layers }: Reading): Repeat[] {
  const byUnit = new Map<SceneNode, Layer[]>()
  for (const layer of layers) {
    const own = layer.unit && (byUnit.get(layer.unit) ?? byUnit.set(layer.unit, []).get(layer.unit)!)
    own?.push(layer)
  }
  return Array.from(byUnit, ([instance, layers]) => ({ instance: instance as InstanceNode, layers })).filter(
    ({ layers }) => layers.length <= MAX_LAYERS,
  )
}

/** The largest instance that the first of `elements` repeat, in all but their words and place. */
export async function findRepeat(instances: Repeat[], elements: Element[]): Promise<Repeat | undefined> {
  const isRepeated = ({ instance, layers }: Repeat) =>
    layers.length <= elements.length &&
    layers.every((layer, index) => repeats(layer, elements[index]!, layers[0]!, elements[0]!)) &&
    instance.type === 'INSTANCE' &&
    layers.every(({ node, text }) => !text || !(node as TextNode).hasMissingFont)
  let largest: Repeat | undefined
  for (const candidate of instances) {
    await breathe()
    if (candidate.layers.length > (largest?.layers.length ?? 0) && isRepeated(candidate)) largest = candidate
  }
  return largest
}

function repeats(layer: Layer, element: Element, firstLayer: Layer, first: Element): boolean {
  const old = layer.element
  if (old.kind !== element.kind || !changedFields(old, element).every((field) => FREE.test(field))) return false
  if (old.kind === 'image' && !old.href) return false
  const [box, firstBox] = [boundsOf(element), boundsOf(first)]
  const slack = 0.15 * Math.min(firstBox.width, firstBox.height) + 1
  const drift = box.y - firstBox.y - (layer.box.y - firstLayer.box.y)
  if (element.kind === 'text') return Math.abs(drift) <= slack
  return Math.abs(drift) <= slack && Math.hypot(box.width - layer.box.width, box.height - layer.box.height) <= slack
}

/** Copies the instance, with its overrides, and gives it the new words. */
export async function repeatInstance(
  reading: Reading,
  parent: ChildrenMixin,
  repeat: Repeat,
  elements: Element[],
): Promise<Made> {
  const { instance, layers } = repeat
  const node = await copyNode(parent, instance)
  const counterpart = counterpartsIn(instance, node)
  for (let index = layers.length - 1; index >= 0; index--) {
    const { node: source, text } = layers[index]!
    const { lines } = elements[index] as TextElement
    if (!text || isSame(lines, text.lines)) continue
    editWords(counterpart(source as TextNode), text, lines)
  }
  const [old, next] = [layers[0]!.element, elements[0]!]
  const [from, to] = [layers[0]!.box, boundsOf(next)]
  const shift =
    old.kind === 'text'
      ? translate(next.x - old.x, next.y - old.y)
      : translate(centerX(to) - centerX(from), centerY(to) - centerY(from))
  return { node, matrix: compose(shift, matrixIn(reading.frame, instance)) }
}
