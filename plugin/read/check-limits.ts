import { breathe } from '../breathe'
import { MAX_DEPTH, MAX_LAYERS } from '../limits'
import type { DesignFrame } from '../node/tree'

/** Counts a frame's layers without reading them, so that one past the limits is refused at once. */
export async function checkLimits(frame: DesignFrame) {
  let count = 0
  let level: (readonly SceneNode[])[] = [frame.children]
  for (let depth = 1; level.length; depth++) {
    if (depth > MAX_DEPTH)
      throw new Error(`“${frame.name}” nests layers more than ${MAX_DEPTH} deep, which is the limit.`)
    const next: typeof level = []
    for (const siblings of level) {
      count += siblings.length
      if (count > MAX_LAYERS) throw new Error(`“${frame.name}” has more than ${MAX_LAYERS} layers, which is the limit.`)
      for (const node of siblings) {
        await breathe()
        const children = 'children' in node && node.visible ? node.children : []
        if (children.length) next.push(children)
      }
    }
    level = next
  }
}
