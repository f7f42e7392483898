import { MAX_STORED_BYTES } from '../limits'
import { readTag, writeTag } from '../node/tags'
import { writeKept } from './kept-tag'
import { parseMemory, stringify, type Memory } from './stored-form'

/** One entry of plugin data holds 100 kB, with its key. */
const CHUNK_BYTES = 95_000
const MAX_CHUNKS = Math.ceil(MAX_STORED_BYTES / CHUNK_BYTES) + 5

function chunksOn(node: SceneNode): string[] {
  const chunks: string[] = []
  for (let chunk; chunks.length < MAX_CHUNKS && (chunk = readTag(node, `alternatives${chunks.length}`));)
    chunks.push(chunk)
  return chunks
}

export const loadMemory = (node: SceneNode) => parseMemory(chunksOn(node).join(''))

/** The node must have forgotten what it held. */
export function storeMemory(node: SceneNode, memory: Memory) {
  const json = stringify(memory)
  for (let index = 0; index * CHUNK_BYTES < json.length; index++) {
    writeTag(node, `alternatives${index}`, json.slice(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES))
  }
}

export function forget(node: SceneNode) {
  chunksOn(node).forEach((_, index) => writeTag(node, `alternatives${index}`, ''))
  writeKept(node)
  node.setRelaunchData({})
}
