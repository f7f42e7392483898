// Boxes for another of what the design already has.
import { bottom, right } from '../markup/box'
import type { Box } from '../markup/design'
import { nearestTo, pivotOf, type Layer, type Layout } from './layout'
import type { Hint, Origin } from './spot'

const MOST_LIKES = 4
const MOST_COMPANIONS = 5
const OPPOSITE_ANCHOR = { start: 'end', middle: 'middle', end: 'start' } as const

type Step = { x: number; y: number }

function copyOf(source: Layer, origin: Origin, box: Box, support?: number): Hint {
  const anchor = source.element.kind === 'text' ? source.element.anchor : undefined
  return { box, origin, anchor, source, isCopy: true, support }
}

/** If a layer has a like at some step, then its companions should too, and the row may go on or have a hole. */
export function* carryLayers({ layers, unit }: Layout): Generator<Hint> {
  for (const layer of layers) {
    if (!layer.likes.length) continue
    const companions = nearestTo(layer, layers)
      .filter((other) => !layer.likes.includes(other))
      .slice(0, MOST_COMPANIONS)
    for (const like of layer.likes.slice(0, MOST_LIKES)) {
      const [from, to] = [pivotOf(layer), pivotOf(like)]
      const step = { x: to.x - from.x, y: to.y - from.y }
      if (Math.hypot(step.x, step.y) < unit / 100) continue
      const repeated = new Set([layer, like, ...companions].filter((other) => hasLikeAt(other, step, unit / 60)))
      const moved = (source: Layer, origin: Origin, share = 1) => {
        const box = { ...source.box, x: source.box.x + step.x * share, y: source.box.y + step.y * share }
        return copyOf(source, origin, box, repeated.size)
      }
      for (const companion of companions) if (!repeated.has(companion)) yield moved(companion, 'carried')
      if (!repeated.has(like)) yield moved(like, 'continued')
      if (!hasLikeAt(layer, { x: step.x / 2, y: step.y / 2 }, unit / 60)) yield moved(layer, 'between', 0.5)
      // The fourth corner of a grid, where there is nothing but the cells.
      for (const third of layer.likes.slice(0, 2)) {
        if (third !== like && !hasLikeAt(third, step, unit / 60)) yield moved(third, 'carried')
      }
    }
  }
}

function hasLikeAt(layer: Layer, step: Step, slack: number): boolean {
  const from = pivotOf(layer)
  return layer.likes.some((like) => {
    const to = pivotOf(like)
    return Math.abs(to.x - from.x - step.x) < slack && Math.abs(to.y - from.y - step.y) < slack
  })
}

export function* mirrorLayers({ layers, canvas }: Layout): Generator<Hint> {
  for (const layer of layers) {
    const { box } = layer
    const [x, y] = [canvas.width - right(box), canvas.height - bottom(box)]
    const turned = (hint: Hint): Hint => ({ ...hint, anchor: hint.anchor && OPPOSITE_ANCHOR[hint.anchor] })
    const [movesAcross, movesDown] = [Math.abs(x - box.x) > box.width / 2, Math.abs(y - box.y) > box.height / 2]
    if (movesAcross) yield turned(copyOf(layer, 'mirroredAcross', { ...box, x }))
    if (movesDown) yield copyOf(layer, 'mirroredDown', { ...box, y })
    if (movesAcross && movesDown) yield turned(copyOf(layer, 'opposite', { ...box, x, y }))
  }
}
