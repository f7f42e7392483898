import { identity, scale, toSVG, type Matrix } from 'transformation-matrix'
import { bottom, grow, right, union } from '../box'
import { svgDataUri } from '../data-uri'
import type { Box } from '../design'
import { escapeText, roundTo, writeTag, type AttributeValues } from '../write-xml'
import { INHERITED, type Style } from './cascade'
import { boxOfOutline, determinant, meanScale, outlineOf } from './geometry'
import { SvgNode } from './parse-xml'
import { readStroke } from './read-shape'
import type { Context, Scope } from './scope'
import { referenceIn } from './values'

const NEVER_COPIED = /^(script|style|foreignObject|metadata|title|desc|set|animate.*)$|:/
const NOT_COPIED_ATTRIBUTE = /^(on.*|class|style|href|xmlns|caption|data-.*)$|:/
const CSS_ONLY = ['mix-blend-mode', 'mask-type', 'isolation']

/** The box on the canvas around what a tag that draws covers, with its stroke. */
export function inkOf(scope: Scope): Box | undefined {
  const box = boxOfOutline(outlineOf(scope), scope.matrix)
  const stroke = box && readStroke(scope, box)
  if (!stroke && scope.style.fill === 'none' && scope.node.name !== 'image') return undefined
  return box && grow(box, ((stroke?.width ?? 0) * meanScale(scope.matrix)) / 2)
}

/** The box on the canvas that a tag's `clip-path` or `mask` leaves showing, if it has one. */
export function windowOf(scope: Scope): Box | undefined {
  const { context, own } = scope
  const window = context.referencedBy(own['clip-path']) ?? context.referencedBy(own.mask)
  if (!window || (window.attribs.clipPathUnits ?? window.attribs.maskContentUnits) === 'objectBoundingBox')
    return undefined
  const inside = scope.enter(window)
  const boxes = window.tags.flatMap((tag) => {
    const shape = inside.enter(tag)
    const target = context.linkedFrom(tag)
    const drawn = target ? shape.enter(target) : shape
    const box = boxOfOutline(outlineOf(drawn), drawn.matrix)
    return box && box.width > 0 ? box : []
  })
  return boxes.length > 0 ? unionOfMany(boxes) : undefined
}

export const unionOfMany = (boxes: Box[]) => boxes.reduce((all, box) => union([all, box]))

export function intersection(a: Box, b: Box = a): Box {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  return { x, y, width: Math.min(right(a), right(b)) - x, height: Math.min(bottom(a), bottom(b)) - y }
}

/**
 * A data URI of an SVG that shows only this tag, with the styles and definitions that it needs, and without its opacity.
 * `box` is on the canvas, or in the tag's own coordinates.
 */
export function drawAlone(scope: Scope, box: Box, space: 'canvas' | 'local'): string {
  const { context, node } = scope
  const needed = new Set<SvgNode>()
  const inherited = Object.keys(INHERITED).filter((name) => scope.style[name] !== INHERITED[name])
  const around = safeAttributes(context, Object.fromEntries(inherited.map((name) => [name, scope.style[name]])), needed)
  const own: Style = { ...scope.own, opacity: undefined, transform: undefined, 'font-size': String(scope.fontSize) }
  const content = copy(context, node, needed, own)
  // A set is iterated to its end, however much is added on the way.
  let definitions = ''
  for (const definition of needed) definitions += copy(context, definition, needed)

  const matrix = space === 'canvas' ? scope.matrix : mirrorOf(scope.matrix)
  const { x, y, width, height } =
    space === 'canvas' ? box : boxOfOutline(`M${box.x} ${box.y}l${box.width} ${box.height}`, matrix)!
  const viewBox = [x, y, width, height].map((value) => roundTo(value)).join(' ')
  const svg = writeTag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: Math.max(1, width),
      height: Math.max(1, height),
      viewBox,
      preserveAspectRatio: 'none',
    },
    (definitions && writeTag('defs', {}, definitions)) +
      writeTag('g', { ...around, transform: toSVG(matrix) }, content),
  )
  context.spend('characters of artwork', svg.length)
  return svgDataUri(svg)
}

/** The part of a matrix that an element's box and rotation cannot say. */
function mirrorOf(matrix: Matrix): Matrix {
  if (determinant(matrix) >= 0) return identity()
  return matrix.a < 0 ? scale(-1, 1) : scale(1, -1)
}

function copy(context: Context, node: SvgNode, needed: Set<SvgNode>, style = context.cascade.ownStyle(node)): string {
  if (NEVER_COPIED.test(node.name)) return ''
  const plain = Object.entries(node.attribs).filter(([name]) => !NOT_COPIED_ATTRIBUTE.test(name))
  const attributes = safeAttributes(context, { ...Object.fromEntries(plain), ...style }, needed)
  const css = CSS_ONLY.filter((name) => attributes[name]).map((name) => `${name}:${attributes[name]}`)
  const linked = context.linkedFrom(node)
  if (linked) needed.add(linked)
  const href = linked ? node.href : node.name === 'image' ? context.pictureOf(node) : undefined
  const content = node.children.map((child) =>
    child instanceof SvgNode ? copy(context, child, needed) : escapeText(child.data),
  )
  return writeTag(node.name, { ...attributes, style: css.join(';') || undefined, href }, content.join('') || undefined)
}

/** Keeps what can be an attribute and points nowhere outside, and notes what it points to inside. */
function safeAttributes(context: Context, style: Style, needed: Set<SvgNode>): AttributeValues {
  const safe: AttributeValues = {}
  for (const [name, value] of Object.entries(style)) {
    if (!/^[a-z][\w-]*$/i.test(name) || NOT_COPIED_ATTRIBUTE.test(name)) continue
    const definition = context.referencedBy(value)
    if (definition) needed.add(definition)
    safe[name] = !/url\(/i.test(value ?? '') ? value : definition ? `url(#${referenceIn(value)})` : 'none'
  }
  return safe
}
