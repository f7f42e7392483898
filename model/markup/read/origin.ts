// Where each element came from, which is what lets a change be written back in place.
import type { Element, TextElement } from '../design'
import type { Mask } from './masks'
import type { TextNode } from './parse-xml'
import type { Scope } from './scope'

export interface Point {
  x: number
  y: number
}

/** Characters in one style. */
export interface Run {
  node: TextNode
  scope: Scope
}

export interface Line {
  /** The line as a text of its own. */
  element: TextElement
  /** The `<text>` that it is in. */
  text: Scope
  /** The last tag to place its first character. */
  holder: Scope
  runs: Run[]
  /** Of its anchor, in the `<text>`'s coordinates, as SVG counts it: on the dominant baseline. */
  position: Point
  /** From the last `x` and `y` attributes to `position`. */
  shift: Point
  /** From `position` down to the alphabetic baseline. */
  drop: number
  masks: Mask[]
}

export interface Origin {
  element: Element
  /** The tag that draws it, or for text the first line's `<text>`. */
  scope: Scope
  masks: Mask[]
  lines?: Line[]
  /** The element is a picture of the tag, and not the tag's own attributes. */
  isArtwork?: boolean
  /** Its tag is drawn by a `<use>`, maybe several times, so it is this that a change replaces. */
  use?: Scope
}
