import type { Alternative, Change, Element } from '../../model/markup/design'
import { breathe } from '../breathe'
import { flatMap, last } from '../lists'
import type { Layer, Reading } from '../read/reading'
import { changedFields, withChange } from '../write/changed-fields'
import { sourceOf } from '../write/create-picture'
import { findResult } from './find-result'
import { fingerprintOf } from './fingerprint'
import { findParked, newToken, parkedId } from './kept-tag'
import type { Result } from './remember'
import type { StoredAlternative } from './stored-form'

type Update = Extract<Change, { type: 'update' }>

export interface Recalled {
  key: string
  result: Result
  /** In the stored form, with the ids of this frame. */
  stored: StoredAlternative[]
  /** The same, each as changes to the frame as it is now. */
  alternatives: Alternative[]
  current: number
}

const updatesOf = ({ changes }: Alternative) => changes.filter((change): change is Update => change.type === 'update')
const additionsOf = ({ changes }: Alternative) => changes.filter((change) => change.type === 'add')

/** The alternatives that a layer remembers, as far as they can still be made. An edited result joins them. */
export async function recall(reading: Reading, selected: SceneNode): Promise<Recalled | undefined> {
  const found = findResult(reading, selected)
  if (!found) return undefined
  const { memory, result, layerFor } = found
  await breathe()
  const addedLayers = reading.layers.filter((layer) => isPartOf(layer, result.added))
  const shown = memory.alternatives[memory.current]!

  // Each changed layer as it would be without the shown alternative. Edits to its other fields are in that too.
  const bases = new Map<Layer, Element>()
  for (const { from, to } of updatesOf(shown)) {
    const layer = layerFor(from.id)
    if (layer?.element.kind === from.kind) bases.set(layer, withChange(layer.element, to, from))
  }

  /** Undefined if the frame has lost something that the alternative needs. */
  function adapt(alternative: StoredAlternative): StoredAlternative | undefined {
    const { parked } = alternative
    if (parked && alternative !== shown && additionsOf(alternative).length && !findParked(reading, parked).length)
      return
    const ownIds = new Set<string | null>([null])
    const changes: Change[] = []
    for (const change of alternative.changes) {
      if (change.type === 'add') {
        const { element } = change
        const href = element.kind === 'image' && element.href
        if (!parked && href && href.startsWith('asset:') && !sourceOf(reading, href) && alternative !== shown) return
        const beneath = () => layerFor(change.above!) ?? layerBeneath(reading, addedLayers)
        changes.push({ ...change, above: ownIds.has(change.above) ? change.above : (beneath()?.element.id ?? null) })
        ownIds.add(element.id)
      } else if (change.type === 'update') {
        const layer = layerFor(change.from.id)
        if (layer?.element.kind === change.from.kind) {
          const from = bases.get(layer) ?? layer.element
          changes.push({ type: 'update', from, to: withChange(from, change.from, change.to) })
        } else if (alternative !== shown) return
      }
    }
    return { ...alternative, changes }
  }

  const adapted = memory.alternatives.map(adapt)
  const stored = adapted.filter((alternative): alternative is StoredAlternative => alternative !== undefined)
  let current = stored.indexOf(adapted[memory.current]!)
  const isEdited = memory.fingerprint !== (await fingerprintOf(reading.frame, result.added, result.updated))
  const updates = updatesOf(stored[current]!)
  // A picture that was replaced in place is gone from the file, so nothing may undo that, nor the designer's own choice.
  if (isEdited && updates.some(({ from, to }) => changedFields(from, to).includes('href'))) return undefined

  const editedUpdates = updates.map(({ from }): Update => ({
    type: 'update',
    from,
    to: reading.byId.get(from.id)!.element,
  }))
  const differs = editedUpdates.some(({ to }, index) => changedFields(updates[index]!.to, to).length)
  if (shown.parked || (isEdited && (result.added.length || differs))) {
    const parked = shown.parked ?? newToken()
    const label = isEdited ? 'Your version' : shown.label
    if (!shown.parked) current = stored.length
    stored[current] = { label, parked, changes: [...editedUpdates, ...asAdditions(reading, addedLayers, parked)] }
  }

  const removals = addedLayers.map(({ element }): Change => ({ type: 'remove', element }))
  const alternatives = stored.map((alternative, index): Alternative => {
    const { label, source } = alternative
    const wanted = new Map(Array.from(bases, ([layer, base]) => [layer.element.id, base]))
    for (const { to } of updatesOf(alternative)) wanted.set(to.id, to)
    const updates = flatMap(Array.from(wanted.values()), (to): Change[] => {
      const from = reading.byId.get(to.id)!.element
      return changedFields(from, to).length ? [{ type: 'update', from, to }] : []
    })
    return { label, source, changes: index === current ? [] : [...updates, ...additionsOf(alternative), ...removals] }
  })
  return stored.length > 1 ? { key: memory.key, result, stored, alternatives, current } : undefined
}

function isPartOf(layer: Layer, nodes: SceneNode[]): boolean {
  let container: Layer['container'] | undefined = layer.container
  while (container && !nodes.includes(container.node)) container = container.parent
  return container !== undefined || nodes.includes(layer.node)
}

const layerBeneath = ({ layers }: Reading, [first]: Layer[]) =>
  first ? layers[layers.indexOf(first) - 1] : last(layers)

/** Layers as elements, for the panel's thumbnail. The layers themselves come back from hiding. */
function asAdditions(reading: Reading, layers: Layer[], token: string): Change[] {
  return layers.slice(0, 100).map(({ element }, index) => ({
    type: 'add',
    element: { ...element, id: parkedId(token, index) },
    above: index ? parkedId(token, index - 1) : (layerBeneath(reading, layers)?.element.id ?? null),
  }))
}
