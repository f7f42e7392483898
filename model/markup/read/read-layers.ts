import { compose, translate } from 'transformation-matrix'
import { boundsOf } from '../bounds-of'
import { area, grow, shareInside } from '../box'
import type { Box, Element } from '../design'
import { boxOfOutline, meanScale } from './geometry'
import type { Origin } from './origin'
import { drawAlone, inkOf, intersection, unionOfMany, windowOf } from './read-artwork'
import { captionOf, readImage } from './read-image'
import { readShape } from './read-shape'
import { readText } from './read-text'
import { fitViewBox, viewBoxOf, type Scope } from './scope'

/** Something that has no element of its own. It is drawn last, since a group around it may take it in. */
interface Artwork {
  scope: Scope
  box: Box
  use?: Scope
}
type Layer = Origin | Artwork

const GROUPS = new Set(['svg', 'g', 'a', 'switch', 'use'])
const DRAWN = new Set(['rect', 'ellipse', 'circle', 'line', 'path', 'polygon', 'polyline', 'image'])
const MASKS_OF: Record<string, RegExp> = {
  image: /^(x|y|width|height|opacity|transform|caption|href)$/,
  rect: /^(x|y|width|height|rx|ry|fill|fill-opacity|stroke|stroke-width|opacity|transform)$/,
  ellipse: /^(cx|cy|r|rx|ry|fill|fill-opacity|stroke|stroke-width|opacity|transform)$/,
}
/** A group of paths is one drawing, unless it covers this much of the canvas and so is more likely a whole layer. */
const LARGEST_DRAWING = 0.6

/** Every line of text, shape and picture under the root, bottom first. */
export function readLayers(root: Scope, canvas: Box): Origin[] {
  return root.node.tags.flatMap((tag) => read(root.enter(tag), canvas)).flatMap((layer) => toOrigin(layer) ?? [])
}

function read(scope: Scope, canvas: Box): Layer[] {
  const { node, context, own } = scope
  context.spend('tags', 1)
  if (own.display === 'none' || meanScale(scope.matrix) === 0) return []
  const isGroup = GROUPS.has(node.name) || (node.name === 'symbol' && scope.parent?.node.name === 'use')
  const layers = isGroup ? childrenOf(scope).flatMap((child) => read(child, canvas)) : readLeaf(scope)
  if (layers.length === 0) return layers

  // Words and gaps must stay within reach, whatever effect lies over them.
  const isFlattenable = layers.every((layer) => !isElement(layer) || (!layer.lines && layer.masks.length === 0))
  const isAllArtwork = layers.length > 1 && !layers.some(isElement)
  const window = isFlattenable ? windowOf(scope) : undefined
  const filter = context.referencedBy(own.filter)
  // A card is still a rectangle when it casts a shadow.
  const isShadowed = layers.every(isElement) && filter?.tags.some(({ name }) => /^fe(Offset|DropShadow)$/.test(name))
  const hasEffect = (filter && !isShadowed) || context.referencedBy(own.mask)
  if (isFlattenable && (window || hasEffect || isAllArtwork)) {
    const box = unionOfMany(layers.map((layer) => (isElement(layer) ? boundsOf(layer.element) : layer.box)))
    const isFrame = window && shareInside(canvas, window) > 0.99
    const isCut = window && !isFrame && (shareInside(box, window) < 0.99 || !hasSquareCorners(scope))
    if (hasEffect || isCut || (isAllArtwork && area(box) < LARGEST_DRAWING * area(canvas))) {
      return [{ scope, box: intersection(box, window) }]
    }
  }
  if (node.name !== 'use') return layers
  return layers.map((layer) => {
    if (!isElement(layer)) return layers.length === 1 ? { scope, box: layer.box } : { ...layer, use: scope }
    return { ...layer, use: scope }
  })
}

const isElement = (layer: Layer): layer is Origin => 'element' in layer

function hasSquareCorners({ context, own }: Scope): boolean {
  const shapes = context.referencedBy(own['clip-path'])?.tags.map((tag) => context.linkedFrom(tag) ?? tag) ?? []
  return shapes.every(({ name, attribs }) =>
    name === 'rect' ? !attribs.rx : name === 'path' && !/[acqs]/i.test(attribs.d ?? ''),
  )
}

function childrenOf(scope: Scope): Scope[] {
  const { node, context, parent } = scope
  const offset = () => translate(scope.length('x') ?? 0, scope.length('y') ?? 0)
  if (node.name === 'use') {
    const target = context.linkedFrom(node)
    return target ? [scope.enter(target, offset())] : []
  }
  if (node.name === 'svg' || node.name === 'symbol') {
    const side = (name: 'width' | 'height') =>
      (parent?.node.name === 'use' ? parent.length(name) : undefined) ?? scope.length(name) ?? scope.viewport[name]
    const size = { width: side('width'), height: side('height') }
    const inner = compose(offset(), fitViewBox(node, size.width, size.height))
    return node.tags.map((tag) => scope.enter(tag, inner, viewBoxOf(node) ?? size))
  }
  // Illustrator puts its private data first in a <switch>, and the artwork after it.
  const tags = node.name === 'switch' ? node.tags.filter(({ name }) => name !== 'foreignObject').slice(0, 1) : node.tags
  return tags.map((tag) => scope.enter(tag))
}

function readLeaf(scope: Scope): Layer[] {
  const { node, context } = scope
  if (node.name === 'text') return readTextTag(scope)
  if (node.name === 'flowRoot' || node.name === 'foreignObject') context.warnings.add(`<${node.name}> is not read.`)
  if (!DRAWN.has(node.name) || scope.style.visibility !== 'visible') return []
  const isPicture =
    node.name === 'image' || (node.name === 'rect' && context.referencedBy(scope.style.fill)?.name === 'pattern')
  const element = isPicture ? readImage(scope) : readShape(scope)
  if (element) return [{ element, scope, masks: masksOf(element, scope) }]
  const box = element === undefined && inkOf(scope)
  return box ? [{ scope, box }] : []
}

function readTextTag(scope: Scope): Layer[] {
  const textPath = scope.node.tags.find(({ name }) => name === 'textPath')
  const curve = textPath && boxOfOutline(scope.context.linkedFrom(textPath)?.attribs.d ?? '', scope.matrix)
  if (curve) return [{ scope, box: grow(curve, scope.fontSize * meanScale(scope.matrix)) }]
  return readText(scope).map((line) => ({ element: line.element, scope, masks: line.masks, lines: [line] }))
}

function masksOf(element: Element, { masks, node }: Scope) {
  const allowed = node.name === 'line' ? /^opacity$/ : MASKS_OF[element.kind]!
  return Object.values(masks).filter((mask) => mask && allowed.test(mask.name)) as Origin['masks']
}

function toOrigin(layer: Layer): Origin | undefined {
  if (isElement(layer)) return layer
  const { scope, box, use } = layer
  if (box.width <= 0 || box.height <= 0) return undefined
  const href = drawAlone(scope, box, 'canvas')
  const caption = captionOf(scope.node) ?? (isOnlyChild(scope) ? captionOf(scope.parent!.node) : undefined)
  return {
    element: { kind: 'image', id: '', ...box, opacity: scope.opacity, href, caption },
    scope,
    masks: [],
    use,
    isArtwork: true,
  }
}

/** Of a group, and counting the white space on either side. */
const isOnlyChild = ({ parent }: Scope) =>
  parent?.node.name === 'g' && parent.node.children.length <= 3 && parent.node.tags.length === 1
