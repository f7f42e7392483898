import { ANCHOR_SHARE } from '../markup/bounds-of'
import { bottom, canvasOf, centerX, centerY, grow, right, union } from '../markup/box'
import type { Anchor, Box, Element } from '../markup/design'
import { askedAmount, askedLayers } from './asked-values'
import { marginOf, placeLayers, placesOf, roomAround } from './place-layers'
import type { Clause } from './plan'
import { byVariant, decline, shortSide, strengthOf, type Situation } from './situation'
import { isOneOf, NUDGES, ZONES, type Trait } from './symbols'
import { boxOf, keepInside, moveBy, moveTo } from './transform-layers'

const DIRECTIONS = { up: [0, -1], down: [0, 1], leftward: [-1, 0], rightward: [1, 0] } as const
export const ANCHORS: Partial<Record<Trait, Anchor>> = {
  alignLeft: 'start',
  alignCenter: 'middle',
  centerX: 'middle',
  alignRight: 'end',
}

export function moveLayers(situation: Situation, layers: Element[], clause: Clause): Element[] {
  if (isOneOf(NUDGES, clause.symbol)) return nudge(situation, layers, DIRECTIONS[clause.symbol])
  if (
    clause.references?.some((reference) => reference.layers.some(({ id }) => layers.some((layer) => layer.id === id)))
  ) {
    decline('A layer cannot be placed relative to itself.')
  }
  if (clause.symbol === 'behind') decline('Changing the order of layers is not something this can do.')
  const placed = placesOf(situation, clause).flatMap((place) => placeLayers(situation, layers, place, 1) ?? [])
  const [best] = placed.sort((a, b) => a.collision - b.collision)
  if (best) return best.layers
  if (!isOneOf(ZONES, clause.symbol)) decline('There is no room for it there. Make it smaller first.')
  // Too large for the margins: it goes right to the edge.
  const { width, height } = situation.scene.design
  const box = boxOf(layers)
  const index = ZONES.indexOf(clause.symbol)
  return moveTo(layers, {
    x: ((width - box.width) * (index % 3)) / 2,
    y: ((height - box.height) * Math.floor(index / 3)) / 2,
  })
}

function nudge(situation: Situation, layers: Element[], [dx, dy]: readonly [number, number]): Element[] {
  const { design } = situation.scene
  const amount = askedAmount(situation)
  const whole = dx ? design.width : design.height
  const distance = !amount
    ? Math.round(shortSide(situation) * 0.06 * strengthOf(situation))
    : amount.unit === 'percent'
      ? (whole * amount.value) / 100
      : amount.value
  const moved = moveBy(layers, dx * distance, dy * distance)
  return amount ? moved : keepInside(moved, union([canvasOf(design), boxOf(layers)]))
}

/** Aligns with another layer where the plan names one, and otherwise with the card beneath or the canvas. */
export function alignLayers(situation: Situation, layers: Element[], symbol: Trait<'align'>): Element[] {
  const { guide } = situation.traits
  const box = boxOf(layers)
  const guides = guide && askedLayers(situation, guide.references![0]!)
  const onCanvas = grow(canvasOf(situation.scene.design), -marginOf(situation))
  const room = guides ? boxOf(guides) : byVariant(situation, [roomAround(situation, layers), onCanvas])
  if (symbol === 'lineUp') symbol = naturalEdge(box, room, guides?.[0])
  if (symbol === 'alignTop') return moveBy(layers, 0, room.y - box.y)
  if (symbol === 'alignBottom') return moveBy(layers, 0, bottom(room) - bottom(box))
  if (symbol === 'centerY') return moveBy(layers, 0, centerY(room) - centerY(box))

  const anchor = ANCHORS[symbol]!
  const edgeOf = ({ x, width }: Box) => x + width * ANCHOR_SHARE[anchor]
  const [text] = layers
  if (layers.length > 1 || text?.kind !== 'text' || text.rotation) return moveBy(layers, edgeOf(room) - edgeOf(box), 0)
  // A paragraph shows its alignment where it stands. One line shows it only by moving.
  const staysPut =
    !guide && symbol !== 'centerX' && text.lines.length > 1 && text.anchor !== anchor && situation.variant % 2 === 1
  return [{ ...text, anchor, x: Math.round(edgeOf(staysPut ? box : room) * 100) / 100 }]
}

function naturalEdge(box: Box, guide: Box, layer: Element | undefined): Trait<'align'> {
  if (!layer) return 'centerX'
  const isAbreast = (box.x >= right(guide) || right(box) <= guide.x) && box.y < bottom(guide) && bottom(box) > guide.y
  if (isAbreast) return 'centerY'
  if (layer.kind === 'text')
    return ({ start: 'alignLeft', middle: 'centerX', end: 'alignRight' } as const)[layer.anchor]
  return Math.abs(centerX(box) - centerX(guide)) < Math.abs(box.x - guide.x) ? 'centerX' : 'alignLeft'
}
