import { is } from 'valibot'
import type { Alternative, Change } from '../../model/markup/design'
import { breathe } from '../breathe'
import { MAX_REMEMBERED, MAX_STORED_BYTES } from '../limits'
import { flatMap, isSame, unique } from '../lists'
import type { Reading } from '../read/reading'
import { fingerprintOf } from './fingerprint'
import { newToken, writeKept } from './kept-tag'
import { forget, storeMemory } from './store-memory'
import { storedAlternative, stringify, VERSION, type StoredAlternative } from './stored-form'

/** The layers of the alternative that is shown. */
export interface Result {
  added: SceneNode[]
  updated: SceneNode[]
}

/** A removed layer cannot come back, so only alternatives that remove the same ones as the kept one are of use. */
export function withoutRemovals(alternatives: readonly Alternative[], kept: Alternative): (Alternative | undefined)[] {
  const removedBy = ({ changes }: Alternative) =>
    flatMap(changes, (change) => (change.type === 'remove' ? [change.element.id] : [])).sort()
  return alternatives.map((alternative) =>
    isSame(removedBy(alternative), removedBy(kept))
      ? { ...alternative, changes: alternative.changes.filter((change) => change.type !== 'remove') }
      : undefined,
  )
}

/** Stores the alternatives on the first layer of the result, and gives each layer its tag and relaunch buttons. */
export async function remember(
  reading: Reading,
  { added, updated }: Result,
  offered: readonly (StoredAlternative | undefined)[],
  index: number,
  key = newToken(),
) {
  const nodes = added.concat(updated)

  const { alternatives, current } = await fitWithinLimits(offered, index)
  const canSwap = alternatives.length > 1 && current >= 0
  if (!canSwap || !nodes[0]) return added.forEach((node) => node.setRelaunchData({ open: '' }))

  const { parked } = alternatives[current]!
  nodes.forEach((node, piece) => {
    forget(node)
    writeKept(node, piece < added.length ? { key, piece, parked } : { key, piece, layer: node.id })
    node.setRelaunchData({ open: '', previous: '', next: `Alternative ${current + 1} of ${alternatives.length}` })
  })
  const named = unique(flatMap(alternatives, ({ changes }) => changes.map(layerNamedBy)))
  const landmarks = flatMap(named, (id) => {
    const layer = reading.byId.get(id)
    if (!layer) return []
    return [{ id, name: layer.node.removed ? '' : layer.node.name.slice(0, 200), order: reading.layers.indexOf(layer) }]
  })
  const fingerprint = await fingerprintOf(reading.frame, added, updated)
  storeMemory(nodes[0], {
    version: VERSION,
    key,
    frameId: reading.frame.id,
    alternatives,
    current,
    fingerprint,
    landmarks,
  })
}

const layerNamedBy = (change: Change) =>
  change.type === 'add' ? (change.above ?? '') : change.type === 'update' ? change.from.id : change.element.id

/** Leaves out the last alternatives first, and the designer's own never. A kept picture that is too large stays a layer. */
async function fitWithinLimits(offered: readonly (StoredAlternative | undefined)[], index: number) {
  const candidates = offered.slice()
  const kept = offered[index]!
  if (JSON.stringify(kept).length > MAX_STORED_BYTES / 2) {
    const bare = (change: Change): Change =>
      change.type === 'add' && change.element.kind === 'image'
        ? { ...change, element: { ...change.element, href: undefined } }
        : change
    candidates[index] = { ...kept, parked: newToken(), changes: kept.changes.map(bare) }
  }
  const current = candidates[index]
  const valid = candidates.filter((candidate): candidate is StoredAlternative => is(storedAlternative, candidate))
  const rank = (candidate: StoredAlternative) => (candidate === current ? 0 : candidate.parked ? 1 : 2)
  const chosen = new Set<StoredAlternative>()
  let bytes = 0
  for (const candidate of flatMap([0, 1, 2], (place) => valid.filter((other) => rank(other) === place))) {
    await breathe()
    const size = stringify(candidate).length
    if (bytes + size > MAX_STORED_BYTES || chosen.size === MAX_REMEMBERED) continue
    bytes += size
    chosen.add(candidate)
  }
  const alternatives = valid.filter((candidate) => chosen.has(candidate))
  return { alternatives, current: alternatives.indexOf(current!) }
}
