// Runs the shipped decoder beside the engine page's files, on the backend that it is sent.
import { loadDecoder } from '../../model/network/decoder'
import type { Runtime } from '../../model/runtime'
import { loadOrt } from '../../ui/engine/page-platform'

const TOKENS = 500
const positions = (count: number, seed: number) =>
  Array.from({ length: count }, (_, at) =>
    Array.from({ length: 3 }, (_, slot) => (seed + 37 * at + 101 * slot) % TOKENS),
  )

async function measure(backend: Runtime['backend']) {
  let dispatches = 0
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...counts) {
    dispatches++
    return dispatchWorkgroups.apply(this, counts)
  }
  const readFile = async (path: string) => new Uint8Array(await (await fetch(`weights/${path}`)).arrayBuffer())
  const decoder = await loadDecoder({ ort: await loadOrt(backend), backend, readFile }, 'small', 'floats')
  const wanted = Array.from({ length: TOKENS }, (_, token) => token)

  // A prefix, a step of several tokens in two branches, and a step over the cache that those left.
  const prefix = await decoder.readPrefix(positions(20, 1))
  let slots = [prefix, prefix]
  const logits: number[] = []
  for (const count of [3, 1]) {
    const rows = await decoder.advance(slots.map((after, row) => ({ after, positions: positions(count, row), wanted })))
    slots = rows.map(({ slot }) => slot)
    for (const row of rows) logits.push(...row.logits)
  }
  return { logits, dispatches }
}

onmessage = ({ data }) => measure(data).then(postMessage, reportError)
