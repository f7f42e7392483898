import { compose, identity, inverse, scale, translate } from 'transformation-matrix'
import type { Box, Gradient, Paint } from '../design'
import { roundTo } from '../write-xml'
import { determinant } from './geometry'
import type { SvgNode } from './parse-xml'
import type { Context, Scope } from './scope'
import { parseLength, parseOpacity, parseTransform } from './values'

const MAX_TEMPLATES = 16

/** A fill or stroke over a box in the tag's own coordinates. A gradient is reduced to its first and last stops. */
export function readPaint(scope: Scope, property: 'fill' | 'stroke', box: Box): { paint: Paint; alpha: number } | null {
  const server = scope.context.referencedBy(scope.style[property])
  const gradient = server?.name.endsWith('Gradient') && readGradient(scope, server, box)
  if (gradient) return { paint: gradient, alpha: parseOpacity(scope.style[`${property}-opacity`]) }
  const solid = scope.color(property)
  return solid && { paint: solid.color, alpha: solid.alpha }
}

export const mainColorOf = (paint: Paint) => (typeof paint === 'string' ? paint : paint.from)

function readGradient(scope: Scope, server: SvgNode, box: Box): Gradient | undefined {
  const chain = withTemplates(scope.context, server)
  const stops = chain.map((node) => node.tags.filter(({ name }) => name === 'stop')).find((found) => found.length > 0)
  if (!stops) return undefined
  const [from, to] = [stops[0]!, stops.at(-1)!].map((stop) => scope.enter(stop).color('stop-color'))
  return {
    from: (from ?? to)?.color ?? '#000000',
    to: (to ?? from)?.color ?? '#000000',
    fromOpacity: roundTo(from?.alpha ?? 0),
    toOpacity: roundTo(to?.alpha ?? 0),
    angle: angleInBox(scope, (name) => chain.find((node) => name in node.attribs)?.attribs[name], box),
  }
}

/** Inkscape keeps the stops in one gradient and the direction in another that links to it. */
function withTemplates(context: Context, server: SvgNode): SvgNode[] {
  const chain = [server]
  for (let next; chain.length < MAX_TEMPLATES && (next = context.linkedFrom(chain.at(-1)!));) chain.push(next)
  return chain
}

function angleInBox(scope: Scope, attribute: (name: string) => string | undefined, box: Box): number {
  const isInUserSpace = attribute('gradientUnits') === 'userSpaceOnUse'
  const coordinate = (name: string, usual = '0') => {
    const value = attribute(name) ?? usual
    return (isInUserSpace ? scope.length(name, value) : parseLength(value, 1, 1)) ?? 0
  }
  const transform = parseTransform(attribute('gradientTransform') ?? '') ?? identity()
  const fromUnitBox = isInUserSpace ? compose(translate(box.x, box.y), scale(box.width, box.height)) : identity()
  const { a, b, c, d } = compose(determinant(transform) ? inverse(transform) : identity(), fromUnitBox)
  const dx = coordinate('x2', '100%') - coordinate('x1')
  const dy = coordinate('y2') - coordinate('y1')
  const degrees = (Math.atan2(c * dx + d * dy, a * dx + b * dy) * 180) / Math.PI
  return (Math.round(degrees * 10 + 3600) % 3600) / 10
}
