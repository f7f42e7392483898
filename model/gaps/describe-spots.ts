// What the gap finder's network knows of each box. The weights depend on every column, and on their order.
import { area, bottom, centerX, centerY, grow, overlapArea, right, shareInside, union } from '../markup/box'
import type { Box } from '../markup/design'
import { unlikeness, type Layer, type Layout } from './layout'
import { ORIGINS, type Spot } from './spot'

export const SPOT_COLUMNS = 129

/** 1 at no distance, and a half at `near`. */
const spike = (distance: number, near: number) => near / (Math.abs(distance) + near)
const tally = (count: number) => Math.log1p(count) / 2
const logRatio = (a: number, b: number) => Math.max(-3, Math.min(3, Math.log(a / b) / 2))

type Put = (value: number | boolean) => void

/** One row for each spot. */
export function describeSpots(layout: Layout, spots: readonly Spot[]): Float32Array<ArrayBuffer> {
  const rows = new Float32Array(spots.length * SPOT_COLUMNS)
  let at = 0
  const put: Put = (value) => void (rows[at++] = Number(value))
  const texts = layout.layers.filter(({ isText }) => isText)
  const figures = layout.layers.filter(({ isText }) => !isText)
  const whole = describeDesign(layout, texts, figures)
  const tallest = Math.max(
    layout.unit / 100,
    ...texts.map(({ element }) => ('fontSize' in element ? element.fontSize : 0)),
  )
  for (const spot of spots) {
    const [{ box }] = spot
    whole.forEach(put)
    put(logRatio(box.height, tallest))
    describeBox(box, layout, put)
    describeHints(spot, layout, put)
    describeRelations(box, texts, layout.unit, put)
    describeRelations(box, figures, layout.unit, put)
    describeHolder(box, figures, layout.canvas, put)
    describeContents(box, layout.layers, put)
  }
  if (at !== rows.length) throw new Error(`A spot has ${at / spots.length} columns, not ${SPOT_COLUMNS}.`)
  return rows
}

function describeDesign({ canvas }: Layout, texts: Layer[], figures: Layer[]): number[] {
  const pictures = figures.filter(({ element }) => element.kind === 'image')
  const covers = pictures.map(({ box }) => shareInside(canvas, box))
  const share = (layers: Layer[], of: (layer: Layer) => number | boolean) =>
    layers.reduce((sum, layer) => sum + Number(of(layer)), 0) / (layers.length || 1)
  return [
    logRatio(canvas.width, canvas.height),
    tally(texts.length),
    tally(pictures.length),
    tally(figures.length - pictures.length),
    Math.max(0, ...covers),
    Math.max(0, ...covers.filter((cover) => cover < 0.9)),
    share(pictures, ({ element }) => 'href' in element && Boolean(element.href)),
    share(texts, ({ faintness }) => faintness),
    share(texts, ({ box }) => spike(centerX(box) / canvas.width - 0.5, 0.01)),
    share([...texts, ...figures], ({ likes }) => likes.length > 0),
  ]
}

function describeBox(box: Box, { canvas, unit, backdrop }: Layout, put: Put): void {
  const [across, down] = [centerX(box) / canvas.width - 0.5, centerY(box) / canvas.height - 0.5]
  for (const offset of [across, down]) {
    put(2 * offset)
    put(2 * Math.abs(offset))
    put(spike(offset, 0.01))
  }
  put(logRatio(box.width, unit / 5))
  put(logRatio(box.height, unit / 5))
  put(Math.abs(logRatio(box.width, box.height)))
  put(shareInside(box, canvas))
  put(shareInside(canvas, box))
  for (const margin of [box.x, canvas.width - right(box), box.y, canvas.height - bottom(box)])
    put(spike(Math.max(0, margin), unit * 0.015))

  const under = backdrop.under(box)
  const around = backdrop.under(grow(box, Math.min(box.width, box.height, unit * 0.2) / 2))
  put(under.luminance)
  put(Math.sqrt(Math.abs(under.luminance - around.luminance)) * 2)
  for (const { spread, detail } of [under, around]) {
    put(Math.sqrt(spread) * 2)
    put(Math.sqrt(Math.max(0, detail)) * 4)
  }
}

function describeHints(spot: Spot, { unit }: Layout, put: Put): void {
  const [{ box, anchor, source, isCopy = false, support = 0 }] = spot
  for (const origin of ORIGINS) put(2 * tally(spot.reduce((count, hint) => count + Number(hint.origin === origin), 0)))
  put(Boolean(anchor))
  put(anchor === 'middle')
  put(isCopy)
  put(support / 2)
  put(tally(spot.length))
  put(source?.element.kind === 'text')
  put(source?.element.kind === 'image')
  put(tally(source?.likes.length ?? 0))
  put(source?.likes[0] ? 1 - unlikeness(source, source.likes[0]) : 0)
  put(tally(source?.held.length ?? 0))
  put(source?.faintness ?? 0)
  put(source?.holder ? Math.sqrt(area(source.box) / area(source.holder.box)) : 0)
  const from = source?.box
  for (const centre of [centerX, centerY]) {
    put(from ? spike(centre(box) - centre(from), unit * 0.005) : 0)
    put(from ? spike(centre(box) - centre(from), unit * 0.2) : 0)
  }
  put(from ? logRatio(box.height, from.height) : 0)
  put(from ? Math.min(2, Math.abs(logRatio(from.width, from.height))) : 0)
}

// Plain numbers in one loop: this runs for every pair of a spot and a layer.
function describeRelations(box: Box, layers: readonly Layer[], unit: number, put: Put): void {
  const { x, y, width, height } = box
  const size = width * height
  let [same, covered, cut, holds, sized, inColumn, inRow, evenGaps] = [0, 0, 0, 0, Infinity, 0, 0, 0]
  let [lefts, centres, rights, tops, middles, bottoms] = [unit, unit, unit, unit, unit, unit]
  let [toLeft, toRight, toTop, toBottom] = [Infinity, Infinity, Infinity, Infinity]
  let [above, below]: (Box | undefined)[] = []
  for (const { box: other } of layers) {
    const [dx, dy] = [other.x - x, other.y - y]
    const [dw, dh] = [other.width - width, other.height - height]
    const across = Math.min(width, dx + other.width) - Math.max(0, dx)
    const down = Math.min(height, dy + other.height) - Math.max(0, dy)
    const unlike = Math.abs(dh) / height + Math.abs(dw) / width / 2
    sized = Math.min(sized, unlike)
    if (across > 0 && down > 0) {
      const [shared, theirs] = [across * down, other.width * other.height]
      same = Math.max(same, shared / (size + theirs - shared))
      if (shared > 0.85 * theirs) holds++
      else if (shared < 0.9 * size) cut = Math.max(cut, shared / Math.min(size, theirs))
      if (theirs < 6 * size) covered += shared / size
      continue
    }
    lefts = Math.min(lefts, Math.abs(dx))
    centres = Math.min(centres, Math.abs(dx + dw / 2))
    rights = Math.min(rights, Math.abs(dx + dw))
    tops = Math.min(tops, Math.abs(dy))
    middles = Math.min(middles, Math.abs(dy + dh / 2))
    bottoms = Math.min(bottoms, Math.abs(dy + dh))
    if (across > 0) {
      if (Math.abs(dh) < height / 4) inColumn++
      if (dy < 0 && -down < toTop) [toTop, above] = [-down, other]
      if (dy > 0 && -down < toBottom) [toBottom, below] = [-down, other]
    } else if (down > 0) {
      if (Math.abs(dh) < height / 4) inRow++
      if (dx < 0) toLeft = Math.min(toLeft, -across)
      else toRight = Math.min(toRight, -across)
    }
  }
  if (above && below) evenGaps = spike(toTop - toBottom, unit * 0.02)
  for (const share of [same, Math.min(2, covered), cut]) put(Math.sqrt(share))
  for (const count of [holds, inColumn, inRow]) put(tally(count))
  for (const offset of [lefts, centres, rights, tops, middles, bottoms]) put(spike(offset, unit * 0.005))
  for (const gap of [toLeft, toRight, toTop, toBottom]) put(spike(gap, unit * 0.06))
  for (const gap of [Math.min(toLeft, toRight), Math.min(toTop, toBottom)]) put(spike(gap, Math.min(width, height) / 4))
  for (const other of [above, below]) put(other ? logRatio(height, other.height) : 0)
  put(spike(sized, 0.1))
  put(evenGaps)
}

/** The smallest shape or picture that the box lies in. */
function describeHolder(box: Box, figures: readonly Layer[], canvas: Box, put: Put): void {
  let holder: Layer | undefined
  for (const layer of figures) {
    if (shareInside(box, layer.box) > 0.9 && (!holder || area(layer.box) < area(holder.box))) holder = layer
  }
  const outer = holder?.box ?? canvas
  const held = holder?.held ?? []
  put(holder?.element.kind === 'image')
  put(Boolean(holder) && !held.length)
  put(held.some(({ isText }) => isText))
  put(tally(held.length))
  put(holder?.likes[0] ? tally(holder.likes[0].held.length) - tally(held.length) : 0)
  put(Math.sqrt(shareInside(canvas, outer)))
  put(box.width / outer.width)
  put(box.height / outer.height)
  put(spike((centerX(box) - centerX(outer)) / outer.width, 0.03))
  put(spike((centerY(box) - centerY(outer)) / outer.height, 0.03))
}

/** The layers that an element in the box would lie behind. */
function describeContents(box: Box, layers: readonly Layer[], put: Put): void {
  const contents = layers.filter((layer) => overlapArea(layer.box, box) > 0.85 * area(layer.box))
  const inner = contents.length ? union(contents.map((layer) => layer.box)) : undefined
  put(inner ? inner.width / box.width : 0)
  put(inner ? inner.height / box.height : 0)
  put(inner ? spike((centerX(box) - centerX(inner)) / box.width, 0.03) : 0)
  put(inner ? spike((centerY(box) - centerY(inner)) / box.height, 0.03) : 0)

  const faintness = (among: readonly Layer[]) => among.reduce((sum, layer) => sum + layer.faintness, 0)
  const inside = faintness(contents)
  put(inside / (contents.filter(({ isText }) => isText).length || 1))
  put(inside / (faintness(layers) + 0.1))
  // Whether they are backed already, and whether their likes are.
  const snugness = ({ box: own, holder }: Layer) => (holder ? Math.sqrt(area(own) / area(holder.box)) : 0)
  const mean = (of: (layer: Layer) => number) =>
    contents.reduce((sum, layer) => sum + of(layer), 0) / (contents.length || 1)
  put(mean(snugness))
  put(mean((layer) => (layer.likes[0] ? snugness(layer.likes[0]) - snugness(layer) : 0)))
  put(mean(({ holder }) => Number(Boolean(holder) && area(holder!.box) < 2 * area(box))))
  put(mean(({ element }) => (element.kind === 'text' ? tally(element.lines.join('').length / 4) : 0)))
}
