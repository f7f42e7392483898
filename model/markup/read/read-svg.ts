import { compose, scale, translate } from 'transformation-matrix'
import { canvasOf } from '../box'
import type { Design, Element, Field, Gap } from '../design'
import { roundTo } from '../write-xml'
import { groupLines } from './group-lines'
import { MASKABLE, type Mask } from './masks'
import type { Origin } from './origin'
import { parseXml, type SvgNode } from './parse-xml'
import { readLayers } from './read-layers'
import { Context, Scope, viewBoxOf, type ReadOptions } from './scope'
import { parseLength } from './values'

export interface SvgDocument {
  source: string
  design: Design
  gaps: Gap[]
  /** Masks that stand where no value can be written. */
  strayMasks: Mask[]
  warnings: string[]
  root: Scope
  /** By element id, bottom first. */
  origins: Map<string, Origin>
}

/** Below this many pixels, `width` and `height` are a thumbnail's size and the `viewBox` says more. */
const SMALLEST_CANVAS = 256
const DEFAULTS: Record<string, number> = { opacity: 1, rotation: 0, radius: 0, letterSpacing: 0 }

/** Reads an SVG as any editor saves it. Throws an error that names the cause if it cannot. */
export function readSvg(source: string, options: ReadOptions = {}): SvgDocument {
  const node = parseXml(source)
  const context = new Context(source, node, options)
  const { viewBox, zoom } = viewOf(node)
  const root = new Scope(context, node, undefined, compose(scale(zoom), translate(-viewBox.x, -viewBox.y)), viewBox)
  const size = tidy({ width: viewBox.width * zoom, height: viewBox.height * zoom })

  const layers = readLayers(root, canvasOf(size)).map((layer) => ({ ...layer, element: tidy(layer.element) }))
  const origins = nameElements(groupLines(layers))
  const masked = [...origins.values()].filter(({ masks }) => masks.length > 0)
  const placed = new Set(masked.flatMap(({ masks }) => masks))
  return {
    source,
    design: { ...size, elements: [...origins.values()].map(({ element }) => element) },
    gaps: masked.map((origin) => ({ id: origin.element.id, fields: fieldsOf(origin) })),
    strayMasks: [...context.masks.values()].flat().filter((mask) => !placed.has(mask)),
    warnings: [...context.warnings],
    root,
    origins,
  }
}

/** The canvas is in pixels, so that a file saved in millimetres is the same design. */
function viewOf(root: SvgNode) {
  const [width, height] = [root.attribs.width, root.attribs.height].map((side) => parseLength(side ?? '', NaN, 16))
  const viewBox = viewBoxOf(root) ?? canvasOf({ width: width ?? 0, height: height ?? 0 })
  if (!(viewBox.width >= 0.01 && viewBox.height >= 0.01 && viewBox.width * viewBox.height < 1e18)) {
    throw root.problem('it has no size. Give it a width and a height, or a viewBox.')
  }
  const zoom = Math.min((width ?? Infinity) / viewBox.width, (height ?? Infinity) / viewBox.height)
  const longSide = Math.max(viewBox.width, viewBox.height)
  const isThumbnail = zoom < 1 && zoom * longSide < SMALLEST_CANVAS
  return { viewBox, zoom: Number.isFinite(zoom) && !isThumbnail ? zoom : 1 }
}

/** Rounds away the noise of transforms, and drops what is undefined or the default. */
function tidy<Value extends object>(value: Value): Value {
  const entries = Object.entries(value).flatMap(([key, member]: [string, unknown]) => {
    const tidied = typeof member === 'number' ? roundTo(member, 3) : key === 'stroke' && member ? tidy(member) : member
    return tidied === undefined || tidied === DEFAULTS[key] ? [] : [[key, tidied]]
  })
  return Object.fromEntries(entries) as Value
}

/** An element takes its `data-layer`, or else its place in the stack: never an `id`, which each editor makes up anew. */
function nameElements(layers: Origin[]): Map<string, Origin> {
  const origins = new Map<string, Origin>()
  const copies = new Map<string, number>()
  const drawnByUse = new Map<Scope | undefined, number>()
  for (const { use } of layers) drawnByUse.set(use, (drawnByUse.get(use) ?? 0) + 1)
  layers.forEach((origin, index) => {
    const { attribs } = origin.scope.node
    const name = attribs['data-layer'] || `layer-${index + 1}`
    let id = name
    while (origins.has(id)) id = `${name}#${copies.set(name, (copies.get(name) ?? 1) + 1).get(name)}`
    const element: Element = { ...tidy(origin.element), id }
    // One part of a symbol cannot change without changing every other use of it.
    const isShared = origin.use && drawnByUse.get(origin.use)! > 1 && origin.masks.length === 0
    if (attribs['data-locked'] === 'true' || isShared) element.locked = true
    origins.set(id, { ...origin, element })
  })
  return origins
}

function fieldsOf({ masks, element, scope }: Origin): Field[] {
  const fields = masks.flatMap(({ name }): Field[] => {
    if (element.kind === 'rect' && /^r[xy]$/.test(name)) return ['radius']
    // Along a turned axis, one coordinate moves the element both ways.
    return Math.abs(scope.matrix.b) > 1e-6 && /^c?[xy]$/.test(name) ? ['x', 'y'] : MASKABLE[name]!.fields
  })
  return [...new Set(fields)]
}
