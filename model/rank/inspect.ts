// The feedback that a language model lacks: each candidate is drawn on the frame, and looked at.
import { drawDesign } from '../draw/draw-design'
import { drawImage } from '../draw/draw-image'
import type { Pixels } from '../draw/picture'
import { LEAST_CONTRAST } from '../generate/limits'
import { meeting, placedById, placedIn, type Placed } from '../generate/placed-in'
import { boundsOf } from '../markup/bounds-of'
import { area, bottom, canvasOf, intersectionOverUnion, overlapArea, right, shareInside } from '../markup/box'
import { elementOf, writtenBy } from '../markup/changed-elements'
import type { Box, Change, Design, Element, Frame, TextElement } from '../markup/design'
import { isUnderlay } from '../markup/is-underlay'
import { luminancesOf } from '../spatial/backdrop'
import { colorTraits, contrastOf } from '../tokenizer/colors'
import { unitOf } from '../tokenizer/scales'

const SIDE = 160
const SMALLEST_DRAWN_TEXT = 2
/** A shape or picture that overlaps another this closely only doubles it. */
const DOUBLE_ABOVE = 0.75
/** A layer with this share inside another lies on it. */
const HELD = 0.9
/** Designers lap artwork over artwork as often as not, and a picture's box says little of where its ink is. */
const LAPPING = 0.1
const MOST_TEXTS_READ = 32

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

export interface Inspector {
  (changes: Change[]): Defects
  /** Draws the frame ahead of the first candidate. */
  prepare(): void
}

export function createInspector(design: Design, { picture, assets }: Partial<Frame>): Inspector {
  const width = Math.ceil((SIDE * design.width) / unitOf(design))
  const draw = (elements: Element[], once = false) => drawDesign({ ...design, elements }, { width, assets, once })
  const grounds = new Map<string, { pixels: Pixels; luminances: Float32Array }>()

  /** Text too small to make out is a grey bar either way, and a bar is far quicker to draw. */
  function greeked({ element, box }: Placed): Element {
    if (element.kind !== 'text' || (element.fontSize * width) / design.width > SMALLEST_DRAWN_TEXT) return element
    return { id: element.id, kind: 'rect', ...box, fill: element.fill, opacity: 0.3 }
  }

  /** The frame without the layers that change. Where none does, the editor's own picture is truer than ours. */
  function groundWithout(ids: string[]) {
    const key = JSON.stringify(ids)
    if (!grounds.has(key)) {
      const height = Math.max(1, Math.round((design.height * width) / design.width))
      const pixels =
        picture && !ids.length
          ? drawImage(picture, width, height)
          : draw(
              placedIn(design)
                .filter(({ element }) => !ids.includes(element.id))
                .map(greeked),
            )
      grounds.set(key, { pixels, luminances: luminancesOf(pixels) })
    }
    return grounds.get(key)!
  }

  function inspect(changes: Change[]): Defects {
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
    const others = othersAt(design, changes, box)
    const carriesText = written.some(({ kind }) => kind === 'text')
    const above = carriesText ? [] : others.filter(({ isAbove }) => isAbove)
    const held = above.filter((other) => shareInside(other.box, box) > HELD)
    const spoiled = (main.kind === 'image' ? above : held)
      .flatMap(({ element, box: theirs, index }) => (element.kind === 'text' ? { element, theirs, index } : []))
      .slice(0, MOST_TEXTS_READ)
      .filter(
        ({ theirs, index }) => !above.some((own) => own.index < index && isUnderlay(own.element, own.box, theirs)),
      )
      .map(({ element, theirs }) => spoils(ink, element, theirs, width / design.width))
    const isFigure = carriesText || (area(box) < area(canvasOf(design)) / 8 && !held.length)
    return {
      collision: Math.max(collisions(design, main, others, carriesText), ...spoiled),
      faintness: isText ? faint : Math.max(0, faint - 0.6) * 2.5,
      clutter: isFigure ? Math.min(1, detail * 12) : 0,
      overflow: carriesText ? Math.sqrt(Math.max(0, 0.999 - shareInside(box, canvasOf(design)))) : 0,
    }
  }
  return Object.assign(inspect, { prepare: () => void groundWithout([]) })
}

type Other = Placed & { isAbove: boolean }

/** The layers that the changes leave alone and that meet a box, and whether each lies above the first one written. */
function othersAt(design: Design, changes: Change[], box: Box): Other[] {
  const changed = changes.map((change) => elementOf(change).id)
  const first = changes.find(({ type }) => type !== 'remove')!
  const beneath = first.type === 'add' ? first.above : elementOf(first).id
  const place = beneath === null ? -1 : (placedById(design).get(beneath)?.index ?? Infinity)
  return meeting(design, box)
    .filter(({ element }) => !changed.includes(element.id))
    .map((own) => ({ ...own, isAbove: own.index > place }))
}

/** How much harder ink makes it to read a text on it: by lacking contrast, or by being uneven. */
function spoils({ rgba, width, height }: Pixels, text: TextElement, box: Box, scale: number): number {
  const pixelAt = (length: number, limit: number) => Math.max(0, Math.min(limit - 1, Math.round(length * scale)))
  const [left, toRight] = [pixelAt(box.x, width), pixelAt(right(box), width)]
  const { luminance } = colorTraits(text.fill)
  let [count, faint, edges] = [0, 0, 0]
  for (let y = pixelAt(box.y, height); y <= pixelAt(bottom(box), height); y++) {
    const row = rgba.subarray((y * width + left) * 4, (y * width + toRight + 1) * 4)
    const luminances = luminancesOf({ rgba: row, width: row.length / 4, height: 1 })
    luminances.forEach((own, x) => {
      const alpha = row[x * 4 + 3]! / 255
      if (alpha > 0.5 && contrastOf(luminance, own) < LEAST_CONTRAST) faint++
      if (x && Math.abs(own - luminances[x - 1]!) + Math.abs(alpha - row[x * 4 - 1]! / 255) > 0.1) edges++
    })
    count += luminances.length
  }
  return Math.min(1, (2 * faint + 4 * edges) / count)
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

function collisions(design: Design, main: Element, others: Other[], carriesText: boolean): number {
  const box = boundsOf(main)
  const isFigure = (own: Box) => area(own) < area(canvasOf(design)) / 4

  function withText(theirs: Box, isAbove: boolean): number {
    const isBehind = !carriesText && (isAbove || (main.kind !== 'image' && main.fill === null))
    if (!isBehind) return 0.5 + overlapArea(box, theirs) / Math.min(area(box), area(theirs)) / 2
    // What lies behind the whole of a text is its underlay, and is judged by its pixels.
    if (shareInside(theirs, box) > HELD) return 0
    return main.kind === 'image' ? LAPPING : Math.sqrt(straddles(theirs, box))
  }

  function withArtwork(other: Element, theirs: Box, isAbove: boolean): number {
    const covered = shareInside(theirs, box)
    if (carriesText) {
      // A picture may be empty where the text meets it, which its pixels will tell.
      const isSolid = other.kind !== 'image' || !other.href
      return Math.max(straddles(box, theirs), covered) * (isSolid ? 0.7 : 0.25)
    }
    // A picture on a plain shape of its size fills a placeholder, or is a backdrop.
    if (intersectionOverUnion(box, theirs) > DOUBLE_ABOVE)
      return main.kind === 'image' && other.kind !== 'image' && !isAbove ? 0 : 1
    if (isAbove && covered > HELD) return 0
    const cutsInto = isFigure(theirs) && covered < 0.98 && shareInside(box, theirs) < 0.98
    return Math.max(
      cutsInto ? LAPPING * Math.sqrt(Math.max(covered, shareInside(box, theirs))) : 0,
      covered * (isAbove ? LAPPING : 0.6 * covered),
    )
  }

  return others.reduce(
    (worst, { element, box: theirs, isAbove }) =>
      Math.max(worst, element.kind === 'text' ? withText(theirs, isAbove) : withArtwork(element, theirs, isAbove)),
    0,
  )
}
