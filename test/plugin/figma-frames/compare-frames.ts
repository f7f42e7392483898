// Reads frames made in Figma through the sandbox, draws their markup, and compares it with Figma's own PNG.
import { entireMetricsCollection } from '@capsizecss/metrics/entireMetricsCollection'
import { program } from 'commander'
import { imageMeta } from 'image-meta'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import pixelmatch from 'pixelmatch'
import { drawDesign } from '../../../model/draw/draw-design'
import { drawImage } from '../../../model/draw/draw-image'
import { encodePng } from '../../../model/draw/picture'
import type { Design } from '../../../model/markup/design'
import { ASSET_SIDE } from '../../../plugin/limits'
import { addImage } from '../../editor/figma/create-figma'
import { rasterizeWithResvg } from '../../editor/figma/rasterize-with-resvg'
import { createPlugin } from '../open-plugin'
import { loadRestNode, type RestNode } from './load-rest-node'

/** The share of a frame's pixels that may differ for it to count as matching. */
const MATCHING = 0.01

const { data, out, only } = program
  .requiredOption('--data <folder>', 'holds file.json, exports/ and images/')
  .option('--out <folder>', 'gets a PNG for each frame: Figma’s, the markup’s and the stand-in’s, side by side')
  .option('--only <pattern>', 'a regular expression for the names of the frames', '')
  .parse()
  .opts<{ data: string; out?: string; only: string }>()

type Metrics = Record<'ascent' | 'descent' | 'lineGap' | 'unitsPerEm', number> & { familyName: string }

const fonts = new Map((Object.values(entireMetricsCollection) as Metrics[]).map((font) => [font.familyName, font]))

function metrics(family: string) {
  const { ascent, descent, lineGap, unitsPerEm } = fonts.get(family) ?? fonts.get('Inter')!
  return { ascent: (ascent + lineGap / 2) / unitsPerEm, descent: (lineGap / 2 - descent) / unitsPerEm }
}

/** What the markup rests on: only the first kind owes nothing to the stand-in's drawing or its setting of type. */
function kindOf({ elements }: Design) {
  const has = (kind: string) => elements.some((element) => element.kind === kind)
  return has('image') ? 'with exported pictures' : has('text') ? 'shapes and text' : 'shapes only'
}

function onWhite(rgba: Uint8Array): Uint8Array {
  return rgba.map((value, at) => (at % 4 === 3 ? 255 : 255 + ((value - 255) * rgba[at | 3]!) / 255))
}

async function compare(rest: RestNode) {
  // The frame's own picture is compared at the size of an exported layer, so it need not be drawn larger.
  const rasterize = (svg: string, width: number, height: number) => {
    const shrink = Math.min(1, (2 * ASSET_SIDE) / Math.max(width, height))
    return rasterizeWithResvg(svg, Math.ceil(width * shrink), Math.ceil(height * shrink))
  }
  const plugin = createPlugin({ metrics, rasterize })
  const { world } = plugin.editor
  const imageHash = (reference: string) => addImage(world, readFileSync(join(data, 'images', `${reference}.png`)))
  const frameId = plugin.editor.edit(() => loadRestNode(world, rest, imageHash))
  await plugin.open()
  const design = await plugin.read(frameId)
  plugin.editor.close()
  if (!design.picture) throw new Error(`The stand-in could not draw “${rest.name}”.`)

  // No larger than an exported layer, whose resolution is not what is being measured.
  const width = Math.round(design.width * Math.min(1, ASSET_SIDE / Math.max(design.width, design.height)))
  const { height, rgba } = drawDesign(design, { width, assets: design.assets })
  const png = readFileSync(join(data, 'exports', `${rest.name}.png`))
  const figma = onWhite(drawImage(png, width, height).rgba)
  const background = { ...design, elements: design.elements.filter(({ id }) => id === frameId) }
  const [markup, standIn, blank] = [
    rgba,
    drawImage(design.picture, width, height).rgba,
    drawDesign(background, { width, assets: design.assets }).rgba,
  ].map(onWhite) as [Uint8Array, Uint8Array, Uint8Array]
  if (out) {
    const rows = Array.from({ length: height }, (_, y) =>
      [figma, markup, standIn].map((all) => all.subarray(4 * width * y, 4 * width * (y + 1))),
    )
    writeFileSync(
      join(out, `${rest.name}.png`),
      encodePng({ width: 3 * width, height, rgba: Buffer.concat(rows.flat()) }),
    )
  }
  const differing = (pixels: Uint8Array) => pixelmatch(figma, pixels, undefined, width, height) / (width * height)
  const size = imageMeta(png)
  const isOtherShape = Math.abs(size.width! / size.height! / (design.width / design.height) - 1) > 0.01
  return {
    name: rest.name,
    kind: kindOf(design),
    markup: differing(markup),
    standIn: differing(standIn),
    blank: differing(blank),
    isOtherShape,
  }
}

const file = JSON.parse(readFileSync(join(data, 'file.json'), 'utf8')) as { document: { children: RestNode[] } }
const frames = file.document.children
  .flatMap((page) => page.children!)
  .filter(({ name }) => new RegExp(only).test(name))
if (out) mkdirSync(out, { recursive: true })

const percent = (share: number) => `${(100 * share).toFixed(1)}%`
const results: Awaited<ReturnType<typeof compare>>[] = []
console.log('| Frame | Read as | Markup | Stand-in | Background alone |\n|---|---|---|---|---|')
for (const frame of frames) {
  const result = await compare(frame)
  const { name, kind, markup, standIn, blank, isOtherShape } = result
  results.push(result)
  const note = isOtherShape ? ' (the PNG has another shape)' : ''
  if (markup > MATCHING)
    console.log(`| ${name}${note} | ${kind} | ${[markup, standIn, blank].map(percent).join(' | ')} |`)
}

console.log('\n| Read as | Frames | Within 1% | Mean | Stand-in | Background alone |\n|---|---|---|---|---|---|')
for (const kind of new Set(results.map((result) => result.kind))) {
  const own = results.filter((result) => result.kind === kind)
  const means = (['markup', 'standIn', 'blank'] as const).map(
    (key) => own.reduce((sum, result) => sum + result[key], 0) / own.length,
  )
  const matching = own.filter(({ markup }) => markup <= MATCHING).length
  console.log(`| ${kind} | ${own.length} | ${matching} | ${means.map(percent).join(' | ')} |`)
}
console.log(`\nShapes only: ${results.flatMap(({ kind, name }) => (kind === 'shapes only' ? name : [])).join(', ')}`)
console.log(
  `Shapes and text: ${results.flatMap(({ kind, name }) => (kind === 'shapes and text' ? name : [])).join(', ')}`,
)
