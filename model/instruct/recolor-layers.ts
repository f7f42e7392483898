import { differenceEuclidean, oklch, wcagContrast } from 'culori'
import { freshId } from '../generate/fresh-id'
import { writeFields } from '../generate/write-fields'
import type { Writing } from '../generate/writing'
import { bottom, canvasOf, right } from '../markup/box'
import type { Change, Color, Element, ShapeElement } from '../markup/design'
import { askedColor } from './asked-values'
import { withTone } from './color-names'
import { BACKGROUND_COVER, factsOf, mainColorOf, type LayerFacts } from './layer-facts'
import { byVariant, decline, strengthOf, type Situation } from './situation'

const colorDistance = differenceEuclidean('oklab')
/** A background must show on this share of the canvas for a new colour to be seen. */
const MUST_SHOW = 0.3
const GRID = 12

/** Of a button, the shape takes the colour, and the label changes only if it could no longer be read. */
export function* recolorLayers(situation: Situation, layers: Element[]): Writing<Element[]> {
  const [layer, ...labels] = layers as [Element, ...Element[]]
  if (layer.kind === 'image') decline('A picture cannot be recoloured. Try adding a gradient or a shape over it.')
  const color = yield* newColor(situation, layer)
  const isLost = (label: Element) => label.kind === 'text' && layer.fill && wcagContrast(label.fill, color) < 1.8
  return [
    withColor(layer, color),
    ...labels.map((label) => (isLost(label) ? withColor(label, readableOn(color)) : label)),
  ]
}

export const readableOn = (ground: Color): Color => (wcagContrast(ground, '#ffffff') >= 3 ? '#ffffff' : '#111111')

export function withColor(layer: Element, color: Color): Element {
  if (layer.kind === 'image') return layer
  if (layer.kind !== 'text' && !layer.fill && layer.stroke) return { ...layer, stroke: { ...layer.stroke, color } }
  const { fill } = layer
  if (layer.kind === 'text' || !fill || typeof fill === 'string' || fill.fromOpacity === fill.toOpacity)
    return { ...layer, fill: color }
  return { ...layer, fill: { ...fill, from: color, to: color } }
}

function* newColor(situation: Situation, layer: Element): Writing<Color> {
  const clause = situation.traits.color!
  const old = mainColorOf(layer) ?? '#808080'
  if (clause.symbol === 'lighter' || clause.symbol === 'darker') {
    const { l } = oklch(old)!
    const step = 0.16 * strengthOf(situation)
    // Below this lightness every colour looks black.
    return withTone(old, clause.symbol === 'lighter' ? Math.max(l, 0.2) + step : l - step)
  }
  if (clause.symbol !== 'otherColor') return askedColor(situation, clause)
  const differs = (element: Element) => colorDistance(mainColorOf(element) ?? old, old) > 0.15
  return mainColorOf(yield* writeFields(situation.scene, layer, ['fill'], { allows: { fill: differs } })) ?? old
}

/** Recolours the background that shows. Where pictures cover it, a new rectangle goes above them. */
export function* recolorBackground(situation: Situation): Writing<Change[]> {
  const { scene, traits } = situation
  const facts = factsOf(scene)
  const firstText = facts.findIndex(({ element }) => element.kind === 'text')
  const beneath = firstText < 0 ? facts : facts.slice(0, firstText)
  const shows = (index: number) => uncoveredShare(situation, beneath.slice(index + 1)) >= MUST_SHOW
  const top = beneath.find(
    ({ cover }, index) => cover > 0.1 && shows(index) && !beneath.slice(index + 1).some(isFullPicture),
  )
  // Pictures that cover the canvas only together are all covered.
  const lastTile = beneath.findLast(({ element, cover }) => element.kind === 'image' && cover > 0.1)
  const layer = (top?.element.kind === 'image' && top.cover < 0.7 ? lastTile : top)?.element
  if (layer?.kind === 'rect' && layer.fill && top!.cover >= BACKGROUND_COVER && (layer.opacity ?? 1) > 0.9) {
    if (layer.locked) decline('The background is locked.')
    return [{ type: 'update', from: layer, to: withColor(layer, yield* newColor(situation, layer)) }]
  }

  const isCovered = uncoveredShare(situation, beneath) < MUST_SHOW
  const cover: ShapeElement = { kind: 'rect', id: freshId(scene.design), ...canvasOf(scene.design), fill: '#ffffff' }
  const { symbol } = traits.color!
  const isTint = isCovered && (symbol === 'lighter' || symbol === 'darker')
  const opacity = isTint
    ? Math.min(0.85, 0.4 * strengthOf(situation))
    : isCovered
      ? byVariant(situation, [1, 0.75, 1, 0.5])
      : 1
  const base = facts[0]?.element.kind === 'rect' ? facts[0].element : undefined
  if (symbol === 'otherColor' && !base) decline('Say which colour the background should be.')
  const fill = isTint ? (symbol === 'darker' ? '#000000' : '#ffffff') : yield* newColor(situation, base ?? cover)
  return [
    {
      type: 'add',
      element: { ...cover, fill, ...(opacity < 1 && { opacity }) },
      above: isCovered ? (layer?.id ?? null) : null,
    },
  ]
}

const isFullPicture = ({ element, cover }: LayerFacts) => element.kind === 'image' && cover >= BACKGROUND_COVER

function uncoveredShare({ scene }: Situation, layers: LayerFacts[]): number {
  const solid = layers.filter(
    ({ element }) =>
      (element.opacity ?? 1) > 0.6 &&
      (element.kind === 'image' ||
        typeof element.fill === 'string' ||
        (element.fill && element.fill.fromOpacity + element.fill.toOpacity > 1.5)),
  )
  let uncovered = 0
  for (let cell = 0; cell < GRID * GRID; cell++) {
    const x = (((cell % GRID) + 0.5) / GRID) * scene.design.width
    const y = ((Math.floor(cell / GRID) + 0.5) / GRID) * scene.design.height
    if (!solid.some(({ box }) => x >= box.x && x <= right(box) && y >= box.y && y <= bottom(box))) uncovered++
  }
  return uncovered / GRID ** 2
}
