import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { canvasOf, centerX, centerY } from '../../markup/box'
import type { Box, Element, ShapeElement, TextElement } from '../../markup/design'
import { rotateText } from './rotate-text'
import type { Sample, Split } from './sample'
import { shortenCaption } from './shorten-caption'
import { toSample } from './to-sample'

const LINE_HEIGHT = 1.2
const ASCENT = 0.85
const MEAN_CHARACTER_WIDTH = 0.5

const placement = {
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
  rotation: v.optional(v.number()),
  opacity: v.optional(v.number()),
}
const Layer = v.variant('kind', [
  v.object({ ...placement, kind: v.literal('rect'), color: v.string() }),
  v.object({ ...placement, kind: v.literal('image'), href: v.optional(v.string()), caption: v.optional(v.string()) }),
  v.object({
    ...placement,
    kind: v.literal('text'),
    text: v.string(),
    color: v.string(),
    fontSize: v.optional(v.number()),
    fontFamily: v.optional(v.string(), 'Inter'),
    align: v.optional(v.string()),
  }),
])
const Row = v.object({
  family: v.string(),
  source: v.picklist(['templates', 'slides', 'infographics']),
  width: v.number(),
  height: v.number(),
  background: v.optional(v.string(), '#ffffff'),
  layers: v.array(Layer),
})
type Row = v.InferOutput<typeof Row>
type Layer = v.InferOutput<typeof Layer>
type TextLayer = Extract<Layer, { kind: 'text' }>

/** Reads `<folder>/designs/<split>.jsonl`, the layered templates, slides and infographics of docs/data.md. */
export function readSharedDesigns(folder: string, split: Split): Sample[] {
  const file = join(folder, 'designs', `${split}.jsonl`)
  const uris = new Map<string, string>()
  const uriOf = (path: string) => {
    const type = path.endsWith('.png') ? 'png' : 'jpeg'
    if (!uris.has(path)) {
      uris.set(path, `data:image/${type};base64,${readFileSync(join(folder, 'designs', path), 'base64')}`)
    }
    return uris.get(path)!
  }
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => (line.trim() ? [readRow(parseRow(line, `${file}:${index + 1}`), uriOf)] : []))
}

function parseRow(line: string, place: string): Row {
  const result = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), Row), line)
  if (!result.success) throw new Error(`${place} is not a design: ${v.summarize(result.issues)}`)
  return result.output
}

function readRow(row: Row, uriOf: (path: string) => string): Sample {
  const elements: Element[] = [{ id: 'background', kind: 'rect', ...canvasOf(row), fill: row.background }]
  const misfits: string[] = []
  row.layers.forEach((layer, index) => {
    const { x, y, width, height, rotation, opacity } = layer
    const common = { id: `layer-${index + 1}`, ...(opacity !== undefined && { opacity }) }
    const placed = { ...common, x, y, width, height, ...(rotation && { rotation }) }
    if (layer.kind === 'rect') {
      elements.push(straighten({ ...placed, kind: 'rect', fill: layer.color }))
    } else if (layer.kind === 'image') {
      const content = layer.href ? { href: uriOf(layer.href) } : { caption: shortenCaption(layer.caption ?? '') }
      elements.push({ ...placed, kind: 'image', ...content })
    } else if (layer.text.trim()) {
      const text = { ...common, ...layOutText(layer, row.width) }
      if (isMisfit(text, layer)) misfits.push(text.id)
      elements.push(rotateText(text, rotation, layer))
    }
  })
  return { ...toSample({ width: row.width, height: row.height, elements }, row.source, row.family), misfits }
}

/** The files hold boxes, not baselines. This is the same layout that the attribute benchmark gives them. */
function layOutText(layer: TextLayer, canvasWidth: number): Omit<TextElement, 'id'> {
  const paragraphs = layer.text.split('\n').filter((line) => line.trim())
  const fontSize = layer.fontSize || Math.max(1, roundToEven(layer.height / paragraphs.length / LINE_HEIGHT))
  const columns = Math.max(12, Math.floor(layer.width / fontSize / MEAN_CHARACTER_WIDTH))
  const lines = paragraphs.flatMap((line) => (layer.fontSize && line.length > 30 ? wrap(line, columns) : [line.trim()]))
  const isCentered = layer.align === 'center' || Math.abs(centerX(layer) - canvasWidth / 2) < canvasWidth / 100
  return {
    kind: 'text',
    lines,
    x: isCentered ? Math.round(centerX(layer)) : layer.x,
    y: Math.round(layer.y + fontSize * ASCENT),
    anchor: isCentered ? 'middle' : 'start',
    fontFamily: layer.fontFamily,
    fontSize,
    fontWeight: 400,
    italic: false,
    lineHeight: LINE_HEIGHT,
    fill: layer.color,
  }
}

/** Halves go to the even neighbour, as in the benchmark. At small sizes the other way is another size. */
const roundToEven = (value: number) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value))

function wrap(line: string, columns: number): string[] {
  return line
    .trim()
    .match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, 'gu'))!
    .map((part) => part.trim())
}

/** A wrapped paragraph of unknown size is taken for one huge line. */
function isMisfit(text: Omit<TextElement, 'id'>, box: Box): boolean {
  const longest = Math.max(...text.lines.map((line) => line.length))
  return longest > 3 && longest * text.fontSize * MEAN_CHARACTER_WIDTH > box.width * 1.6
}

/** A rectangle turned by right angles is an upright one. */
function straighten(rect: ShapeElement): ShapeElement {
  const { rotation, ...upright } = rect
  if (!rotation || rotation % 90) return rect
  if (rotation % 180 === 0) return upright
  const x = Math.round(centerX(rect) - rect.height / 2)
  const y = Math.round(centerY(rect) - rect.width / 2)
  return { ...upright, x, y, width: rect.height, height: rect.width }
}
