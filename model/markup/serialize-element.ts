import { centerX, centerY } from './box'
import type { Element, Gradient, ImageElement, ShapeElement, TextElement } from './design'
import { escapeText, roundTo, writeTag, type AttributeValues } from './write-xml'

export const DEFAULT_LINE_HEIGHT = 1.2

const unless = <Value>(usual: Value, value: Value) => (value === usual ? undefined : value)

/** An element's tags: one for each line of a text, and a shape's gradient, if it has one, before the shape. */
export function serializeElement(element: Element, gradientId: string): string[] {
  const shared = {
    transform: rotationOf(element),
    opacity: unless(1, element.opacity),
    'data-layer': element.id,
    'data-locked': element.locked ? 'true' : undefined,
  }
  if (element.kind === 'text') return serializeText(element, shared)
  if (element.kind === 'image') return [serializeImage(element, shared)]
  return serializeShape(element, shared, gradientId)
}

/** The element's `transform`, if it is rotated. */
export function rotationOf(element: Element): string | undefined {
  if (!element.rotation) return undefined
  const [x, y] = element.kind === 'text' ? [element.x, element.y] : [centerX(element), centerY(element)]
  return `rotate(${roundTo(element.rotation)} ${roundTo(x)} ${roundTo(y)})`
}

/** CSS takes a family's name bare only if every word is an identifier. */
export function formatFontFamily(family: string): string {
  return /^[a-z_][\w-]*( [a-z_][\w-]*)*$/i.test(family) ? family : `'${family.replace(/['\\]/g, '\\$&')}'`
}

export const hasLooseSpaces = (line: string) => /^[ \t]|[ \t]$|\t| {2}/.test(line)

function serializeText(text: TextElement, shared: AttributeValues): string[] {
  return text.lines.map((line, index) => {
    const attributes = {
      x: text.x,
      y: text.y + index * text.lineHeight * text.fontSize,
      fill: text.fill,
      'font-family': formatFontFamily(text.fontFamily),
      'font-size': text.fontSize,
      'font-weight': unless(400, text.fontWeight),
      'font-style': text.italic ? 'italic' : undefined,
      'text-anchor': unless('start', text.anchor),
      'letter-spacing': text.letterSpacing || undefined,
      'xml:space': hasLooseSpaces(line) ? 'preserve' : undefined,
      ...shared,
      'data-line-height': text.lines.length === 1 ? unless(DEFAULT_LINE_HEIGHT, text.lineHeight) : undefined,
      'data-ems': index === 0 ? text.widthInEms : undefined,
    }
    return writeTag('text', attributes, escapeText(line))
  })
}

function serializeImage({ x, y, width, height, caption, credit, href }: ImageElement, shared: AttributeValues) {
  const preserveAspectRatio = href === undefined ? undefined : 'none'
  return writeTag('image', {
    x,
    y,
    width,
    height,
    preserveAspectRatio,
    ...shared,
    caption,
    'data-credit': credit,
    href,
  })
}

function serializeShape(shape: ShapeElement, shared: AttributeValues, gradientId: string): string[] {
  const { x, y, width, height, fill, stroke } = shape
  const geometry =
    shape.kind === 'rect'
      ? { x, y, width, height, rx: shape.radius || undefined }
      : { cx: centerX(shape), cy: centerY(shape), rx: width / 2, ry: height / 2 }
  const isGradient = fill !== null && typeof fill === 'object'
  const tag = writeTag(shape.kind, {
    ...geometry,
    fill: isGradient ? `url(#${gradientId})` : (fill ?? 'none'),
    stroke: stroke?.color,
    'stroke-width': unless(1, stroke?.width),
    ...shared,
  })
  return isGradient ? [serializeGradient(fill, gradientId), tag] : [tag]
}

/** The angle is taken in the shape's box as if it were square, and the gradient reaches from corner to corner. */
export function serializeGradient(gradient: Gradient, id: string, xmlns?: string): string {
  const cos = Math.cos((gradient.angle * Math.PI) / 180)
  const sin = Math.sin((gradient.angle * Math.PI) / 180)
  const reach = (Math.abs(cos) + Math.abs(sin)) / 2
  const stop = (offset: number, color: string, opacity: number) =>
    writeTag('stop', { offset, 'stop-color': color, 'stop-opacity': unless(1, opacity) })
  return writeTag(
    'linearGradient',
    { xmlns, id, x1: 0.5 - reach * cos, y1: 0.5 - reach * sin, x2: 0.5 + reach * cos, y2: 0.5 + reach * sin },
    stop(0, gradient.from, gradient.fromOpacity) + stop(1, gradient.to, gradient.toOpacity),
  )
}
