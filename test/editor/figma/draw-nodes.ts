// Draws nodes as SVG from their stored geometry. It shares no code with the plugin's reader, which it is used to check.
import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { formatHex } from 'culori'
import { compose, inverse, rotateDEG, scale, toSVG, translate, type Matrix } from 'transformation-matrix'
import { grow, overlapArea } from '../../../model/markup/box'
import type { Box } from '../../../model/markup/design'
import { absoluteMatrix, paintedBounds, toMatrix } from './geometry'
import type { NodeData } from './node-data'
import { setType, spacingOf, weightOf } from './set-type'
import type { World } from './world'

type Attributes = Record<string, string | number | undefined | false>

const escape = (text: string) => text.replace(/[^ !#-%'-;=?-~]/gu, (sign) => `&#x${sign.codePointAt(0)!.toString(16)};`)
const hex = ({ r, g, b }: F.RGB) => formatHex({ mode: 'rgb', r, g, b })
const shown = <T extends { visible?: boolean }>(items: readonly T[] = []) => items.filter((i) => i.visible !== false)

function tag(name: string, attributes: Attributes, content = ''): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false)
  return `<${name}${given.map(([key, value]) => ` ${key}="${value}"`).join('')}>${content}</${name}>`
}

/** An SVG document of the nodes that shows `view`, a box on the page. Each node's group has a `data-node` id. */
export function drawNodes({ document, images, metrics }: World, ids: readonly string[], view: Box): string {
  const definitions: string[] = []
  function define(name: string, attributes: Attributes, content: string): string {
    const id = `${ids[0]}-${definitions.length}`.replace(':', '_')
    definitions.push(tag(name, { id: `d${id}`, ...attributes }, content))
    return `url(#d${id})`
  }
  const matrixOf = (node: NodeData): Matrix => compose(translate(-view.x, -view.y), absoluteMatrix(document, node.id))

  function drawSiblings(nodes: NodeData[]): string {
    const at = nodes.findIndex((node) => node.isMask && node.visible)
    if (at < 0) return nodes.map(drawNode).join('')
    const type = nodes[at]!.maskType === 'LUMINANCE' ? 'luminance' : 'alpha'
    const area = { maskUnits: 'userSpaceOnUse', x: 0, y: 0, width: view.width, height: view.height }
    const mask = define('mask', { 'mask-type': type, ...area }, drawNode(nodes[at]!))
    return drawSiblings(nodes.slice(0, at)) + tag('g', { mask }, drawSiblings(nodes.slice(at + 1)))
  }

  function drawNode(node: NodeData): string {
    // resvg crashes on a clipped or translucent group that lies out of view.
    if (!node.visible || !overlapArea(grow(paintedBounds(document, node.id)!, 0.01), view)) return ''
    const transform = toSVG(matrixOf(node))
    let inner = node.type === 'BOOLEAN_OPERATION' ? '' : drawSiblings(document.children(node.id))
    if (node.clipsContent && inner) {
      inner = tag('g', { 'clip-path': define('clipPath', {}, outline(node, { transform })) }, inner)
    }
    const body =
      node.type === 'TEXT'
        ? drawText(node, transform)
        : tag('g', { transform }, drawFills(node)) + inner + tag('g', { transform }, drawStrokes(node))
    const opacity = node.opacity < 1 && node.opacity
    return tag('g', { 'data-node': node.id, opacity, filter: filterOf(node), style: blendOf(node) }, body)
  }

  function drawFills(node: NodeData): string {
    const { artwork, width, height } = node
    if (artwork) {
      const href = `data:image/svg+xml,${encodeURIComponent(artwork)}`
      return tag('image', { href, width, height, preserveAspectRatio: 'none' })
    }
    return shown(node.fills)
      .map((paint) => paintArea(paint, node, (attributes) => outline(node, attributes)))
      .join('')
  }

  function drawStrokes(node: NodeData): string {
    return shown(node.strokes)
      .map((paint) => {
        if (!node.strokeGeometry.length) {
          const reach = node.strokeWeight * { INSIDE: -0.5, CENTER: 0, OUTSIDE: 0.5 }[node.strokeAlign]
          const stroke = { stroke: paintOf(paint, node), 'stroke-width': node.strokeWeight }
          return outline(node, { fill: 'none', ...stroke, opacity: paint.opacity }, reach)
        }
        // Figma's geometry for an inside or outside stroke is twice as wide, and is cut by the shape.
        const band = paintArea(paint, node, (attributes) => paths(node.strokeGeometry, attributes))
        if (node.strokeAlign === 'CENTER' || !node.fillGeometry.length) return band
        const inside = node.strokeAlign === 'INSIDE'
        const everywhere = inside ? '' : paths(node.strokeGeometry, { fill: 'white' })
        const area = { x: -1, y: -1, width: 3, height: 3 }
        const mask = define('mask', area, everywhere + outline(node, { fill: inside ? 'white' : 'black' }))
        return tag('g', { mask }, band)
      })
      .join('')
  }

  function paintArea(paint: F.Paint, node: NodeData, area: (attributes: Attributes) => string): string {
    const look = { opacity: paint.opacity, style: blendOf(paint) }
    if (paint.type !== 'IMAGE' || paint.scaleMode === 'TILE') return area({ fill: paintOf(paint, node), ...look })
    const { href, width, height } = images.get(paint.imageHash!)!
    const turned = (paint.rotation ?? 0) % 180 !== 0
    const fits = [node.width / (turned ? height : width), node.height / (turned ? width : height)]
    const fit = (paint.scaleMode === 'FIT' ? Math.min : Math.max)(...fits)
    const steps =
      paint.scaleMode === 'CROP'
        ? [
            scale(node.width, node.height),
            paint.imageTransform ? inverse(toMatrix(paint.imageTransform)) : scale(1),
            scale(1 / width, 1 / height),
          ]
        : [
            translate(node.width / 2, node.height / 2),
            rotateDEG(paint.rotation ?? 0),
            scale(fit),
            translate(-width / 2, -height / 2),
          ]
    const image = tag('image', { href, width, height, transform: toSVG(compose(steps)) })
    return tag('g', { 'clip-path': define('clipPath', {}, area({})), ...look }, image)
  }

  /** Angular and diamond gradients are drawn as radial ones. */
  function paintOf(paint: F.Paint, node: NodeData): string {
    if (paint.type === 'SOLID') return hex(paint.color)
    if (paint.type === 'IMAGE') {
      const { href, width, height } = images.get(paint.imageHash!)!
      const tile = { patternUnits: 'userSpaceOnUse', patternTransform: `scale(${paint.scalingFactor ?? 1})` }
      return define('pattern', { width, height, ...tile }, tag('image', { href, width, height }))
    }
    if (!('gradientStops' in paint)) return 'none'
    const stops = paint.gradientStops.map(({ position, color }) =>
      tag('stop', { offset: position, 'stop-color': hex(color), 'stop-opacity': color.a }),
    )
    const matrix = compose(scale(node.width, node.height), inverse(toMatrix(paint.gradientTransform)))
    const space = { gradientUnits: 'userSpaceOnUse', gradientTransform: toSVG(matrix) }
    return paint.type === 'GRADIENT_LINEAR'
      ? define('linearGradient', { ...space, x1: 0, y1: 0.5, x2: 1, y2: 0.5 }, stops.join(''))
      : define('radialGradient', { ...space, cx: 0.5, cy: 0.5, r: 0.5 }, stops.join(''))
  }

  /** In the form of Figma's export with `svgOutlineText: false`. */
  function drawText(node: NodeData, transform: string): string {
    const texts = setType(node, metrics).lines.flatMap((line) =>
      line.runs.map(({ text, style, x }) => {
        const paint = shown(style.fills).at(-1)
        const attributes = {
          transform: transform !== toSVG(scale(1)) && transform,
          fill: paint ? paintOf(paint, node) : 'none',
          'fill-opacity': paint?.opacity,
          'xml:space': 'preserve',
          style: 'white-space: pre',
          'font-family': `'${escape(style.fontName.family)}', sans-serif`,
          'font-size': style.fontSize,
          'font-weight': weightOf(style),
          'font-style': /italic/i.test(style.fontName.style) && 'italic',
          'letter-spacing': spacingOf(style),
        }
        return tag('text', attributes, tag('tspan', { x: line.x + x, y: line.baseline }, escape(text)))
      }),
    )
    return texts.join('')
  }

  /** Shadows and layer blur. Background blur is left out. */
  function filterOf(node: NodeData): string | false {
    const effects = shown(node.effects)
    if (!effects.length) return false
    const layers = { DROP_SHADOW: [] as string[], INNER_SHADOW: [] as string[] }
    const solid = { in: 'SourceAlpha', values: '0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0', result: 'solid' }
    let steps = tag('feColorMatrix', solid)
    let blur = ''
    for (const [index, effect] of effects.entries()) {
      if (effect.type === 'LAYER_BLUR') blur = tag('feGaussianBlur', { stdDeviation: effect.radius / 2 })
      if (effect.type !== 'DROP_SHADOW' && effect.type !== 'INNER_SHADOW') continue
      const inner = effect.type === 'INNER_SHADOW'
      const spread = (effect.spread ?? 0) * (inner ? -1 : 1)
      const operator = spread > 0 ? 'dilate' : 'erode'
      if (spread) steps += tag('feMorphology', { in: 'solid', operator, radius: Math.abs(spread) })
      steps += tag('feOffset', { in: !spread && 'solid', dx: effect.offset.x, dy: effect.offset.y })
      steps += tag('feGaussianBlur', { stdDeviation: effect.radius / 2, result: 'cast' })
      const [kept, cut] = inner ? ['solid', 'cast'] : ['cast', 'solid']
      steps += tag('feComposite', { in: kept, in2: cut, operator: 'out', result: 'cast' })
      steps += tag('feFlood', { 'flood-color': hex(effect.color), 'flood-opacity': effect.color.a })
      steps += tag('feComposite', { in2: 'cast', operator: 'in', result: `shadow${index}` })
      layers[effect.type].push(`shadow${index}`)
    }
    const merged = [...layers.DROP_SHADOW, 'SourceGraphic', ...layers.INNER_SHADOW]
    steps += tag('feMerge', {}, merged.map((name) => tag('feMergeNode', { in: name })).join('')) + blur
    // An inner shadow is cast from beyond the edge.
    const box = grow(paintedBounds(document, node.id)!, layers.INNER_SHADOW.length ? 100 : 0)
    const area = { ...box, x: box.x - view.x, y: box.y - view.y, filterUnits: 'userSpaceOnUse' }
    return define('filter', { ...area, 'color-interpolation-filters': 'sRGB' }, steps)
  }

  const body = drawSiblings(ids.map(document.get))
  const { width, height } = view
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` }
  return tag('svg', root, tag('defs', {}, definitions.join('')) + body)
}

function blendOf({ blendMode = 'NORMAL' }: { blendMode?: F.BlendMode }): string | false {
  if (blendMode === 'NORMAL' || blendMode === 'PASS_THROUGH') return false
  return `mix-blend-mode:${blendMode.toLowerCase().replace('_', '-')}`
}

function paths(geometry: F.VectorPaths, attributes: Attributes): string {
  return geometry
    .map(({ data, windingRule }) => {
      const rule = windingRule === 'EVENODD' && 'evenodd'
      return tag('path', { d: data, 'fill-rule': rule, 'clip-rule': rule, ...attributes })
    })
    .join('')
}

function outline(node: NodeData, attributes: Attributes, reach = 0): string {
  const box = node.type === 'ELLIPSE' || node.type === 'SECTION' || 'topLeftRadius' in node
  if (node.fillGeometry?.length || !box) return paths(node.fillGeometry ?? [], attributes)
  const [width, height] = [node.width + 2 * reach, node.height + 2 * reach]
  if (node.type === 'ELLIPSE') {
    return tag('ellipse', { cx: node.width / 2, cy: node.height / 2, rx: width / 2, ry: height / 2, ...attributes })
  }
  const rx = node.topLeftRadius ? Math.min(Math.max(node.topLeftRadius + reach, 0), width / 2, height / 2) : false
  return tag('rect', { x: -reach, y: -reach, width, height, rx, ...attributes })
}
