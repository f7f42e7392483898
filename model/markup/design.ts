// The plain form of a design: what markup is parsed into and written from. Units are canvas pixels.

/** `#rrggbb`, in lower case. */
export type Color = string

export interface Gradient {
  from: Color
  to: Color
  fromOpacity: number
  toOpacity: number
  /** Degrees clockwise: 0 runs left to right, 90 top to bottom. */
  angle: number
}

export type Paint = Color | Gradient

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

interface BaseElement {
  /** Unique in its design. A layer that needs several elements gives the later ones `<layer>#<n>`. */
  id: string
  opacity?: number
  /** Degrees clockwise, about the centre of the box, or about (`x`, `y`) for text. */
  rotation?: number
  /** Context only: no change may touch it. */
  locked?: boolean
}

export type Anchor = 'start' | 'middle' | 'end'

/** Evenly spaced lines in one style. In markup each line is a `<text>`, and they share a `data-layer`. */
export interface TextElement extends BaseElement {
  kind: 'text'
  lines: string[]
  /** Where `anchor` sits. */
  x: number
  /** The first line's baseline. */
  y: number
  anchor: Anchor
  fontFamily: string
  fontSize: number
  fontWeight: number
  italic: boolean
  /** From baseline to baseline, in font sizes. */
  lineHeight: number
  letterSpacing?: number
  fill: Color
  /** The widest line in font sizes, where an editor has measured it. Stale once the words or the font change. */
  widthInEms?: number
}

export interface ShapeElement extends BaseElement, Box {
  kind: 'rect' | 'ellipse'
  fill: Paint | null
  radius?: number
  /** Centred on the outline, as in SVG. */
  stroke?: { color: Color; width: number }
}

export interface ImageElement extends BaseElement, Box {
  kind: 'image'
  /** A data URI, stretched to the box, or `asset:<key>` for bytes that travel beside the markup. */
  href?: string
  caption?: string
  /** The author and licence of library artwork. */
  credit?: string
}

export type Element = TextElement | ShapeElement | ImageElement

export interface Design {
  width: number
  height: number
  /** Bottom first. A background is a first `rect` that covers the canvas. */
  elements: Element[]
}

/** A value that can be left for the model to write. */
export type Field =
  | 'text'
  | 'x'
  | 'y'
  | 'width'
  | 'height'
  | 'anchor'
  | 'fontFamily'
  | 'fontSize'
  | 'fontWeight'
  | 'italic'
  | 'letterSpacing'
  | 'fill'
  | 'stroke'
  | 'strokeWidth'
  | 'radius'
  | 'opacity'
  | 'rotation'
  | 'caption'
  | 'href'

/** Fields of one element to be written. What the element holds for them is never shown to the model. */
export interface Gap {
  id: string
  fields: Field[]
}

export type Change =
  /** `above` is the element directly beneath the new one, maybe from an earlier change, or null for the very bottom. */
  | { type: 'add'; element: Element; above: string | null }
  /** Only what differs between `from` and `to` is written to the layer. Both have the same id and kind. */
  | { type: 'update'; from: Element; to: Element }
  | { type: 'remove'; element: Element }

/** Where a proposed picture comes from. */
export type PictureSource = 'pixels' | 'copy' | 'library' | 'service'

export interface Alternative {
  changes: Change[]
  /** A few words for the panel, such as `Text “Book now”`. */
  label: string
  source?: PictureSource
}

/** A frame as the sandbox hands it over: markup, and beside it what only the editor knows. */
export interface Frame {
  markup: string
  /** Image files by the key in `asset:<key>`. */
  assets: Record<string, Uint8Array>
  /** The editor's own PNG of the frame. */
  picture?: Uint8Array
  /** The font families that new text may use. */
  fonts?: string[]
}
