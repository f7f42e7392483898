import { area } from '../../model/markup/box'
import type { ImageElement } from '../../model/markup/design'
import { serializeDesign } from '../../model/markup/serialize-design'
import { serializeElement } from '../../model/markup/serialize-element'
import { breathe } from '../breathe'
import { MAX_EXPORTED_PICTURES, MAX_MEASURED_TEXTS } from '../limits'
import { largest, unique } from '../lists'
import { contentKey } from '../node/content-key'
import { pageMatrixOf } from '../node/matrix'
import type { DesignFrame } from '../node/tree'
import { checkLimits } from './check-limits'
import { readText } from './read-text'
import { round, type Container, type Layer, type Reading } from './reading'
import { estimateRows, inkLength, mainSegment, segmentsOf, startMeasuring, type Segment } from './set-text'
import { splitText } from './split-text'
import { toLayer, walkFrame, type PendingText, type Walked } from './walk-frame'

/** Reads a frame into elements and markup. It changes nothing, and gives up once `isStale` says so. */
export async function readFrame(frame: DesignFrame, isStale = () => false): Promise<Reading> {
  await checkLimits(frame)
  const walked = await walkFrame(frame, isStale)
  const { root, kept, nodeIds, blended, looseMasks } = walked
  const { layers, missingFonts } = await setTexts(walked)
  await nameAssets(layers)

  const [width, height] = [round(frame.width), round(frame.height)]
  const markup = await serializeInSlices(width, height, layers)
  await breathe()
  const byId = new Map(layers.map((layer) => [layer.element.id, layer]))
  const warnings = [
    warn(missingFonts, 'Missing fonts, so the words of these layers cannot be changed'),
    warn(blended, 'Read without their blend modes'),
    warn(
      looseMasks.map(({ name }) => name),
      'Masks outside a group are ignored',
    ),
  ].filter((warning) => warning)
  return { frame, root, width, height, layers, byId, markup, kept, looseMasks, nodeIds, warnings }
}

/** Puts each text's elements in its place. */
async function setTexts({ items, root }: Walked) {
  const texts: (PendingText & { segments: Segment[]; size: number })[] = []
  for (const item of items) {
    if ('element' in item) continue
    await breathe()
    const segments = segmentsOf(item.node)
    texts.push({ ...item, segments, size: segments.length ? mainSegment(segments).fontSize : 0 })
  }
  const measured = new Set(largest(texts, MAX_MEASURED_TEXTS, (text) => text.size).map((text) => text.node))

  const measure = startMeasuring()
  const layers: Layer[] = []
  const missingFonts: string[] = []
  const layersBefore: number[] = []
  let next = 0
  for (const item of items) {
    await breathe()
    layersBefore.push(layers.length)
    if ('element' in item) {
      layers.push(item)
      continue
    }
    const { node, matrix, around, segments } = texts[next++]!
    if (!inkLength(node.characters)) continue
    if (node.hasMissingFont) missingFonts.push(node.name)
    // Figma refuses to export a text that paints nothing.
    const rows = measured.has(node) ? await measure(node, segments).catch(() => undefined) : undefined
    splitText(segments, rows ?? estimateRows(node, segments)).forEach((text, index) => {
      layers.push({ ...toLayer(readText(node, matrix, text, index), node, matrix, around), text })
    })
  }
  layersBefore.push(layers.length)

  const renumber = (container: Container) => {
    container.start = layersBefore[container.start]!
    container.end = layersBefore[container.end]!
    container.inner.forEach(renumber)
  }
  renumber(root)
  return { layers, missingFonts }
}

/** Keys the largest pictures by their content, so that equal ones are exported once and a move exports nothing. */
async function nameAssets(layers: Layer[]) {
  await breathe()
  const pictures = layers.filter((layer) => layer.picture)
  for (const { node, element, picture } of largest(pictures, MAX_EXPORTED_PICTURES, (layer) => area(layer.box))) {
    const { a, b, c, d, e, f } = pageMatrixOf(node)
    const cut = picture!.extent === 'painted' && (node as RectangleNode).absoluteRenderBounds
    const extra = [picture!.extent, a, b, c, d, cut && [cut.x - e, cut.y - f, cut.width, cut.height]]
    ;(element as ImageElement).href = `asset:${await contentKey(node, { extra, deep: picture!.extent !== 'fills' })}`
  }
}

/** What `serializeDesign` writes, without holding the thread for all of it. */
async function serializeInSlices(width: number, height: number, layers: Layer[]) {
  const tags: string[] = []
  for (const layer of layers) {
    await breathe()
    tags.push(`${serializeElement(layer.element, `gradient-${tags.length}`).join('\n')}\n`)
  }
  const [head, tail] = serializeDesign({ width, height, elements: [] }).split('</svg>')
  return `${head}${tags.join('')}</svg>${tail}`
}

function warn(names: string[], problem: string): string {
  const shown = unique(names).map((name) => `“${name.slice(0, 30)}”`)
  const more = shown.length > 3 ? ` and ${shown.length - 3} more` : ''
  return shown.length ? `${problem}: ${shown.slice(0, 3).join(', ')}${more}.` : ''
}
