import { formatHex } from 'culori'
import { canvasOf, grow } from '../../markup/box'
import type { Box, Design, Element, Paint, ShapeElement, TextElement } from '../../markup/design'
import { wrapLines } from '../../markup/measure-text'
import { anchorIn } from './anchor-in'
import { flatPicture } from './flat-picture'
import { rotateText } from './rotate-text'
import { shortenCaption } from './shorten-caption'

type Rgba = { r: number; g: number; b: number; a?: number }
type Pattern = { type?: undefined; color: Rgba } | { type: string; stops: { color: Rgba }[]; rotation?: number }

interface BaseLayer extends Box {
  opacity?: number
  rotationAngle?: number
  isBackground?: boolean
  backgroundColor?: Pattern
  mask?: { type: string }
  border?: { left: number; color: { color: Rgba } }
  borderRadius?: { topLeft: number }
}

interface TextLayer extends BaseLayer {
  type: 'text'
  /** Inline HTML. */
  content: string
  font: { family: string; metrics?: { upm: number; hAsc: number; hDes: number; lGap: number } }
  fontSize: number
  lineHeight: number
  textAlign: string
  backgroundTextMode: string
  padding?: { horizontal: number; vertical: number }
}

type Layer =
  | TextLayer
  | (BaseLayer & { type: 'shape' })
  | (BaseLayer & { type: 'sticker'; sticker: { type: string } })
  | (BaseLayer & { type: 'image' | 'video'; resource: { alt?: string; baseColor?: string }; overlay?: Pattern })

export interface StoryPage {
  backgroundColor?: Pattern
  elements: Layer[]
}

type Unnamed<Kind = Element> = Kind extends Element ? Omit<Kind, 'id'> : never

/** The whole 9:16 screen. Layers are placed against a shorter safe area in its middle. */
const PAGE = canvasOf({ width: 412, height: 732 })
const SAFE_AREA_TOP = 57
const USUAL_METRICS = { upm: 1000, hAsc: 930, hDes: -240, lGap: 0 }

/** One page of a Web Story as a design. Photos keep only their alt text and mean colour, and stickers their name. */
export function storyPageToDesign(page: StoryPage): Design {
  const background = {
    kind: 'rect' as const,
    ...PAGE,
    fill: page.backgroundColor ? paintOf(page.backgroundColor) : '#ffffff',
  }
  const elements = [background, ...page.elements.flatMap((layer) => convert({ ...layer, y: layer.y + SAFE_AREA_TOP }))]
  return {
    width: PAGE.width,
    height: PAGE.height,
    elements: elements.map((element, index) => ({ ...element, id: `layer-${index}` })),
  }
}

function convert(layer: Layer): Unnamed[] {
  if (layer.type === 'shape' && layer.isBackground) return []
  if (layer.type === 'text') {
    const hasBox = layer.backgroundTextMode !== 'NONE' || layer.border
    return [
      ...(hasBox ? shapeOf(layer, layer.backgroundTextMode === 'NONE' ? undefined : layer.backgroundColor) : []),
      ...textOf(layer),
    ]
  }
  const image = { kind: 'image' as const, ...placementOf(layer) }
  if (layer.type === 'sticker')
    return [{ ...image, caption: layer.sticker.type.replace(/[A-Z]/g, ' $&').replace(/\d/g, '').toLowerCase() }]
  if (layer.type === 'shape') {
    const mask = layer.mask?.type ?? 'rectangle'
    if (mask === 'rectangle' || mask === 'circle') return shapeOf(layer, layer.backgroundColor)
    return [{ ...image, caption: mask.replace(/-\d+$/, '').replace('-', ' ') }]
  }
  const { alt = '', baseColor } = layer.resource
  const isFileName = /_|^page\d/i.test(alt)
  const caption = (!isFileName && shortenCaption(alt)) || 'photo'
  return [
    { ...image, caption, ...(baseColor && { href: flatPicture(baseColor) }) },
    ...(layer.overlay ? shapeOf({ ...layer, border: undefined }, layer.overlay) : []),
  ]
}

function placementOf(layer: BaseLayer, alpha = 1) {
  const { x, y, width, height } = layer.isBackground ? PAGE : layer
  const opacity = ((layer.opacity ?? 100) / 100) * alpha
  return {
    x,
    y,
    width,
    height,
    ...(opacity < 1 && { opacity }),
    ...(layer.rotationAngle && { rotation: layer.rotationAngle }),
  }
}

const hexOf = ({ r, g, b }: Rgba) => formatHex({ mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 })

function paintOf(pattern: Pattern): Paint {
  if (pattern.type === undefined) return hexOf(pattern.color)
  const from = pattern.stops[0]!.color
  const to = pattern.stops.at(-1)!.color
  const angle = (90 + (pattern.rotation ?? 0) * 360) % 360
  return { from: hexOf(from), to: hexOf(to), fromOpacity: from.a ?? 1, toOpacity: to.a ?? 1, angle }
}

function shapeOf(layer: BaseLayer, pattern: Pattern | undefined): Unnamed<ShapeElement>[] {
  const alpha = pattern && pattern.type === undefined ? (pattern.color.a ?? 1) : 1
  const fill = pattern && alpha > 0 ? paintOf(pattern) : null
  const stroke = layer.border?.left ? { color: hexOf(layer.border.color.color), width: layer.border.left } : undefined
  if (!fill && !stroke) return []
  const radius = Math.min(layer.borderRadius?.topLeft ?? 0, layer.width / 2, layer.height / 2)
  const kind = layer.mask?.type === 'circle' ? 'ellipse' : 'rect'
  return [{ kind, ...placementOf(layer, fill ? alpha : 1), fill, ...(stroke && { stroke }), ...(radius && { radius }) }]
}

function textOf(layer: TextLayer): Unnamed<TextElement>[] {
  const css = (property: string) => new RegExp(`[" ]${property}: ([^;"]+)`).exec(layer.content)?.[1]
  const words = plainText(layer.content)
  if (!words) return []
  const { fontSize, lineHeight } = layer
  const box = grow(layer, -(layer.padding?.horizontal ?? 0), -(layer.padding?.vertical ?? 0))
  const { upm, hAsc, hDes, lGap } = layer.font.metrics ?? USUAL_METRICS
  const style = { fontFamily: layer.font.family, fontWeight: Number(css('font-weight') ?? 400) }
  const tracking = parseFloat(css('letter-spacing') ?? '0')
  // The editor trims the leading off the box, so its height gives the number of lines.
  const lineCount = 1 + Math.max(0, Math.round((box.height / fontSize - (hAsc - hDes + lGap) / upm) / lineHeight))
  const cased = css('text-transform') === 'uppercase' ? words.toUpperCase() : words

  const { opacity } = placementOf(layer)
  const text: TextElement = {
    id: '',
    kind: 'text',
    lines: wrapInto(cased, style, box.width / fontSize / (1 + tracking / 0.6), lineCount),
    ...anchorIn(box, layer.textAlign),
    y: Math.round(box.y + ((hAsc + lGap / 2) / upm) * fontSize),
    ...style,
    fontSize,
    italic: css('font-style') === 'italic',
    lineHeight,
    fill: formatHex(css('color')) ?? '#000000',
    ...(tracking && { letterSpacing: Math.round(tracking * fontSize * 10) / 10 }),
    ...(opacity !== undefined && { opacity }),
  }
  return [rotateText(text, layer.rotationAngle, layer)]
}

function plainText(html: string): string {
  const entities: Record<string, string> = { amp: '&', gt: '>', lt: '<', nbsp: ' ' }
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&(amp|gt|lt|nbsp);/g, (_, name: string) => entities[name]!)
    .trim()
}

/** Widths are only estimates, so the measure is eased until the lines are as many as the box holds. */
function wrapInto(words: string, style: Parameters<typeof wrapLines>[1], ems: number, lineCount: number): string[] {
  const paragraphs = words.split('\n').filter((paragraph) => paragraph.trim())
  const tries = [1, 1.05, 0.95, 1.12, 0.9, 1.25].map((ease) =>
    paragraphs.flatMap((paragraph) => wrapLines(paragraph.trim(), style, ems * ease)),
  )
  return tries.find((lines) => lines.length === lineCount) ?? tries[0]!
}
