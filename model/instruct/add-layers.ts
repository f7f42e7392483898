import { wcagContrast } from 'culori'
import { writeElement } from '../generate/write-element'
import type { Writing } from '../generate/writing'
import { bottom, canvasOf, grow, overlapArea, shareInside } from '../markup/box'
import type { Box, Change, Element, ShapeElement } from '../markup/design'
import { askedColor, askedLayers } from './asked-values'
import { briefFor } from './brief-for'
import { findLayers } from './find-layers'
import { BACKGROUND_COVER, factsOf } from './layer-facts'
import { alignLayers } from './move-layers'
import { placeLayers, placesOf, placeWithin, regionOf, withButton, type Place } from './place-layers'
import { readableOn, recolorBackground, withColor } from './recolor-layers'
import { restyleLayer } from './restyle-layer'
import { byVariant, decline, shortSide, type Situation } from './situation'
import { isOneOf, RELATIONS, ZONES, type Noun } from './symbols'
import { boxOf, keepInside, scaleBy } from './transform-layers'

/** What spans the canvas or wraps other layers, and so is not moved clear of them. */
const SPANNING: Noun[] = ['border', 'gradient', 'backdrop']
/** A gap narrower than this share of the canvas holds nothing but a line. */
const SMALLEST_GAP = 0.018
const ROOM_TO_DRAFT = 0.3
const SHRINKING_STEPS = 8

export function* addLayers(situation: Situation, noun: Noun): Writing<Change[]> {
  const { scene, traits } = situation
  if (noun === 'background' && !traits.place) {
    if (!traits.color) decline('Say which colour the background should be.')
    return yield* recolorBackground(situation)
  }
  const enclosed = enclosedBy(situation, noun)
  const places = enclosed.length || SPANNING.includes(noun) ? [] : placesFor(situation, noun)
  const brief = briefFor(situation, noun, enclosed)
  const changes = yield* writeElement(scene, { ...brief, region: places[0] && draftingRegion(situation, places[0]) })
  const added = changes.filter((change) => change.type === 'add')

  let layers = yield* finish(
    situation,
    noun,
    added.map(({ element }) => element),
  )
  if (places.length) layers = settle(situation, layers, places)
  if (enclosed.length && layers.length === 1 && layers[0]!.kind === 'rect' && noun !== 'square' && !traits.size)
    layers = [hug(situation, layers[0]!, enclosed)]
  if (traits.align) layers = keepInside(alignLayers(situation, layers, traits.align.symbol), canvasOf(scene.design))
  const above =
    enclosed.length && noun !== 'border' ? added[0]!.above : stackedAbove(situation, noun, layers, added[0]!.above)
  if (!enclosed.length) layers = keepReadable(situation, layers)
  return layers.map((element, index) => ({ type: 'add', element, above: layers[index - 1]?.id ?? above }))
}

/** The layers that a new one goes behind or around, bottom first. */
function enclosedBy(situation: Situation, noun: Noun): Element[] {
  const { scene, instruction, traits } = situation
  const { place } = traits
  // People say "under the title" and "on the title" of an underlay too.
  const wraps =
    place?.symbol === 'behind' ||
    (['underlay', 'background', 'border'].includes(noun) && isOneOf(['below', 'on'], place?.symbol))
  if (wraps) {
    const layers = askedLayers(situation, place.references![0]!).flatMap((layer) => withButton(situation, layer))
    return place.references![0]!.noun === 'background' ? [] : layers
  }
  if (noun !== 'underlay' || place || situation.region) return []
  const selected = findLayers(scene, instruction, { noun: 'this' })
  return selected.length ? selected : findLayers(scene, instruction, { noun: 'title' }).slice(0, 1)
}

function placesFor(situation: Situation, noun: Noun): Place[] {
  const { place } = situation.traits
  if (!place || !isOneOf([...ZONES, ...RELATIONS], place.symbol))
    return [placeWithin(situation.region ?? canvasOf(situation.scene.design))]
  const least = /line/i.test(noun) ? 2 : shortSide(situation) * SMALLEST_GAP
  const places = placesOf(situation, place).filter(
    (candidate) => Math.min(regionOf(candidate).width, regionOf(candidate).height) >= least,
  )
  return places.length ? places : decline('There is no room there. Move or shrink a layer first.')
}

/** The writer's values are coarse, so it gets more room than a tight place has. `settle` then makes the fit exact. */
function draftingRegion(situation: Situation, place: Place): Box | undefined {
  if (situation.traits.size && situation.traits.size.symbol !== 'smaller') return undefined
  const region = regionOf(place)
  const lacking = (length: number) => Math.max(0, shortSide(situation) * ROOM_TO_DRAFT - length) / 2
  return grow(region, lacking(region.width), lacking(region.height))
}

/** What the plan asks for that the element writer has no field for. */
function* finish(situation: Situation, noun: Noun, layers: Element[]): Writing<Element[]> {
  const { traits } = situation
  const finished: Element[] = []
  for (let layer of layers) {
    if (layer.kind !== 'text' && layers.length === 1 && (noun === 'circle' || noun === 'square')) {
      const side =
        traits.place?.symbol === 'behind' ? Math.hypot(layer.width, layer.height) : Math.min(layer.width, layer.height)
      layer = scaleBy([layer], side / layer.width, side / layer.height)[0]!
    }
    if (layer.kind === 'text' && layers.length > 1 && traits.secondColor)
      layer = withColor(layer, askedColor(situation, traits.secondColor))
    for (const clause of [traits.case, traits.finish]) {
      if (clause && clause.symbol !== 'faded') layer = (yield* restyleLayer(situation, layer, clause)) ?? layer
    }
    finished.push(layer)
  }
  const [shape, label] = finished
  if (label && shape?.kind === 'rect' && typeof shape.fill === 'string' && traits.finish?.symbol === 'outlined') {
    return [
      { ...shape, fill: null, stroke: { color: shape.fill, width: Math.max(1, Math.round(shape.height / 24)) } },
      withColor(label, shape.fill),
    ]
  }
  return finished
}

/** Moves new layers into their place and clear of others, and makes them smaller where only that will do. */
function settle(situation: Situation, layers: Element[], places: Place[]): Element[] {
  const pull = byVariant(situation, [1, 0.6, 1, 0.3])
  const maySettleSmaller = !situation.traits.size
  let best: { layers: Element[]; cost: number } | undefined
  for (let step = 0; step <= SHRINKING_STEPS; step++) {
    const scaled = step ? scaleBy(layers, 0.85 ** step) : layers
    if (step && scaled.some((layer) => layer.kind === 'text' && layer.fontSize < shortSide(situation) * 0.014)) break
    for (const placed of places.flatMap((place) => placeLayers(situation, scaled, place, pull) ?? [])) {
      const cost = placed.collision + placed.distance + step * 0.06
      if (!best || cost < best.cost) best = { layers: placed.layers, cost }
    }
    if (best && (!maySettleSmaller || best.cost < (step + 1) * 0.06)) break
  }
  return best?.layers ?? decline('There is no room there. Move or shrink a layer first.')
}

/** The model's place in the stack, raised above whatever would hide the new layer. */
function stackedAbove({ scene }: Situation, noun: Noun, layers: Element[], chosen: string | null): string | null {
  const facts = factsOf(scene)
  const box = boxOf(layers)
  const firstText = facts.findIndex(({ element }) => element.kind === 'text')
  const ground = firstText < 0 ? facts : facts.slice(0, firstText)
  if (noun === 'gradient' || noun === 'backdrop') {
    return (
      ground.findLast(
        ({ cover, element }) =>
          cover >= BACKGROUND_COVER || (noun === 'gradient' && cover > 0.15 && element.kind === 'image'),
      )?.element.id ?? null
    )
  }
  const lowest = facts.findLastIndex((other) => other.element.kind !== 'text' && shareInside(box, other.box) > 0.1)
  return (
    facts[
      Math.max(
        lowest,
        facts.findIndex(({ element }) => element.id === chosen),
      )
    ]?.element.id ?? null
  )
}

/** Trims a backing so that it stays near what it encloses, and stops short of the text above and below. */
function hug({ scene }: Situation, shape: ShapeElement, enclosed: Element[]): ShapeElement {
  const inner = boxOf(enclosed)
  const em = Math.min(inner.height, ...enclosed.map((layer) => (layer.kind === 'text' ? layer.fontSize : Infinity)))
  const gaps = factsOf(scene)
    .filter(({ element, box }) => element.kind === 'text' && !overlapArea(box, inner) && overlapArea(box, shape))
    .map(({ box }) => Math.max(box.y - bottom(inner), inner.y - bottom(box)))
    .filter((gap) => gap > 0)
  const down = Math.max(
    em * 0.08,
    Math.min((shape.height - inner.height) / 2, em * 0.45, ...gaps.map((gap) => gap * 0.7)),
  )
  return { ...shape, ...grow(inner, Math.max(down, Math.min((shape.width - inner.width) / 2, em * 0.5)), down) }
}

/** Where no colour was asked for, what would be lost on its plain ground turns white or black. */
function keepReadable({ scene, traits }: Situation, layers: Element[]): Element[] {
  const front = layers.at(-1)!
  const isLabel = layers.length > 1
  if (front.kind === 'image' || typeof front.fill !== 'string' || (isLabel ? traits.secondColor : traits.color))
    return layers
  const beneath = factsOf(scene).findLast(
    ({ element, box }) => element.kind !== 'text' && shareInside(boxOf(layers), box) > 0.6,
  )
  const ground = isLabel ? layers[0] : beneath?.element
  if (!ground || ground.kind === 'image' || typeof ground.fill !== 'string') return layers
  if (wcagContrast(front.fill, ground.fill) >= (isLabel ? 4.5 : front.kind === 'text' ? 3 : 1.1)) return layers
  return layers.with(-1, withColor(front, readableOn(ground.fill)))
}
