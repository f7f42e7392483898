import { wcagContrast } from 'culori'
import { area, overlapArea, shareInside } from '../markup/box'
import type { Box, Element } from '../markup/design'
import { BACKGROUND_COVER, factsOf } from './layer-facts'
import type { Situation } from './situation'

const MAX_OBSTACLES = 60

/** What layers should keep clear of, each with the cost of covering it: most for text, and for what would hide them. */
export function findObstacles({ scene }: Situation, layers: Element[], allowed: Element[]) {
  const facts = factsOf(scene)
  const depth = facts.findIndex(({ element }) => element.id === layers[0]!.id)
  const [first] = layers
  const others = facts.flatMap(({ element, box, cover }, index) => {
    if (cover >= BACKGROUND_COVER || [...layers, ...allowed].some(({ id }) => id === element.id)) return []
    const isShape = element.kind === 'rect' || element.kind === 'ellipse'
    if (isShape && !element.fill) return []
    const hides = depth >= 0 && index > depth
    const blendsIn =
      isShape &&
      first?.kind === 'text' &&
      typeof element.fill === 'string' &&
      wcagContrast(element.fill, first.fill) < 2
    const weight = element.kind === 'text' ? 2 : hides || blendsIn ? 0.6 : cover > 0.25 ? 0.05 : 0.3
    const isGround = isShape && !hides && !blendsIn
    const cost = (moved: Box) => {
      const shared = overlapArea(moved, box)
      if (!shared || (isGround && shareInside(moved, box) > 0.98)) return 0
      return weight * (0.3 + shared / Math.min(area(moved), area(box)))
    }
    return [{ box, weight, cost }]
  })
  return others.sort((a, b) => b.weight - a.weight).slice(0, MAX_OBSTACLES)
}
