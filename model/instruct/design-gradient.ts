import { oklch } from 'culori'
import { canvasOf } from '../markup/box'
import type { Box, Color, Gradient } from '../markup/design'
import { askedColor } from './asked-values'
import { withTone } from './color-names'
import { mainColorOf } from './layer-facts'
import { byVariant, type Situation } from './situation'
import { isOneOf, ZONES } from './symbols'

/** The colour of the design's largest text, which is sure to show on it. */
export function inkOf({ scene, variant }: Situation): Color {
  const texts = scene.design.elements.filter((layer) => layer.kind === 'text').sort((a, b) => b.fontSize - a.fontSize)
  const colors = [...new Set(texts.map(({ fill }) => fill))]
  return colors[variant % colors.length] ?? '#222222'
}

function zoneOf({ traits }: Situation): { column: number; row: number } | undefined {
  const symbol = traits.place?.symbol
  return isOneOf(ZONES, symbol)
    ? { column: ZONES.indexOf(symbol) % 3, row: Math.floor(ZONES.indexOf(symbol) / 3) }
    : undefined
}

export function gradientBox(situation: Situation): Box {
  const canvas = canvasOf(situation.scene.design)
  const zone = zoneOf(situation)
  if (!zone) return situation.region ?? canvas
  const share = byVariant(situation, [0.4, 0.5, 0.3, 0.55])
  const isCenter = zone.column === 1 && zone.row === 1
  const [width, height] = [
    canvas.width * (zone.column === 1 ? 1 : share),
    canvas.height * (zone.row === 1 && !isCenter ? 1 : share),
  ]
  return { x: ((canvas.width - width) * zone.column) / 2, y: ((canvas.height - height) * zone.row) / 2, width, height }
}

/** Between two colours, or from one to nothing, strongest at the edge that it was asked for. */
export function gradientOf(situation: Situation, asked: Color | undefined): Gradient {
  const { secondColor, color } = situation.traits
  const zone = zoneOf(situation)
  const isDark = color ? color.symbol === 'darker' : oklch(inkOf(situation))!.l > 0.6
  const own = situation.scene.design.elements.flatMap((layer) => mainColorOf(layer) ?? [])
  const vivid = own.findLast((other) => oklch(other)!.c > 0.08) ?? '#3b6fe0'
  const from = asked ?? (isDark ? '#000000' : color ? '#ffffff' : withTone(vivid, 0.75))
  if (secondColor)
    return {
      from,
      to: askedColor(situation, secondColor),
      fromOpacity: 1,
      toOpacity: 1,
      angle: byVariant(situation, [90, 0, 45, 135]),
    }
  const angle = zone
    ? zone.row === 1
      ? [0, 270, 180][zone.column]!
      : zone.row === 0
        ? 90
        : 270
    : byVariant(situation, [270, 90, 0, 315])
  return { from, to: from, fromOpacity: byVariant(situation, [0.9, 0.7, 1]), toOpacity: 0, angle }
}
