// Builds a frame from a design as a designer would have, without the plugin's own writer, so that each checks the other.
import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { rgb } from 'culori'
import { compose, rotateDEG, scale, translate } from 'transformation-matrix'
import { fromDataUri } from '../../../model/markup/data-uri'
import type { Design, Element, ImageElement, Paint, TextElement } from '../../../model/markup/design'
import { addImage } from './create-figma'
import { toTransform } from './geometry'
import { DEFAULTS, PLAIN_TEXT, solid, type CharacterStyle, type NodeData } from './node-data'
import { setType } from './set-type'
import { hasFont, type World } from './world'

const STYLES = ['Thin', 'Extra Light', 'Light', 'Regular', 'Medium', 'Semi Bold', 'Bold', 'Extra Bold', 'Black']

export const fontsOfFamily = (family: string): F.FontName[] =>
  STYLES.flatMap((style) => [style, `${style} Italic`.replace('Regular ', '')]).map((style) => ({ family, style }))

/** Returns the frame's id. A first rectangle that covers the canvas becomes the frame's fill. */
export function addDesign(world: World, design: Design, values: Partial<NodeData>): string {
  const { width, height, elements } = design
  const [first] = elements
  const covers = first?.kind === 'rect' && !first.x && !first.y && first.width === width && first.height === height
  const isBackground = covers && !first.opacity && !first.stroke && !first.radius && !first.rotation
  const fills = isBackground ? paintsOf(first.fill) : []
  const frameId = world.document.create('FRAME', world.pageId, { width, height, fills, ...values })
  for (const element of elements.slice(isBackground ? 1 : 0)) {
    const [type, own] = nodeOf(world, element)
    world.document.create(type, frameId, { ...own, opacity: element.opacity ?? 1, locked: element.locked ?? false })
  }
  return frameId
}

function nodeOf(world: World, element: Element): [NodeData['type'], Partial<NodeData>] {
  if (element.kind === 'text') return ['TEXT', textOf(world, element)]
  const { x, y, width, height, rotation = 0 } = element
  const relativeTransform = toTransform(compose(translate(x, y), rotateDEG(rotation, width / 2, height / 2)))
  const box = { width, height, relativeTransform }
  if (element.kind === 'image') {
    const picture = pictureOf(world, element)
    return [picture.artwork ? 'VECTOR' : 'RECTANGLE', { ...box, name: element.caption ?? 'Image', ...picture }]
  }
  const { fill, stroke, radius = 0 } = element
  const strokes = paintsOf(stroke?.color ?? null)
  const look = { fills: paintsOf(fill), strokes, strokeWeight: stroke?.width ?? 1, strokeAlign: 'CENTER' as const }
  if (element.kind === 'ellipse') return ['ELLIPSE', { ...box, ...look }]
  const corners = { topLeftRadius: radius, topRightRadius: radius, bottomLeftRadius: radius, bottomRightRadius: radius }
  return ['RECTANGLE', { ...box, ...look, ...corners }]
}

function pictureOf(world: World, { href }: ImageElement): Partial<NodeData> {
  if (!href?.startsWith('data:')) return {}
  const bytes = fromDataUri(href)
  if (href.startsWith('data:image/svg')) return { artwork: new TextDecoder().decode(bytes) }
  return { fills: [{ type: 'IMAGE', scaleMode: 'CROP', imageHash: addImage(world, bytes) }] }
}

function textOf(world: World, text: TextElement): Partial<NodeData> {
  const weight = Math.min(8, Math.max(0, Math.round(text.fontWeight / 100) - 1))
  const fontName = fontsOfFamily(text.fontFamily)[2 * weight + Number(text.italic)]!
  if (!hasFont(world, fontName)) world.fonts.push(...fontsOfFamily(text.fontFamily))
  const style: CharacterStyle = {
    ...PLAIN_TEXT,
    fontName,
    fontSize: text.fontSize,
    lineHeight: { unit: 'PERCENT', value: text.lineHeight * 100 },
    letterSpacing: { unit: 'PIXELS', value: text.letterSpacing ?? 0 },
    fills: paintsOf(text.fill),
  }
  const characters = text.lines.join('\n')
  const values = {
    name: text.lines.join(' '),
    characters,
    styles: Array<CharacterStyle>(characters.length || 1).fill(style),
    textAlignHorizontal: ({ start: 'LEFT', middle: 'CENTER', end: 'RIGHT' } as const)[text.anchor],
  }
  const { lines, height, ...set } = setType({ ...DEFAULTS.TEXT, ...values } as unknown as NodeData, world.metrics)
  const width = Math.ceil(set.width)
  const corner = translate(-width * { start: 0, middle: 0.5, end: 1 }[text.anchor], -lines[0]!.baseline)
  const matrix = compose(translate(text.x, text.y), rotateDEG(text.rotation ?? 0), corner)
  return { ...values, width, height, relativeTransform: toTransform(matrix) }
}

export function paintsOf(paint: Paint | null): F.Paint[] {
  if (!paint) return []
  const colorOf = (color: string) => {
    const { r, g, b } = rgb(color)!
    return solid(r, g, b)
  }
  if (typeof paint === 'string') return [colorOf(paint)]
  const gradientStops = [
    { position: 0, color: { ...colorOf(paint.from).color, a: paint.fromOpacity } },
    { position: 1, color: { ...colorOf(paint.to).color, a: paint.toOpacity } },
  ]
  const turn = rotateDEG(-paint.angle, 0.5, 0.5)
  const shrink = 1 / (Math.abs(turn.a) + Math.abs(turn.b))
  const gradientTransform = toTransform(compose(scale(shrink, shrink, 0.5, 0.5), turn))
  return [{ type: 'GRADIENT_LINEAR', gradientStops, gradientTransform }]
}
