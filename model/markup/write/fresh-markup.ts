import { applyToPoint, inverse, type Matrix } from 'transformation-matrix'
import type { Element } from '../design'
import { INHERITED } from '../read/cascade'
import { parseXml } from '../read/parse-xml'
import { Scope } from '../read/scope'
import { serializeElement } from '../serialize-element'
import { roundTo, writeTag } from '../write-xml'
import { Patch } from './patch'

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg'
const AFFECTS_TEXT_ONLY = /^(font|text|letter|direction|dominant)/
const AFFECTS_NOTHING = /^(color|fill-rule|stroke-line.*)$/

/**
 * The tags of an element that is to be a child of `parent`, in the coordinates that `matrix` maps to the canvas. What it
 * would inherit there, or take from a style sheet, is overridden.
 */
export function freshMarkup(element: Element, parent: Scope, matrix: Matrix, gradientId: string): string[] {
  const isPlain = matrix.b === 0 && matrix.c === 0 && matrix.a > 0 && Math.abs(matrix.a - matrix.d) < 1e-9
  const tags = serializeElement(isPlain ? inUnitsOf(matrix, element) : element, gradientId).map((tag) =>
    shield(tag, parent),
  )
  if (isPlain) return tags
  return [writeTag('g', { xmlns: namespaceIn(parent), transform: formatMatrix(inverse(matrix)) }, tags.join(''))]
}

export const formatMatrix = ({ a, b, c, d, e, f }: Matrix) =>
  b === 0 && c === 0 && Math.abs(a - 1) + Math.abs(d - 1) < 1e-7
    ? `translate(${roundTo(e)},${roundTo(f)})`
    : `matrix(${[a, b, c, d, e, f].map((entry) => roundTo(entry, 7)).join(',')})`

/** Where the document gives SVG's tags a prefix, a tag without one must name the namespace. */
export const namespaceIn = ({ node }: Scope) => (node.qualifiedName === node.name ? undefined : SVG_NAMESPACE)

function inUnitsOf(matrix: Matrix, element: Element): Element {
  const zoom = matrix.a
  const corner = applyToPoint(inverse(matrix), { x: element.x, y: element.y })
  if (element.kind === 'text') {
    return {
      ...element,
      ...corner,
      fontSize: element.fontSize / zoom,
      letterSpacing: (element.letterSpacing ?? 0) / zoom,
    }
  }
  const box = { ...corner, width: element.width / zoom, height: element.height / zoom }
  if (element.kind === 'image') return { ...element, ...box }
  const stroke = element.stroke && { ...element.stroke, width: element.stroke.width / zoom }
  return { ...element, ...box, radius: (element.radius ?? 0) / zoom, stroke }
}

function shield(tag: string, parent: Scope): string {
  const source = `<svg>${tag}</svg>`
  const node = parseXml(source).tags[0]!
  node.parent = parent.node
  const scope = new Scope(parent.context, node, parent, parent.matrix, parent.viewport)
  const patch = new Patch(source)
  patch.setAttribute(node, 'xmlns', namespaceIn(parent) ?? null)
  if (node.name !== 'linearGradient') {
    for (const [name, initial] of Object.entries({ ...INHERITED, 'font-size': undefined, opacity: '1' })) {
      const matters = !AFFECTS_NOTHING.test(name) && (node.name === 'text' || !AFFECTS_TEXT_ONLY.test(name))
      const wanted = node.attribs[name] ?? initial
      const found = scope.own[name] ?? scope.style[name] ?? wanted
      if (matters && wanted && found !== wanted)
        patch.setProperty(scope, name, Number.isNaN(+wanted) ? wanted : +wanted)
    }
  }
  return patch.apply(node)
}
