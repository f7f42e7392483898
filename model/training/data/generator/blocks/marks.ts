// Blocks of graphics: rules, bullets, icons, numbers and pictures.
import type { Box } from '../../../../markup/design'
import type { Surface } from '../palette'
import type { Block } from '../place'
import { squareIn } from '../regions'
import type { Studio } from '../studio'
import { row, times } from './flow'
import { setLines, text } from './text'

/** A square of `size` at full scale. */
function square(size: number, draw: (box: Box, surface: Surface) => void): Block {
  return (room) => {
    const side = 2 * Math.round((size * room.scale) / 2)
    return { width: side, height: side, overflows: side > room.width, draw: (box) => draw(box, room.surface) }
  }
}

/** A short bar in the accent colour. */
export function accentRule(studio: Studio): Block {
  const em = studio.type.body.fontSize
  const width = 2 * Math.round(em * studio.random.between(1.2, 3))
  const height = studio.hairline * studio.random.integer(1, 4)
  return (room) => ({ width, height, draw: (box) => studio.addShape('line', box, { fill: room.surface.accent }) })
}

export const divider =
  (studio: Studio): Block =>
  (room) => ({
    width: room.width,
    height: studio.hairline,
    draw: (box) => studio.addShape('line', box, { fill: room.surface.line }),
  })

export const dot = (studio: Studio, size: number, tone: keyof Surface = 'accent') =>
  square(size, (box, surface) => studio.addShape('decoration', box, { kind: 'ellipse', fill: surface[tone] }))

export const icon = (studio: Studio, size: number, name = studio.nextIcon()) =>
  square(size, (box, surface) => studio.addIcon(box, name, surface))

export const illustration = (studio: Studio, size: number, name = studio.nextIllustration()) =>
  square(size, (box) => studio.addIllustration(box, name))

export const portraitCaption = ({ random }: Studio) =>
  random.pick(['portrait of a woman', 'portrait of a man', 'smiling person', 'profile photo'])

export const portrait = (studio: Studio, size: number) =>
  square(size, (box) => studio.addPhoto(box, { caption: portraitCaption(studio) }))

function addTile(studio: Studio, box: Box, surface: Surface): Surface {
  const shape = studio.hasPills || !studio.radius ? { kind: 'ellipse' as const } : { radius: studio.radius }
  studio.addShape('underlay', box, { ...shape, fill: surface.accent })
  return studio.on(surface.accent)
}

export const iconTile = (studio: Studio, size: number, name = studio.nextIcon()) =>
  square(size, (box, surface) => {
    const tile = addTile(studio, box, surface)
    studio.addIcon(squareIn(box, 0.54), name, tile)
  })

export function numberTile(studio: Studio, size: number, number: string): Block {
  return (room) => {
    const node = square(size, (box, surface) => addTile(studio, box, surface))(room)
    const style = { ...studio.type.strong, fontSize: Math.round(node.width! * 0.44) }
    const inner = { ...room, align: 'middle' as const, surface: studio.on(room.surface.accent) }
    return {
      ...node,
      align: 'middle',
      justify: 'middle',
      children: [setLines(studio, 'label', [number], style, inner)],
    }
  }
}

/** A photo across the room, `aspect` times as wide as tall. One that `grows` also takes any height left over. */
export function photo(
  studio: Studio,
  aspect: number,
  { grows, caption }: { grows?: boolean; caption?: string } = {},
): Block {
  return (room) => ({
    width: room.width,
    height: Math.round((room.width / aspect) * Math.min(1, room.scale)),
    grow: grows ? 1 : 0,
    draw: (box) => studio.addPhoto(box, { caption }),
  })
}

/** The brand's name, often after a small mark. */
export function logo(studio: Studio): Block {
  const { random, type } = studio
  const style = { ...(studio.isScreen || random.chance(0.6) ? type.strong : type.eyebrow), color: 'ink' } as const
  const name = text(studio, 'brand', studio.copy.brand, {
    ...style,
    fontSize: type.body.fontSize * (studio.isScreen ? 1.25 : 1),
  })
  return random.chance(0.6) ? name : row(style.fontSize * 0.5, [icon(studio, style.fontSize * 1.6), name])
}

export function socialIcons(studio: Studio): Block {
  const em = studio.type.body.fontSize
  const names = studio.random.shuffle(['mail', 'phone', 'globe', 'message circle', 'camera', 'send'])
  return row(
    em * 0.8,
    times(studio.random.integer(3, 4), (index) => icon(studio, em * 1.4, names[index])),
  )
}
