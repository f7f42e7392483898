import { applyChanges } from '../../model/markup/apply-changes'
import { boundsOf } from '../../model/markup/bounds-of'
import { shareInside, union } from '../../model/markup/box'
import type { Box, Change, Element, TextElement } from '../../model/markup/design'
import { findParked, parkedTokenOf } from '../alternatives/kept-tag'
import { breathe } from '../breathe'
import { flatMap, last, unique } from '../lists'
import type { Layer, Reading } from '../read/reading'
import { changedFields, withChange, type FieldName } from './changed-fields'
import { chooseFont } from './choose-font'
import { isBitmap } from './create-picture'
import { avoidMasks, findPlace, type Place } from './find-place'
import { findRepeat, instancesIn, type Repeat } from './repeat-instance'
import { fixedFields } from './update-layer'
import { loadFontsFor } from './update-text'

/** New elements that go in together: one, a shape and what lies on it, or the layers of an instance. */
export interface Addition {
  elements: Element[]
  box: Box
  place: Place
  repeat?: Repeat
}

export interface Plan {
  additions: Addition[]
  updates: { layer: Layer; to: Element; fixed: FieldName[] }[]
  /** Nodes that go as a whole. */
  removals: SceneNode[]
  /** Frames whose own fill goes. */
  unfilled: SceneNode[]
  /** The designer's own version of a result, hidden until now. */
  unparked: SceneNode[]
}

export function whyNotAdd({ frame, root }: Reading): string | undefined {
  if (root.isOpen) return undefined
  if (frame.type === 'INSTANCE') return 'Nothing can be added to an instance. Change its text, or add to its component.'
  return 'This frame is locked. Unlock it to add to it.'
}

/** Works out what changes mean for the frame's nodes, and loads their fonts. It throws, before any write, if they cannot be made. */
export async function planChanges(reading: Reading, proposed: readonly Change[]): Promise<Plan> {
  const layerOf = (id: string) => {
    const layer = reading.byId.get(id)
    if (!layer || layer.node.removed) throw new Error('A layer that this result changes is no longer in the frame.')
    if (layer.element.locked) throw new Error(`“${layer.node.name}” is locked.`)
    return layer
  }
  const isParked = (change: Change) => change.type === 'add' && parkedTokenOf(change.element.id) !== undefined
  const tokens = proposed.map((change) => (change.type === 'add' ? parkedTokenOf(change.element.id) : undefined))
  const unparked = flatMap(unique(tokens), (token) => (token ? findParked(reading, token) : []))
  const changes = flatMap(
    proposed.filter((change) => !isParked(change)),
    (change) => replacingArtwork(reading, change),
  )

  const added = new Set<string>()
  const removed = new Set<Layer>()
  const updated = new Map<Layer, Element>()
  for (const change of changes) {
    if (change.type === 'add') added.add(change.element.id)
    else if (change.type === 'remove') {
      if (!added.has(change.element.id)) removed.add(layerOf(change.element.id))
    } else if (!added.has(change.from.id)) {
      const layer = layerOf(change.from.id)
      updated.set(layer, withChange(updated.get(layer) ?? layer.element, change.from, change.to))
    }
  }
  const { removals, unfilled, emptied } = planRemovals(reading, removed)
  for (const layer of emptied) updated.set(layer, { ...(layer.element as TextElement), lines: [] })
  const additions = added.size ? await planAdditions(reading, changes, removed) : []

  const updates: Plan['updates'] = []
  let refusal: string | undefined
  for (const layer of updated.size ? reading.layers.filter((layer) => updated.has(layer)) : []) {
    const to = updated.get(layer)!
    const { fields: fixed, reason } = fixedFields(reading, layer.node)
    if (removed.has(layer) && !emptied.includes(layer)) continue
    const fields = changedFields(layer.element, to)
    if (fields.some((field) => !fixed.includes(field))) updates.push({ layer, to, fixed })
    else if (fields.length) refusal = `${reason}, so it cannot be moved or resized.`
    if (to.kind === 'text') await loadFontsFor(layer.node as TextNode, layer.element as TextElement, to)
  }
  const plan = { additions, updates, removals, unfilled, unparked }
  if (refusal && Object.values(plan).every((steps) => !steps.length)) throw new Error(refusal)
  return plan
}

/** Only a bitmap can take a picture's place in the same node. */
function replacingArtwork({ byId }: Reading, change: Change): Change[] {
  if (change.type !== 'update' || !changedFields(change.from, change.to).includes('href')) return [change]
  const layer = byId.get(change.from.id)
  const takesFill = layer && (layer.isOwnFill || /^(RECTANGLE|ELLIPSE)$/.test(layer.node.type))
  if (!layer || (takesFill && change.to.kind === 'image' && isBitmap(change.to.href))) return [change]
  const element = { ...change.to, id: `${change.to.id} again` }
  return [
    { type: 'add', element, above: change.from.id },
    { type: 'remove', element: change.from },
  ]
}

function planRemovals({ layers }: Reading, removed: Set<Layer>) {
  const goesWhole = (belongs: (layer: Layer) => boolean) =>
    layers.every((layer) => !belongs(layer) || removed.has(layer))
  const removals: SceneNode[] = []
  const unfilled: SceneNode[] = []
  const emptied: Layer[] = []
  for (const layer of Array.from(removed)) {
    const { node, unit } = layer
    if (unit && goesWhole((other) => other.unit === unit)) removals.push(unit)
    else if (layer.isOwnFill) unfilled.push(node)
    else if (layer.text && !layer.text.isWhole && !goesWhole((other) => other.node === node)) emptied.push(layer)
    else removals.push(node)
  }
  return { removals: unique(removals), unfilled, emptied }
}

async function planAdditions(reading: Reading, changes: Change[], removed: Set<Layer>): Promise<Addition[]> {
  const { layers, root, byId, width, height } = reading
  const kept = changes.filter((change) => change.type !== 'remove' || !byId.has(change.element.id))
  const { elements } = applyChanges({ width, height, elements: layers.map((layer) => layer.element) }, kept)
  await breathe()
  const staying = layers.map((layer) => (removed.has(layer) ? undefined : layer))

  // Runs of new elements, each with the number of existing layers beneath it.
  const runs: { position: number; elements: Element[] }[] = []
  let position = 0
  for (const element of elements) {
    if (element.id === layers[position]?.element.id) position++
    else if (last(runs)?.position === position) last(runs)!.elements.push(element)
    else runs.push({ position, elements: [element] })
  }

  await breathe()
  const instances = instancesIn(reading)
  const additions: Addition[] = []
  for (const { position, elements } of runs) {
    while (elements.length) {
      await breathe()
      const repeat = await findRepeat(instances, elements)
      const together = elements.splice(0, repeat ? repeat.layers.length : countResting(elements))
      await breathe()
      const box = union(together.map(boundsOf))
      const place = avoidMasks(reading, findPlace(root, staying, position, together[0]!, box), box)
      if (!place.container.isOpen) throw new Error(whyNotAdd(reading))
      for (const element of together) if (element.kind === 'text') await chooseFont(reading, element)
      additions.push({ elements: together, box, place, repeat })
    }
  }
  return additions
}

/** How many elements are the first or rest on it, as a button's label does. */
function countResting([first, ...rest]: Element[]): number {
  const ground = boundsOf(first!)
  const apart = rest.findIndex((element) => first!.kind === 'text' || shareInside(boundsOf(element), ground) < 0.8)
  return 1 + (apart < 0 ? rest.length : apart)
}
