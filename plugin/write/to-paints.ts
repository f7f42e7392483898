import type { Color, Paint as MarkupPaint } from '../../model/markup/design'

export function toPaints(paint: MarkupPaint | null): Paint[] {
  if (!paint) return []
  if (typeof paint === 'string') return [{ type: 'SOLID', color: toRgb(paint) }]
  const cos = Math.cos((paint.angle * Math.PI) / 180)
  const sin = Math.sin((paint.angle * Math.PI) / 180)
  // From the shape's unit box to the gradient's, such that the gradient reaches from corner to corner.
  const reach = Math.abs(cos) + Math.abs(sin)
  const [a, b] = [cos / reach, sin / reach]
  const gradientTransform: Transform = [
    [a, b, (1 - a - b) / 2],
    [-b, a, (1 + b - a) / 2],
  ]
  const gradientStops = [
    { position: 0, color: { ...toRgb(paint.from), a: paint.fromOpacity } },
    { position: 1, color: { ...toRgb(paint.to), a: paint.toOpacity } },
  ]
  return [{ type: 'GRADIENT_LINEAR', gradientTransform, gradientStops }]
}

const toRgb = (color: Color): RGB => figma.util.rgb(color)
