import * as v from 'valibot'
import { readTag, writeTag } from '../node/tags'
import type { Reading } from '../read/reading'

const keptTag = v.object({
  /** That of the memory. */
  key: v.string(),
  /** Counts the layers of one result, which tells a partner from a duplicate. */
  piece: v.number(),
  /** For a layer that was changed and not added, its id in the memory. */
  layer: v.optional(v.string()),
  parked: v.optional(v.string()),
})

/** Marks a layer as part of a kept result. */
export type KeptTag = v.InferOutput<typeof keptTag>

export function readKept(node: SceneNode): KeptTag | undefined {
  const json = readTag(node, 'kept')
  try {
    return json ? v.parse(keptTag, JSON.parse(json)) : undefined
  } catch {
    return undefined
  }
}

export const writeKept = (node: SceneNode, tag?: KeptTag) => writeTag(node, 'kept', tag ? JSON.stringify(tag) : '')

export const newToken = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10)

/** The ids of a parked alternative's elements say which hidden layers they stand for. */
export const parkedId = (token: string, index: number) => `parked-${token}-${index}`
export const parkedTokenOf = (id: string) => /^parked-(\w+)-\d+$/.exec(id)?.[1]

export const findParked = ({ kept }: Reading, token: string) =>
  kept.filter((node) => !node.removed && !node.visible && !node.locked && readKept(node)?.parked === token)
