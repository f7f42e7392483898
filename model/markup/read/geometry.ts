import { svgPathBbox } from 'svg-path-bbox'
import svgPath from 'svgpath'
import { applyToPoint, type Matrix } from 'transformation-matrix'
import { centerX, centerY } from '../box'
import type { Box } from '../design'
import type { Scope } from './scope'
import { parseNumbers } from './values'

export const scaleAcross = ({ a, b }: Matrix) => Math.hypot(a, b)
export const scaleDown = (matrix: Matrix) => Math.abs(determinant(matrix)) / (scaleAcross(matrix) || 1)
export const meanScale = (matrix: Matrix) => Math.sqrt(Math.abs(determinant(matrix)))
export const determinant = ({ a, b, c, d }: Matrix) => a * d - b * c
export const isSkewed = ({ a, b, c, d }: Matrix) => Math.abs(a * c + b * d) > 0.01 * Math.abs(a * d - b * c)

/** In degrees. A mirrored box is turned the short way, since it looks the same. */
export function angleOf(matrix: Matrix): number {
  const sign = determinant(matrix) < 0 && matrix.a < 0 ? -1 : 1
  return (Math.atan2(sign * matrix.b, sign * matrix.a) * 180) / Math.PI
}

/** A box on the canvas, turned about its centre. */
export function placeBox(box: Box, matrix: Matrix): Box & { rotation: number } {
  const center = applyToPoint(matrix, { x: centerX(box), y: centerY(box) })
  const width = box.width * scaleAcross(matrix)
  const height = box.height * scaleDown(matrix)
  return { x: center.x - width / 2, y: center.y - height / 2, width, height, rotation: angleOf(matrix) }
}

/** The box of a `<rect>`, `<image>`, `<ellipse>` or `<circle>` in its own coordinates. */
export function localBoxOf(scope: Scope): Box {
  const length = (name: string) => scope.length(name) ?? 0
  if (scope.node.name === 'rect' || scope.node.name === 'image') {
    return { x: length('x'), y: length('y'), width: length('width'), height: length('height') }
  }
  const rx = scope.length('r') ?? scope.length('rx') ?? length('ry')
  const ry = scope.length('r') ?? scope.length('ry') ?? rx
  return { x: length('cx') - rx, y: length('cy') - ry, width: 2 * rx, height: 2 * ry }
}

/** Path data for any tag that draws. For those that are a box, it is the box. */
export function outlineOf(scope: Scope): string {
  const { name, attribs } = scope.node
  if (name === 'path') return attribs.d ?? ''
  if (name === 'line') return `M${['x1', 'y1', 'x2', 'y2'].map((end) => scope.length(end) ?? 0).join(' ')}`
  if (name === 'polygon' || name === 'polyline') return `M${parseNumbers(attribs.points).join(' ')}`
  const { x, y, width, height } = localBoxOf(scope)
  return `M${x} ${y}h${width}v${height}h${-width}z`
}

export function boxOfOutline(outline: string, { a, b, c, d, e, f }: Matrix): Box | undefined {
  const [left, top, right, bottom] = svgPathBbox(svgPath(outline).matrix([a, b, c, d, e, f]))
  const box = { x: left, y: top, width: right - left, height: bottom - top }
  return Object.values(box).every(Number.isFinite) ? box : undefined
}

/** The box that an outline traces, if it is an upright rectangle, as editors and optimisers often write one. */
export function rectangleIn(outline: string): Box | undefined {
  if (outline.length > 200 || /[acqst]|m.*m/is.test(outline)) return undefined
  const points: [number, number][] = []
  svgPath(outline)
    .abs()
    .iterate(([command, first = 0, second = 0], _, x, y) => {
      if (command === 'H') points.push([first, y])
      else if (command === 'V') points.push([x, first])
      else if (command !== 'Z') points.push([first, second])
    })
  const near = (a: number, b: number) => Math.abs(a - b) < 1e-3
  const corners = points.filter(
    ([x, y], index) => points.findIndex((other) => near(other[0], x) && near(other[1], y)) === index,
  )
  const isUpright = ([x, y]: [number, number], index: number) => {
    const [nextX, nextY] = corners[(index + 1) % 4]!
    return near(x, nextX) !== near(y, nextY)
  }
  if (corners.length !== 4 || !corners.every(isUpright)) return undefined
  const [[x0, y0], , [x1, y1]] = corners as [[number, number], unknown, [number, number]]
  return { x: Math.min(x0, x1), y: Math.min(y0, y1), width: Math.abs(x1 - x0), height: Math.abs(y1 - y0) }
}
