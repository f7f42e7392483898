import type { ImageElement, Paint, ShapeElement } from '../design'
import { BOX_TAGS, unmirror } from '../read/read-shape'
import type { Origin } from '../read/origin'
import { serializeGradient } from '../serialize-element'
import { namespaceIn } from './fresh-markup'
import { boxIn, changed, correctionFor, differs, opacityIn, strokeIn } from './local-values'
import type { Patch } from './patch'
import { prependTransform } from './prepend-transform'

type Boxed = ShapeElement | ImageElement

const PLACEMENT = ['x', 'y', 'width', 'height', 'rotation'] as const

/** Whether the tag has attributes for all that changes. If not, it has to be written afresh. */
export function canUpdateBox({ element, scope, use, isArtwork }: Origin, to: Boxed): boolean {
  const from = element as Boxed
  const { name } = scope.node
  if (use) return false
  if (from.kind === 'image') return from.href === (to as ImageElement).href || (name === 'image' && !isArtwork)
  const { radius, stroke, fill } = to as ShapeElement
  if (name === 'line') return !radius && !stroke && typeof fill === 'string'
  if (name === 'circle') return !differs(from.width * to.height, to.width * from.height)
  // A path is resized by a transform, which would stretch its stroke.
  const isResized = differs(from.width, to.width) || differs(from.height, to.height)
  return BOX_TAGS.has(name) || !(radius || (stroke && isResized))
}

export function updateBox(patch: Patch, origin: Origin, to: Boxed, gradientId: string): void {
  const { scope } = origin
  const { node } = scope
  const from = origin.element as Boxed
  const hasBox = BOX_TAGS.has(node.name) && !origin.isArtwork
  for (const [name, value] of hasBox ? changed(boxIn(scope, from), boxIn(scope, to)) : []) {
    if (name !== 'ry' || node.name !== 'rect' || 'ry' in node.attribs) patch.setAttribute(node, name, value)
  }
  // A transform does what attributes cannot.
  const placed = hasBox ? { ...to, rotation: from.rotation } : from
  if (PLACEMENT.some((key) => differs(placed[key] ?? 0, to[key] ?? 0))) {
    prependTransform(patch, scope, correctionFor(scope, placed, to))
  }
  if (to.kind === 'image') updatePicture(patch, origin, to)
  else updatePaint(patch, origin, to, gradientId)
}

function updatePicture(patch: Patch, { element, scope }: Origin, to: ImageElement): void {
  const from = element as ImageElement
  const { node } = scope
  if (differs(from.opacity ?? 1, to.opacity ?? 1)) patch.setProperty(scope, 'opacity', opacityIn(scope, to))
  if (from.caption !== to.caption) patch.setAttribute(node, 'caption', to.caption ?? null)
  if (from.credit !== to.credit) patch.setAttribute(node, 'data-credit', to.credit ?? null)
  if (from.href !== to.href) patch.setAttribute(node, node.hrefName ?? 'href', to.href ?? null)
  // A picture that filled its box goes on filling it. One that is cropped to fit was read as an SVG, and stays cropped.
  const isReshaped = Math.abs(Math.log((from.width * to.height) / (to.width * from.height))) > 0.01
  const wasCropped = from.href !== node.href && from.href?.startsWith('data:image/svg')
  if (node.name === 'image' && (from.href !== to.href || (isReshaped && !wasCropped))) {
    patch.setAttribute(node, 'preserveAspectRatio', 'none')
  }
}

function updatePaint(patch: Patch, { element, scope }: Origin, to: ShapeElement, gradientId: string): void {
  const from = element as ShapeElement
  const paintValue = (paint: Paint | null) => {
    if (paint === null || typeof paint === 'string') return paint ?? 'none'
    const gradient = serializeGradient(unmirror(paint, scope) as typeof paint, gradientId, namespaceIn(scope))
    patch.insert(scope.node.start, gradient + patch.lineBreakBefore(scope.node))
    return `url(#${gradientId})`
  }
  const isLine = scope.node.name === 'line'
  const property = isLine ? 'stroke' : 'fill'
  const isRepainted = differs(from.fill, to.fill)
  if (isRepainted) patch.setProperty(scope, property, paintValue(to.fill))
  for (const [name, value] of changed(strokeIn(scope, from), strokeIn(scope, to))) patch.setProperty(scope, name, value)

  // The old colour may have held some of the opacity.
  const hasAlpha = differs(from.opacity ?? 1, scope.opacity)
  if (!differs(from.opacity ?? 1, to.opacity ?? 1) && !(isRepainted && hasAlpha)) return
  patch.setProperty(scope, 'opacity', opacityIn(scope, to))
  if (!hasAlpha) return
  const painted = to.fill ? property : 'stroke'
  patch.setProperty(scope, `${painted}-opacity`, 1)
  if (!isRepainted && typeof to.fill === 'string') patch.setProperty(scope, property, to.fill)
}
