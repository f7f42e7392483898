import { imageMeta } from 'image-meta'
import { fromDataUri } from '../data-uri'
import type { Box, ImageElement } from '../design'
import { determinant, localBoxOf, placeBox } from './geometry'
import { TextNode, type SvgNode } from './parse-xml'
import { drawAlone } from './read-artwork'
import type { Scope } from './scope'
import { parseOpacity, parseTransform } from './values'

const STOCK_NAME =
  /^(svg|svgid|xmlid|layer|calque|ebene|capa|group|g|frame|vector|path|shape|rect|rectangle|ellipse|circle|oval|line|polygon|polyline|image|img|use|union|subtract|intersect|exclude|mask|mask group|clip|clip path|clip path group|compound path|artboard|copy)?$/i

/** An `<image>`, or a `<rect>` that is filled with one, as Figma writes it. */
export function readImage(scope: Scope): ImageElement | null {
  const { node, context } = scope
  const picture = node.name === 'image' ? context.pictureOf(node) : stretchedPatternOf(scope)
  const natural =
    node.name === 'image' && node.attribs.preserveAspectRatio !== 'none' ? naturalSize(picture) : undefined
  const box = localBoxOf(scope)
  if (scope.length('width') === undefined || scope.length('height') === undefined)
    fillInSize(box, natural ?? naturalSize(picture))
  if (box.width < 0 || box.height < 0 || (box.width * box.height === 0 && !('data-layer' in node.attribs))) return null

  const keepsOtherShape =
    natural && Math.abs(Math.log((natural.width * box.height) / (natural.height * box.width))) > 0.02
  const isStretched = node.name === 'image' ? !picture || !keepsOtherShape : picture && !scope.length('rx')
  const isPlain = isStretched && (!picture || determinant(scope.matrix) > 0)
  return {
    kind: 'image',
    id: '',
    ...placeBox(box, scope.matrix),
    opacity: scope.opacity * (node.name === 'image' ? 1 : parseOpacity(scope.style['fill-opacity'])),
    href: isPlain ? picture : drawAlone(scope, box, 'local'),
    caption: captionOf(node),
    credit: node.attribs['data-credit'],
  }
}

/** A `caption`, or else a label or id that is more than an editor's stock name. */
export function captionOf(node: SvgNode): string | undefined {
  const { attribs } = node
  if (attribs.caption) return attribs.caption
  const title = node.tags
    .find(({ name }) => name === 'title')
    ?.children.find((child) => child instanceof TextNode)?.data
  const label = attribs['aria-label'] ?? title ?? attribs['inkscape:label'] ?? attribs['data-name'] ?? attribs.id ?? ''
  const words = label
    .replace(/_x[0-9a-f]{2,4}_|[_\-\s]+/gi, ' ')
    .replace(/(\d| )+$/, '')
    .trim()
  return words.length < 3 || /\d.*\d.*[a-z]/i.test(words) || STOCK_NAME.test(words) ? undefined : words
}

/** The picture of a pattern that only stretches it over the box. */
function stretchedPatternOf(scope: Scope): string | undefined {
  const { context } = scope
  const pattern = context.referencedBy(scope.style.fill)!
  const [content, ...more] = pattern.tags
  const image = content?.name === 'use' ? context.linkedFrom(content) : content
  if (image?.name !== 'image' || more.length > 0 || pattern.attribs.patternContentUnits !== 'objectBoundingBox') return
  const { a = 1, d = 1, e = 0, f = 0 } = parseTransform(content!.attribs.transform ?? '') ?? {}
  const { width, height } = localBoxOf(scope.enter(image))
  return [a * width - 1, d * height - 1, e, f].every((error) => Math.abs(error) < 0.01)
    ? context.pictureOf(image)
    : undefined
}

function naturalSize(picture: string | undefined): { width: number; height: number } | undefined {
  try {
    const { width, height } = imageMeta(fromDataUri(picture ?? ''))
    return width && height ? { width, height } : undefined
  } catch {
    // Such a picture is reported when it is decoded.
    return undefined
  }
}

function fillInSize(box: Box, natural = { width: 0, height: 0 }): void {
  const scale = box.width / natural.width || box.height / natural.height || 1
  box.width ||= natural.width && natural.width * scale
  box.height ||= natural.height && natural.height * scale
}
