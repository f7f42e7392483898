import type { Color, Gradient, Paint as MarkupPaint } from '../../model/markup/design'
import { last } from '../lists'
import { round } from './reading'

/** How far a gradient's stops may lie inside the shape, as a share of their distance, and still count as its ends. */
const STOP_TOLERANCE = 0.1
/** Figma's default shadow is 25% black. */
const FAINT_SHADOW = 0.3

export const toHex = ({ r, g, b }: RGB): Color =>
  `#${[r, g, b].map((channel) => (0x100 + Math.round(channel * 255)).toString(16).slice(1)).join('')}`

export const visiblePaints = (paints: readonly Paint[] | symbol): Paint[] =>
  typeof paints === 'symbol' ? [] : paints.filter((paint) => paint.visible !== false && paint.opacity !== 0)

export const blendsNormally = ({ blendMode = 'NORMAL' }: { blendMode?: BlendMode }) =>
  blendMode === 'NORMAL' || blendMode === 'PASS_THROUGH'

/** A faint drop shadow does not count: a button or card that has one is worth more as a shape than as a picture. */
export const hasEffects = (node: SceneNode) =>
  'effects' in node &&
  node.effects.some((effect) => effect.visible && !(effect.type === 'DROP_SHADOW' && effect.color.a <= FAINT_SHADOW))

/** Visible paints as one paint of the markup, or undefined if it has none like them. */
export function readPaint(paints: readonly Paint[]): { paint: MarkupPaint | null; opacity: number } | undefined {
  const top = last(paints)
  if (!top) return { paint: null, opacity: 1 }
  const opacity = top.opacity ?? 1
  if (!blendsNormally(top) || (paints.length > 1 && (top.type !== 'SOLID' || opacity < 1))) return undefined
  const paint = top.type === 'SOLID' ? toHex(top.color) : top.type === 'GRADIENT_LINEAR' && readGradient(top)
  return paint ? { paint, opacity } : undefined
}

/** One colour to stand for any paint, since text in markup has no other kind. */
export function mainColor(paint: Paint): Color {
  if (paint.type === 'SOLID') return toHex(paint.color)
  if (!('gradientStops' in paint)) return '#808080'
  return toHex(mix(paint.gradientStops[0]!.color, last(paint.gradientStops)!.color, 0.5))
}

function readGradient({ gradientStops, gradientTransform: [[a, b, offset]] }: GradientPaint): Gradient | undefined {
  if (gradientStops.length !== 2) return undefined
  const [first, second] = gradientStops as [ColorStop, ColorStop]
  // The transform's first row gives the position along the gradient of a point in the shape's unit box.
  const share = (position: number) => (position - first.position) / (second.position - first.position)
  const start = share(offset + Math.min(a, 0) + Math.min(b, 0))
  const end = share(offset + Math.max(a, 0) + Math.max(b, 0))
  if (!(start >= -STOP_TOLERANCE && end <= 1 + STOP_TOLERANCE && start < end)) return undefined
  const from = mix(first.color, second.color, Math.max(0, start))
  const to = mix(first.color, second.color, Math.min(1, end))
  const angle = round((Math.atan2(b, a) * 180) / Math.PI + 360) % 360
  return { from: toHex(from), to: toHex(to), fromOpacity: round(from.a), toOpacity: round(to.a), angle: round(angle) }
}

function mix(from: RGBA, to: RGBA, share: number): RGBA {
  const channel = (name: keyof RGBA) => from[name] + (to[name] - from[name]) * share
  return { r: channel('r'), g: channel('g'), b: channel('b'), a: channel('a') }
}
