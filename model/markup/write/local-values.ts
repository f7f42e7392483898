// What an element's values are called and measure in the tag that draws it.
import { applyToPoint, compose, inverse, rotateDEG, scale, translate, type Matrix } from 'transformation-matrix'
import { centerX, centerY } from '../box'
import type { Element, ImageElement, ShapeElement, TextElement } from '../design'
import { meanScale, scaleAcross, scaleDown } from '../read/geometry'
import type { Line, Point } from '../read/origin'
import type { Scope } from '../read/scope'
import { formatFontFamily } from '../serialize-element'
import { roundTo } from '../write-xml'

export type Values = Record<string, string | number>

export function textStyleIn({ text }: Line, element: TextElement): Values {
  const mirrored = { start: 'end', middle: 'middle', end: 'start' }
  return {
    fill: element.fill,
    'font-family': formatFontFamily(element.fontFamily),
    'font-size': element.fontSize / scaleDown(text.matrix),
    'font-weight': element.fontWeight,
    'font-style': element.italic ? 'italic' : 'normal',
    'text-anchor': text.style.direction === 'rtl' ? mirrored[element.anchor] : element.anchor,
    'letter-spacing': (element.letterSpacing ?? 0) / scaleAcross(text.matrix),
  }
}

/** Where the line with this index is to be placed, in the coordinates that `matrix` maps to the canvas. */
export function linePositionIn(line: Line, element: TextElement, index: number, matrix: Matrix): Point {
  const down = applyToPoint(rotateDEG(element.rotation ?? 0), {
    x: 0,
    y: index * element.lineHeight * element.fontSize,
  })
  const { x, y } = applyToPoint(inverse(matrix), { x: element.x + down.x, y: element.y + down.y })
  return { x, y: y - (line.drop * element.fontSize) / line.element.fontSize }
}

/** The geometry attributes of a `<rect>`, `<image>`, `<ellipse>` or `<circle>`. */
export function boxIn({ node, matrix }: Scope, element: ShapeElement | ImageElement): Values {
  const center = applyToPoint(inverse(matrix), { x: centerX(element), y: centerY(element) })
  const width = element.width / scaleAcross(matrix)
  const height = element.height / scaleDown(matrix)
  if (node.name === 'circle') return { cx: center.x, cy: center.y, r: Math.min(width, height) / 2 }
  if (node.name === 'ellipse') return { cx: center.x, cy: center.y, rx: width / 2, ry: height / 2 }
  const box = { x: center.x - width / 2, y: center.y - height / 2, width, height }
  const radius = element.kind === 'rect' ? (element.radius ?? 0) / meanScale(matrix) : undefined
  return radius === undefined ? box : { ...box, rx: radius, ry: radius }
}

export function strokeIn({ matrix }: Scope, { stroke }: ShapeElement): Values {
  return stroke ? { stroke: stroke.color, 'stroke-width': stroke.width / meanScale(matrix) } : { stroke: 'none' }
}

/** The opacity that a tag needs inside groups that may have their own. */
export const opacityIn = ({ parent }: Scope, element: Element) =>
  Math.min(1, (element.opacity ?? 1) / (parent?.opacity || 1))

/** The transform to put before a tag's own, so that what it draws as `from` is drawn as `to`. Text is only turned. */
export function correctionFor({ outerMatrix }: Scope, from: Element, to: Element): Matrix {
  const frameOf = (element: Element) =>
    element.kind === 'text'
      ? rotateDEG(element.rotation ?? 0, from.x, from.y)
      : compose(
          translate(centerX(element), centerY(element)),
          rotateDEG(element.rotation ?? 0),
          scale(element.width || 1, element.height || 1),
        )
  return compose(inverse(outerMatrix), frameOf(to), inverse(frameOf(from)), outerMatrix)
}

export const differs = (a: unknown, b: unknown) =>
  typeof a === 'number' && typeof b === 'number' ? roundTo(a - b, 3) !== 0 : JSON.stringify(a) !== JSON.stringify(b)

/** The entries of `to` that are not in `from`. */
export const changed = (from: Values, to: Values) =>
  Object.entries(to).filter(([name, value]) => differs(from[name], value))
