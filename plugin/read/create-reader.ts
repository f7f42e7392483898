import { isSame } from '../lists'
import { isWithin, type DesignFrame } from '../node/tree'
import { readFrame } from './read-frame'
import type { Reading } from './reading'

/** In layers. */
const QUICKLY_READ = 1000

/** Holds the reading of one frame for as long as it is true, and numbers the ones that differ. */
export function createReader() {
  let fresh: Reading | undefined
  /** Only what is compared outlasts a reading, since the sandbox's pauses for garbage grow with all that it holds. */
  let latest: Pick<Reading, 'frame' | 'markup' | 'warnings' | 'nodeIds'> | undefined
  let watched: DesignFrame | undefined
  let revision = 0
  let changeCount = 0

  function invalidate() {
    fresh = undefined
    changeCount++
  }

  const isLarge = () => !!latest && latest.nodeIds.size > QUICKLY_READ

  return {
    invalidate,
    isLarge,
    /** For changes that Figma does not report, such as those that come through a style, variable or component. */
    invalidateIfCheap: () => void (latest && !isLarge() && invalidate()),
    revision: () => revision,

    async read(frame: DesignFrame, isStale?: () => boolean): Promise<Reading> {
      if (fresh?.frame === frame) return fresh
      fresh = undefined
      watched = frame
      const changesBefore = changeCount
      const reading = await readFrame(frame, isStale)
      const { markup, warnings, nodeIds } = reading
      // Moving the frame or keeping a result reports changes that leave nothing new to read.
      if (latest?.frame !== frame || latest.markup !== markup || !isSame(latest.warnings, warnings)) revision++
      latest = { frame, markup, warnings, nodeIds }
      if (changeCount === changesBefore) fresh = reading
      return reading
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
