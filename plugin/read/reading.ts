// A frame as it was read: its elements, and for each the node that it came from.
import type { Matrix } from 'transformation-matrix'
import type { Box, Element } from '../../model/markup/design'
import type { DesignFrame } from '../node/tree'
import type { TextPart } from './split-text'

/** A frame or group whose children were read one by one. */
export interface Container {
  node: SceneNode & ChildrenMixin
  parent?: Container
  inner: Container[]
  /** In the design's coordinates. */
  box: Box
  /** The layers in it, its own fill included, are those from `start` up to `end`. */
  start: number
  end: number
  layoutMode: FrameNode['layoutMode']
  /** Whether a new layer may go in, and would look the same there. */
  isOpen: boolean
}

export interface Layer {
  element: Element
  node: SceneNode
  /** For a frame's own fill, that frame. */
  container: Container
  isOwnFill?: boolean
  /** Upright bounds in the design's coordinates. */
  box: Box
  /** From the node's coordinates to the design's. */
  matrix: Matrix
  /** The instance or kept result that it is part of, which goes as a whole when all its layers do. */
  unit?: SceneNode
  text?: TextPart
  picture?: {
    /** What an export must show: the node's own box, all that it paints, or a frame's fills alone. */
    extent: 'box' | 'painted' | 'fills'
    isVector: boolean
  }
}

export interface Reading {
  frame: DesignFrame
  root: Container
  width: number
  height: number
  /** Bottom first. */
  layers: Layer[]
  byId: Map<string, Layer>
  markup: string
  /** Nodes that were kept from a set of alternatives, hidden ones included. */
  kept: SceneNode[]
  /** Masks that are children of the frame itself. What they mask is read as if they did not. */
  looseMasks: SceneNode[]
  /** Every node that was looked at, to tell whether a deletion concerns this frame. */
  nodeIds: Set<string>
  warnings: string[]
}

/** Fine enough for any screen, and coarse enough to hide the noise of Figma's 32-bit floats. */
export const round = (value: number) => Math.round(value * 100) / 100 + 0
