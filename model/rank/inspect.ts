// The feedback that a language model lacks: each candidate is drawn on the frame, and looked at.
import { drawDesign } from '../draw/draw-design'
import { drawImage } from '../draw/draw-image'
import type { Pixels } from '../draw/picture'
import { LEAST_CONTRAST } from '../generate/limits'
import { applyChanges } from '../markup/apply-changes'
import { boundsOf } from '../markup/bounds-of'
import { area, canvasOf, intersectionOverUnion, overlapArea, shareInside } from '../markup/box'
import { writtenBy } from '../markup/changed-elements'
import type { Box, Change, Design, Element, Frame } from '../markup/design'
import { remember } from '../remember'
import { luminancesOf } from '../spatial/backdrop'
import { colorTraits, contrastOf } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'

const SIDE = 160
const SMALLEST_DRAWN_TEXT = 2
/** A shape or picture that overlaps another this closely only doubles it. */
const DOUBLE_ABOVE = 0.75

/** Each from 0, for none, to about 1. */
export interface Defects {
  /** It runs into text, doubles another layer, or is text that runs across an edge. */
  collision: number
  /** Text lacks contrast, or anything else hardly shows. */
  faintness: number
  /** It lies on the detail of a picture. */
  clutter: number
  /** Text leaves the canvas. */
  overflow: number
}

export function createInspector(design: Design, { picture, assets }: Partial<Frame>): (changes: Change[]) => Defects {
  const width = Math.ceil((SIDE * design.width) / unitOf(design))
  const draw = (elements: Element[], once = false) => drawDesign({ ...design, elements }, { width, assets, once })
  const grounds = new Map<string, { pixels: Pixels; luminances: Float32Array }>()

  /** Text too small to make out is a grey bar either way, and a bar is far quicker to draw. */
  function greeked(element: Element): Element {
    if (element.kind !== 'text' || (element.fontSize * width) / design.width > SMALLEST_DRAWN_TEXT) return element
    return { id: element.id, kind: 'rect', ...boundsOf(element), fill: element.fill, opacity: 0.3 }
  }

  /** The frame without the layers that change. Where none does, the editor's own picture is truer than ours. */
  function groundWithout(ids: string[]) {
    const key = JSON.stringify(ids)
    if (!grounds.has(key)) {
      const height = Math.max(1, Math.round((design.height * width) / design.width))
      const pixels =
        picture && !ids.length
          ? drawImage(picture, width, height)
          : draw(design.elements.filter(({ id }) => !ids.includes(id)).map(greeked))
      grounds.set(key, { pixels, luminances: luminancesOf(pixels) })
    }
    return grounds.get(key)!
  }

  return (changes) => {
    const written = writtenBy(changes)
    const [main] = written
    if (!main) return { collision: 0, faintness: 0, clutter: 0, overflow: 0 }
    const ground = groundWithout(changes.flatMap((change) => (change.type === 'update' ? change.from.id : [])))
    const ink = draw([main], true)
    const isText = main.kind === 'text'
    const { faint, detail } = compare(
      ink,
      ground.pixels,
      ground.luminances,
      isText ? colorTraits(main.fill).luminance : undefined,
    )
    const box = boundsOf(main)
    const carriesText = written.some(({ kind }) => kind === 'text')
    const isFigure = carriesText || area(box) < area(canvasOf(design)) / 8
    return {
      collision: collisions(applyChanges(design, changes), main, written),
      faintness: isText ? faint : Math.max(0, faint - 0.6) * 2.5,
      clutter: isFigure ? Math.min(1, detail * 12) : 0,
      overflow: carriesText ? Math.sqrt(Math.max(0, 0.999 - shareInside(box, canvasOf(design)))) : 0,
    }
  }
}

/** The share of the ink that does not stand out from the ground, and the mean detail of the ground beneath it. */
function compare(
  ink: Pixels,
  ground: Pixels,
  beneath: Float32Array,
  textLuminance?: number,
): { faint: number; detail: number } {
  const shade = (at: number, otherwise: number) => Math.sqrt(beneath[at] ?? beneath[otherwise]!)
  const apart = (at: number, channel: number) =>
    Math.abs(ink.rgba[at * 4 + channel]! - (ground.rgba[at * 4 + 3] ? ground.rgba[at * 4 + channel]! : 255))
  let [total, faint, detail] = [0, 0, 0]
  for (let at = 0; at < beneath.length; at++) {
    const alpha = ink.rgba[at * 4 + 3]! / 255
    if (!alpha) continue
    const shows =
      textLuminance === undefined
        ? (apart(at, 0) + apart(at, 1) + apart(at, 2)) * alpha > 24
        : contrastOf(textLuminance, beneath[at]!) >= LEAST_CONTRAST
    total += alpha
    if (!shows) faint += alpha
    detail +=
      alpha * (Math.abs(shade(at, at) - shade(at + 1, at)) + Math.abs(shade(at, at) - shade(at + ink.width, at)))
  }
  return total ? { faint: faint / total, detail: detail / total } : { faint: 1, detail: 0 }
}

/** 1 for a box that lies half inside another, and 0 for one wholly in or out. */
const straddles = (inner: Box, outer: Box) => Math.max(0, 1 - Math.abs(2 * shareInside(inner, outer) - 1))

const boxOf = remember(boundsOf)

function collisions(design: Design, main: Element, written: Element[]): number {
  const box = boundsOf(main)
  const place = design.elements.indexOf(main)
  const carriesText = written.some(({ kind }) => kind === 'text')
  const isFigure = (own: Box) => area(own) < area(canvasOf(design)) / 4

  function withText(theirs: Box, isAbove: boolean): number {
    const isBehind = !carriesText && (isAbove || (main.kind !== 'image' && main.fill === null))
    if (!isBehind) return 0.5 + overlapArea(box, theirs) / Math.min(area(box), area(theirs)) / 2
    // Behind text a shape is an underlay, but a small picture is in the way.
    return main.kind === 'image' && isFigure(box) ? 0.6 : Math.sqrt(straddles(theirs, box))
  }

  function withArtwork(other: Element, theirs: Box, isAbove: boolean): number {
    const covered = shareInside(theirs, box)
    if (carriesText) {
      // A picture may be empty where the text meets it, which its pixels will tell.
      const isSolid = other.kind !== 'image' || !other.href
      return Math.max(straddles(box, theirs), covered) * (isSolid ? 0.7 : 0.25)
    }
    if (intersectionOverUnion(box, theirs) > DOUBLE_ABOVE) return 1
    const cutsInto = isFigure(theirs) && covered < 0.98 && shareInside(box, theirs) < 0.98
    return Math.max(
      cutsInto ? 0.5 * Math.sqrt(Math.max(covered, shareInside(box, theirs))) : 0,
      covered * (isAbove ? 0.15 : 0.6),
    )
  }

  return design.elements.reduce((worst, other, index) => {
    const theirs = boxOf(other)
    if (!overlapArea(box, theirs) || written.includes(other)) return worst
    return Math.max(
      worst,
      other.kind === 'text' ? withText(theirs, index > place) : withArtwork(other, theirs, index > place),
    )
  }, 0)
}
