import type { Opening } from '../gaps/opening'
import { centredOn } from '../gaps/spot'
import { area, grow } from '../markup/box'
import type { Box, Change, ImageElement, PictureSource, ShapeElement } from '../markup/design'
import { encodeAddRequest } from '../tokenizer/encode-document'
import type { Scene } from '../tokenizer/scene'
import { defined, type Brief } from './brief'
import { writeElement } from './write-element'
import { force, type Writing } from './writing'

/** The model learned from regions that are about this much larger than their element, on each side. */
const REGION_SLACK = 0.3

/** Writes an element for a gap. One that is another of some layer takes that layer's look. */
export function* writeInOpening(
  scene: Scene,
  opening: Opening,
  region?: Box,
): Writing<{ changes: Change[]; source?: PictureSource }> {
  yield* force(encodeAddRequest(scene, grow(opening.box, REGION_SLACK * Math.sqrt(area(opening.box)))))
  const brief = briefFor(scene, opening)
  const changes = yield* writeElement(scene, { ...brief, opening, region })
  return { changes, source: brief.given?.href ? 'copy' : undefined }
}

function briefFor(scene: Scene, opening: Opening): Brief {
  const { kind, box, isExact, isRepeat } = opening
  const like = isRepeat ? undefined : opening.like
  const place = isExact ? rounded(box) : {}
  switch (kind) {
    case 'text':
      return { kinds: ['text'] }
    case 'button':
      return { kinds: ['button'], ...(like?.kind === 'rect' && lookOf(like)) }
    case 'shape':
      return like?.kind === 'rect' || like?.kind === 'ellipse'
        ? { kinds: [like.kind], ...lookOf(like, placeOfCopy(like, opening)) }
        : { kinds: Math.abs(Math.log(box.width / box.height)) < 0.1 ? ['rect', 'ellipse'] : ['rect'], given: place }
    case 'image': {
      if (like?.kind !== 'image' || !isWorthCopying(like, opening, scene)) return { kinds: ['image'], given: place }
      const { href, caption = '', credit, opacity } = like
      return { kinds: ['image'], given: defined({ href, caption, credit, opacity, ...placeOfCopy(like, opening) }) }
    }
  }
}

const lookOf = ({ kind, fill, radius = 0, stroke, opacity = 1 }: ShapeElement, place = {}): Brief => ({
  given: defined({ fill, stroke, opacity, radius: kind === 'rect' ? radius : undefined, ...place }),
  allows: { stroke: (own) => !(own as ShapeElement).stroke },
})

/** Where each picture has a name and a subject of its own, the next should too. Anything else is an ornament. */
const isWorthCopying = (like: ImageElement, { origin }: Opening, { layers }: Scene) =>
  Boolean(like.href) &&
  (!like.caption ||
    origin === 'opposite' ||
    layers.some((other) => other !== like && other.kind === 'image' && other.href === like.href))

function placeOfCopy({ width, height, rotation = 0 }: ShapeElement | ImageElement, { box, origin }: Opening) {
  const isMirrored = origin === 'mirroredAcross' || origin === 'mirroredDown'
  return { ...rounded(centredOn(box, width, height)), ...(rotation && { rotation: isMirrored ? -rotation : rotation }) }
}

function rounded({ x, y, width, height }: Box): Box {
  const round = (value: number) => Math.round(value * 100) / 100
  return { x: round(x), y: round(y), width: round(width), height: round(height) }
}
