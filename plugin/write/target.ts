import type { Matrix } from 'transformation-matrix'
import type { Reading } from '../read/reading'

/** Where changes are written: the frame that was read, or a copy of it. */
export interface Target {
  reading: Reading
  /** From the design's coordinates to the page's. */
  toPage: Matrix
  /** Holds new nodes until they are finished. */
  workbench: FrameNode
  /** What stands in the target for a node of the frame that was read. */
  counterpart<Node extends SceneNode>(node: Node): Node
}
