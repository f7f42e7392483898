// Blocks that put a shape behind their content: buttons, tags, cards and fields.
import type { Box, Color } from '../../../../markup/design'
import type { TextRole } from '../../sample'
import { contrast, type Surface } from '../palette'
import { artwork } from '../pictures'
import type { Block } from '../place'
import type { Studio } from '../studio'
import { WHITE } from '../swatches'
import { stack } from './flow'
import { text } from './text'

interface ButtonOptions {
  words?: string
  role?: TextRole
  isOutlined?: boolean
  isFullWidth?: boolean
}

export function button(studio: Studio, options: ButtonOptions = {}): Block {
  const { random, type } = studio
  const { role = 'action', words = studio.copy.line(role, { maxLength: 22 }), isFullWidth } = options
  const { isOutlined = !studio.isScreen && random.chance(0.15) } = options
  const label = text(studio, role, words, type.action)
  const vector = studio.drawsVectors && !isOutlined && random.pick(['ribbon', 'brush', undefined] as const)
  return (room) => {
    const em = type.action.fontSize * Math.sqrt(room.scale)
    const fill = room.surface.accent
    const [padX, padY] = studio.buttonPadding
    const child = label({
      ...room,
      width: room.width - 2 * em,
      align: 'middle',
      surface: isOutlined ? room.surface : studio.on(fill),
    })
    const width = isFullWidth
      ? room.width
      : Math.min(room.width, 2 * Math.round(child.width! / 2 + em * (vector ? 2 : padX)))
    const radius = studio.hasPills ? Infinity : studio.radius * 0.75
    const look = isOutlined ? { stroke: { color: room.surface.ink, width: studio.hairline } } : { fill }
    return {
      width,
      height: 2 * Math.round(em * (0.36 + padY)),
      align: 'middle',
      justify: 'middle',
      children: [child],
      draw: (box) =>
        vector
          ? studio.addImage('ornament', box, artwork(random, vector, fill))
          : studio.addShape('button', box, { ...look, radius }),
    }
  }
}

/** A short label on a snug shape. */
export function tag(studio: Studio, role: TextRole, words: string, tone: 'accent' | 'card' = 'accent'): Block {
  const style = { ...studio.type.eyebrow, fontSize: studio.type.small.fontSize, color: 'ink' } as const
  return (room) => {
    const fill = room.surface[tone]
    const padding: [number, number] = [Math.round(style.fontSize * 0.85), Math.round(style.fontSize * 0.55)]
    const child = text(
      studio,
      role,
      words,
      style,
    )({ ...room, width: room.width - 2 * padding[0], align: 'middle', surface: studio.on(fill) })
    const radius = studio.hasPills ? Infinity : studio.radius / 2
    return {
      padding,
      width: child.width! + 2 * padding[0],
      children: [child],
      draw: (box) => studio.addShape('underlay', box, { fill, radius }),
    }
  }
}

export type CardLook = 'filled' | 'outlined' | 'accent'

export function card(studio: Studio, look: CardLook | Color, padding: number, content: Block): Block {
  return (room) => {
    const named: Record<string, Color> = { accent: room.surface.accent, filled: room.surface.card }
    const fill = look === 'outlined' ? null : (named[look] ?? look)
    const space = Math.round(padding * room.scale)
    const child = content({ ...room, width: room.width - 2 * space, surface: fill ? studio.on(fill) : room.surface })
    return {
      width: room.width,
      padding: [space, space],
      align: room.align,
      children: [child],
      draw: (box) => addCard(studio, box, fill, room.surface),
    }
  }
}

/** A card that would not show against its ground gets an outline. */
function addCard(studio: Studio, box: Box, fill: Color | null, ground: Surface) {
  const isFaint = !fill || contrast(fill, ground.color) < 1.05
  const stroke = isFaint && { stroke: { color: ground.line, width: studio.hairline } }
  studio.addShape('card', box, { fill, radius: studio.radius, ...stroke })
}

/** A text input, with or without a label above it. */
export function field(studio: Studio, words: { label: string; placeholder: string }, hasLabel: boolean): Block {
  const { type } = studio
  const em = type.body.fontSize
  const placeholder = text(studio, 'label', hasLabel ? words.placeholder : words.label, {
    ...type.body,
    color: 'quiet',
  })
  const input: Block = (room) => {
    const fill = room.surface.color === WHITE && !studio.hasPills ? WHITE : room.surface.card
    const stroke = fill === WHITE && { stroke: { color: studio.on(WHITE).line, width: studio.hairline } }
    return {
      width: room.width,
      height: 2 * Math.round(em * Math.sqrt(room.scale) * (0.36 + studio.buttonPadding[1])),
      padding: [em, 0],
      align: 'start',
      justify: 'middle',
      children: [placeholder({ ...room, width: room.width - 2 * em, align: 'start', surface: studio.on(fill) })],
      draw: (box) => studio.addShape('card', box, { fill, radius: studio.radius * 0.75, ...stroke }),
    }
  }
  const labelled = stack(em * 0.7, [
    hasLabel && text(studio, 'label', words.label, { ...type.strong, fontSize: type.small.fontSize }),
    input,
  ])
  return (room) => ({ ...labelled({ ...room, align: 'start' }), width: room.width })
}
