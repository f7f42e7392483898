import { compose, identity, scale, translate, type Matrix } from 'transformation-matrix'
import type { Box } from '../design'
import { Cascade, INHERITED, type Style } from './cascade'
import { checkLimit } from './limits'
import { takeMasks, type Mask } from './masks'
import type { SvgNode, TextNode } from './parse-xml'
import { parseColor, parseLength, parseNumbers, parseOpacity, parseTransform, referenceIn } from './values'

export interface ReadOptions {
  /** Gives a data URI for a picture that the SVG links to, or throws to say why not. Without it, none is read. */
  readLinked?: (href: string) => string
}

/** What all the tags of one SVG share. */
export class Context {
  readonly cascade: Cascade
  readonly masks: Map<SvgNode | TextNode, Mask[]>
  readonly warnings = new Set<string>()
  readonly byId = new Map<string, SvgNode>()
  readonly spent = { tags: 0, 'characters of artwork': 0 }

  constructor(
    source: string,
    root: SvgNode,
    readonly options: ReadOptions,
  ) {
    const tags = root.subtree()
    this.masks = takeMasks(source, tags)
    this.cascade = new Cascade(tags.filter((tag) => tag.name === 'style'))
    for (const tag of tags.reverse()) if (tag.attribs.id) this.byId.set(tag.attribs.id, tag)
  }

  spend(limit: keyof Context['spent'], amount: number): void {
    checkLimit(limit, (this.spent[limit] += amount))
  }

  linkedFrom(node: SvgNode): SvgNode | undefined {
    return node.href?.startsWith('#') ? this.byId.get(node.href.slice(1)) : undefined
  }

  referencedBy(value: string | undefined): SvgNode | undefined {
    return this.byId.get(referenceIn(value) ?? '')
  }

  /** An `<image>`'s pixels. No address ever gets past this, so nothing later can fetch one. */
  pictureOf(node: SvgNode): string | undefined {
    const { href } = node
    if (!href || /^(data|asset):/.test(href)) return href || undefined
    try {
      if (!this.options.readLinked) throw new Error('it is not embedded')
      return this.options.readLinked(href)
    } catch (error) {
      this.warnings.add(`The picture ${href.slice(0, 80)} is read as a plain box: ${(error as Error).message}.`)
      return undefined
    }
  }
}

const FONT_SIZE_NAMES: Record<string, string> = {
  'xx-small': '9',
  'x-small': '10',
  small: '13',
  medium: '16',
  large: '18',
  'x-large': '24',
  'xx-large': '32',
  smaller: '83%',
  larger: '120%',
}

/** A tag in its place: with the transform, style and masks that reach it. One in `<defs>` has a scope for each use. */
export class Scope {
  readonly own: Style = {}
  /** Inherited properties only. */
  readonly style: Style
  readonly fontSize: number
  /** Its own, times that of every group around it. */
  readonly opacity: number
  /** From its coordinates to the canvas. */
  readonly matrix: Matrix
  readonly masks: Record<string, Mask | undefined> = {}
  private readonly depth: number

  constructor(
    readonly context: Context,
    readonly node: SvgNode,
    readonly parent: Scope | undefined,
    /** From the parent's coordinates to the canvas. */
    readonly outerMatrix: Matrix,
    /** What percentages refer to. */
    readonly viewport: { width: number; height: number },
  ) {
    checkLimit('nesting', (this.depth = (parent?.depth ?? -1) + 1))
    this.style = { ...(parent?.style ?? INHERITED) }
    const declared = Object.entries(context.cascade.ownStyle(node))
    for (const [name, value] of declared) if (name.startsWith('--')) this.style[name] = value
    for (const [name, value] of declared) {
      if (value === undefined) continue
      this.own[name] = value.replace(
        /var\(\s*(--[\w-]+)\s*(?:,\s*(.*))?\)/,
        (_, variable: string, fallback = 'none') => this.style[variable] ?? fallback,
      )
      if (name in INHERITED) this.style[name] = this.own[name]
    }
    for (const [name, mask] of Object.entries(parent?.masks ?? {})) {
      if ((name in INHERITED || name === 'font-size') && !(name in this.own)) this.masks[name] = mask
    }
    for (const mask of context.masks.get(node) ?? []) this.masks[mask.name] = mask

    const { 'font-size': size = '100%', transform = 'none' } = this.own
    const outerSize = parent?.fontSize ?? 16
    this.fontSize = parseLength(FONT_SIZE_NAMES[size] ?? size, outerSize, outerSize) ?? this.reject('font-size', size)
    this.opacity = (parent?.opacity ?? 1) * parseOpacity(this.own.opacity)
    this.matrix =
      transform === 'none'
        ? outerMatrix
        : compose(outerMatrix, parseTransform(transform) ?? this.reject('transform', transform))
  }

  /** The scope of a child, or of what a `<use>` points to. `inner` lies between this tag's coordinates and the child's. */
  enter(node: SvgNode, inner?: Matrix, viewport = this.viewport): Scope {
    return new Scope(this.context, node, this, inner ? compose(this.matrix, inner) : this.matrix, viewport)
  }

  /** In the tag's own coordinates. Of a list, as text may have, it gives the first. */
  length(name: string, value = this.node.attribs[name]): number | undefined {
    if (!value?.trim() || /^(auto|normal|none)$/.test(value)) return undefined
    const { width, height } = this.viewport
    const whole = /^(width|[cdr]?x\d?)$/.test(name)
      ? width
      : /^(height|[cdr]?y\d?)$/.test(name)
        ? height
        : Math.hypot(width, height) / Math.SQRT2
    const first = /^(text|tspan)$/.test(this.node.name) ? value.trim().split(/[\s,]+/)[0]! : value
    return parseLength(first, whole, this.fontSize) ?? this.reject(name, value)
  }

  /** A fill or stroke that is one colour. Null for `none`, and for a reference to nothing. */
  color(property: 'fill' | 'stroke' | 'stop-color') {
    const value = (this.style[property] ?? this.own[property] ?? 'black').replace(/^url\([^)]*\)\s*/, '')
    if (/^(none|transparent|)$/i.test(value)) return null
    const parsed = parseColor(/^currentcolor$/i.test(value) ? this.style.color! : value) ?? this.reject(property, value)
    const opacity = property === 'stop-color' ? this.own['stop-opacity'] : this.style[`${property}-opacity`]
    return { color: parsed.color, alpha: parsed.alpha * parseOpacity(opacity) }
  }

  private reject(name: string, value: string): never {
    throw this.node.problem(`${name} is "${value.slice(0, 60)}", which cannot be read.`)
  }
}

export function viewBoxOf(node: SvgNode): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = parseNumbers(node.attribs.viewBox)
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}

/** Fits the `viewBox` of a nested `<svg>` or a `<symbol>` into a size. */
export function fitViewBox(node: SvgNode, width: number, height: number): Matrix {
  const box = viewBoxOf(node)
  if (!box) return identity()
  const fit = node.attribs.preserveAspectRatio ?? 'xMidYMid'
  const ratios = [width / box.width, height / box.height] as const
  const uniform = fit.includes('slice') ? Math.max(...ratios) : Math.min(...ratios)
  const [across, down] = fit.includes('none') ? ratios : [uniform, uniform]
  const share = (axis: string) => (fit.includes(`${axis}Min`) ? 0 : fit.includes(`${axis}Max`) ? 1 : 0.5)
  return compose(
    translate((width - box.width * across) * share('x'), (height - box.height * down) * share('Y')),
    scale(across, down),
    translate(-box.x, -box.y),
  )
}
