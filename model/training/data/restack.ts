import { boundsOf } from '../../markup/bounds-of'
import { overlapArea, union } from '../../markup/box'
import type { Element } from '../../markup/design'
import type { Sample } from './sample'

/** Reorders layers by `priority`, lowest at the bottom, as far as the picture stays the same. */
export function restack(sample: Sample, priority: (element: Element, index: number) => number): Sample {
  const { design, roles } = sample
  // A button moves together with its label.
  const groups: Element[][] = []
  design.elements.forEach((element, index) => {
    if (index > 0 && roles[design.elements[index - 1]!.id] === 'button') groups.at(-1)!.push(element)
    else groups.push([element])
  })
  const waiting = groups.map((group, index) => ({
    group,
    box: union(group.map(boundsOf)),
    priority: index === 0 ? -Infinity : priority(group[0]!, index),
  }))
  const beneath = new Map(
    waiting.map((item, index) => [item, waiting.slice(0, index).filter((other) => overlapArea(item.box, other.box))]),
  )
  const placed = new Set<(typeof waiting)[number]>()
  const place = (item: (typeof waiting)[number]) => {
    if (placed.has(item)) return
    beneath.get(item)!.forEach(place)
    placed.add(item)
  }
  waiting.toSorted((a, b) => a.priority - b.priority).forEach(place)
  return { ...sample, design: { ...design, elements: [...placed].flatMap((item) => item.group) } }
}
