// The picture half of a layout.
import { bottom, grow, right } from '../../../../markup/box'
import type { Box } from '../../../../markup/design'
import { headlineFit } from '../blocks/headline'
import { setLines } from '../blocks/text'
import type { Surface } from '../palette'
import { artwork } from '../pictures'
import { place } from '../place'
import { cells, cutShare, isTall, isWide, squareIn } from '../regions'
import type { Studio } from '../studio'

/** Fills a box inside the margins with a photo, several photos or an illustration. */
export function addVisual(studio: Studio, box: Box, surface: Surface): Box {
  const { random } = studio
  const kind = random.pick(['photo', 'photo', 'backedPhoto', 'collage', 'illustration', 'illustration'])
  if (kind === 'illustration') return addIllustration(studio, box, surface)
  if (kind === 'collage') return addCollage(studio, box)
  if (kind === 'photo') return studio.addPhoto(box) as Box

  const offset = Math.round(studio.unit * random.between(0.012, 0.025))
  const photo = { ...box, width: box.width - offset, height: box.height - offset }
  const look = random.pick([
    { fill: surface.accent },
    { fill: surface.trim },
    { stroke: { color: surface.accent, width: studio.hairline * 2 } },
  ])
  studio.addShape('decoration', { ...photo, x: box.x + offset, y: box.y + offset }, look)
  return studio.addPhoto(photo) as Box
}

export function addIllustration(studio: Studio, box: Box, surface: Surface): Box {
  const { random, palette } = studio
  const square = squareIn(box, random.between(0.85, 1))
  const backing = random.pick(['none', 'ellipse', 'blob'])
  const color = [palette.tones.soft, palette.tones.tint].find((each) => each !== surface.color)!
  if (backing === 'ellipse') studio.addShape('decoration', square, { kind: 'ellipse', fill: color })
  if (backing === 'blob') studio.addImage('ornament', square, artwork(random, 'blob', color))
  studio.addIllustration(squareIn(square, backing === 'none' ? 0.85 : 0.62), studio.nextIllustration())
  return square
}

export function addCollage(studio: Studio, box: Box): Box {
  const { random } = studio
  const gap = Math.round(studio.unit * random.between(0.008, 0.025))
  const count = random.integer(2, 3)
  const [lead, rest] = cutShare(box, isTall(box) ? 'top' : 'left', 0.58, gap)
  const leadAndTwo = [lead, ...(isTall(box) ? cells(rest, 2, 1, gap) : cells(rest, 1, 2, gap))]
  const even = isWide(box) ? cells(box, count, 1, gap) : isTall(box) ? cells(box, 1, 2, gap) : cells(box, 2, 2, gap)
  for (const cell of random.pick([leadAndTwo, even])) studio.addPhoto(cell)
  return box
}

/** A round sticker with an offer or a price, on a corner of a picture. */
export function addBadge(studio: Studio, picture: Box, surface: Surface): void {
  const { random, type } = studio
  const size =
    2 * Math.round(Math.min(studio.unit * random.between(0.17, 0.23), picture.height * 0.45, picture.width * 0.45) / 2)
  const page = grow(studio.canvas, -studio.margin / 2)
  const overhang = size * 0.08
  const x = random.chance(0.65)
    ? Math.min(right(picture) + overhang, right(page)) - size
    : Math.max(picture.x - overhang, page.x)
  const y = random.chance(0.5)
    ? Math.min(bottom(picture) + overhang, bottom(page)) - size
    : Math.max(picture.y - overhang, page.y)
  const box = { x: Math.round(x), y: Math.round(y), width: size, height: size }
  const role = random.pick(['offer', 'offer', 'price'] as const)
  const words = studio.copy.line(role, { maxLength: 14 })
  const style = { ...type.figure, fontSize: size * 0.27, color: 'ink' } as const
  const room = { width: size * 0.66, scale: 1, align: 'middle' as const, surface: studio.on(surface.accent) }
  const { lines, fontSize } = headlineFit(words.toUpperCase(), style, room, 2)
  if (fontSize < size * 0.14) return
  if (random.chance(0.5)) studio.addImage('ornament', box, artwork(random, 'badge', surface.accent))
  else studio.addShape('underlay', box, { kind: 'ellipse', fill: surface.accent })
  place(studio, () => setLines(studio, role, lines, { ...style, fontSize }, room), box, { ...room, justify: 'middle' })
}
