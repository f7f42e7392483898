import { centerX, centerY } from '../markup/box'
import type { Box, Design, ImageElement, PictureSource } from '../markup/design'

/** An image that the model has written, in its design. */
export interface PictureRequest {
  image: ImageElement
  /** A prefix of whole scales. */
  tokens: readonly number[]
  /** Holds `image` at its place in the order. If it does not, the image lies on top. */
  design: Design
  assets?: Record<string, Uint8Array>
  /** The frame's own images, with at least their first five tokens. */
  artwork?: readonly { element: ImageElement; tokens: readonly number[] }[]
  /** The most library vectors to offer. Three by default. */
  vectors?: number
  /** Leaves the box and caption as they are, for a gap that is only the `href`. Vectors get margins instead. */
  keepBox?: boolean
  /** Gives the model's own pixels as a draft. They cost the most to make, and seldom rank. */
  drafts?: boolean
}

export interface Proposal {
  element: ImageElement
  source: PictureSource
  /** From 0 to 1: how well it serves what the model asked for. A rule, not a probability. */
  fit: number
  /** Only for a draft, which is good enough to rank: gives the `href` of the picture itself. */
  finish?: () => Promise<string>
}

type Size = Pick<Box, 'width' | 'height'>

/** Centred in a box, with the proportions of `shape`: the largest that it contains, or the smallest that covers it. */
export function fitBox(shape: Size, box: Box, mode: 'contain' | 'cover' = 'contain'): Box {
  const scale = (mode === 'contain' ? Math.min : Math.max)(box.width / shape.width, box.height / shape.height)
  const [width, height] = [shape.width * scale, shape.height * scale]
  const round = (value: number) => Math.round(value * 100) / 100
  return {
    x: round(centerX(box) - width / 2),
    y: round(centerY(box) - height / 2),
    width: round(width),
    height: round(height),
  }
}

/** 1 for equal proportions, and towards 0 as they differ. */
export function proportionMatch(a: Size, b: Size): number {
  const ratio = (a.width * b.height) / (a.height * b.width)
  return Math.min(ratio, 1 / ratio)
}
