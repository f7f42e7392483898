import { isSame } from '../lists'
import { isWithin, type DesignFrame } from '../node/tree'
import { readFrame } from './read-frame'
import type { Reading } from './reading'

/** In layers. */
const QUICKLY_READ = 1000

/** Holds the reading of one frame for as long as it is true, and numbers the ones that differ. */
export function createReader() {
  let latest: Reading | undefined
  let watched: DesignFrame | undefined
  let isFresh = false
  let revision = 0
  let changeCount = 0

  function invalidate() {
    isFresh = false
    changeCount++
  }

  return {
    invalidate,
    /** For changes that Figma does not report, such as those that come through a style, variable or component. */
    invalidateIfCheap: () => void (latest && latest.nodeIds.size <= QUICKLY_READ && invalidate()),
    revision: () => revision,

    async read(frame: DesignFrame, isStale?: () => boolean): Promise<Reading> {
      if (isFresh && latest?.frame === frame) return latest
      watched = frame
      const changesBefore = changeCount
      const reading = await readFrame(frame, isStale)
      // Moving the frame or keeping a result reports changes that leave nothing new to read.
      if (latest?.frame !== frame || latest.markup !== reading.markup || !isSame(latest.warnings, reading.warnings))
        revision++
      isFresh = changeCount === changesBefore
      return (latest = reading)
    },

    /** Whether any of the changes touches the frame that was read last. */
    isTouchedBy({ nodeChanges }: NodeChangeEvent): boolean {
      const frame = watched
      if (!frame) return false
      return (
        frame.removed ||
        nodeChanges.some(
          ({ id, node }) => latest?.nodeIds.has(id) || (!node.removed && isWithin(node as SceneNode, frame)),
        )
      )
    },
  }
}
