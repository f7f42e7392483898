// Writes model/weights/library/artwork.json from the icon packages.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { icons as phosphor } from '@phosphor-icons/core'
import { gzipSync } from 'fflate'
import svgpath from 'svgpath'
import { startDrawingInNode } from '../../cli/node-runtime'
import { withDrawing } from '../../draw/start-drawing'
import { LIBRARY_FILE, type LibraryItem } from '../../image/library'
import { createRandom } from '../../random'
import { ARTWORK_KINDS, paintArtwork } from './generate-artwork'
import { iconSvg, readIconSet, readPackageJson, type Icon } from './read-icon-set'

/** Coordinates become whole numbers on a square of this side, which halves the file. */
const SIDE = 512
const MAX_BODY_LENGTH = 2900
const SHAPES_PER_CAPTION = 6

/** Emoji that no design needs, by subgroup and by name. */
const UNWANTED_SUBGROUP =
  /^(face-(tongue|unwell|negative|neutral|concerned|sleepy)|cat-face|monkey-face|body|person-(gesture|fantasy|symbol)|family|skin|hair|transport-sign|warning|arrow|zodiac|religion|av-|gender|math|punct|currency|keycap|alphanum|geometric|country|subdivision)/
const UNWANTED_NAME =
  /^(wo)?m[ae]n-|facing-right|oclock|-thirty|middle-finger|poo$|button$|^japanese|cigarette|briefs|dagger|pistol|plunger|toilet|wilted|curly-loop|coffin/
const UNWANTED_ICON =
  /^(align|file-|text-|number-|letter-|dice-|battery-|cell-|wifi-|caret-.*-|arrows?-.*-|selection|folder-|gender|gradient|bounding)|-(slash|simple|dashed)\b/

/** What a designer would call some emoji, where Unicode's keywords lack it. */
const MORE_KEYWORDS: Record<string, string> = {
  'hot-beverage': 'cup mug latte espresso',
  'wrapped-gift': 'box',
  'person-in-lotus-position': 'yoga',
  automobile: 'car',
  'round-pushpin': 'pin',
  'potted-plant': 'houseplant',
  'party-popper': 'confetti',
  'artist-palette': 'paint',
}

function illustrations(): LibraryItem[] {
  type Emoji = { hexcode: string; tags?: string[]; subgroup?: number }
  const codeOf = (hex: string) => hex.toLowerCase().replace(/-fe0f|^0+/g, '')
  const emoji = new Map(readPackageJson<Emoji[]>('emojibase-data/en/data.json').map((e) => [codeOf(e.hexcode), e]))
  const { subgroups } = readPackageJson<{ subgroups: Record<number, string> }>('emojibase-data/meta/groups.json')
  const chars = readPackageJson<Record<string, string>>('@iconify-json/fluent-emoji-flat/chars.json')
  const emojiByName = new Map(Object.entries(chars).map(([hex, name]) => [name, emoji.get(codeOf(hex))]))
  return readIconSet('fluent-emoji-flat').flatMap((icon) => {
    const { tags = [], subgroup = -1 } = emojiByName.get(icon.name) ?? {}
    const group = subgroups[subgroup]
    if (!group || UNWANTED_SUBGROUP.test(group) || UNWANTED_NAME.test(icon.name)) return []
    const body = toWholeNumbers(icon)
    if (!body) return []
    const keywords = [...tags, MORE_KEYWORDS[icon.name] ?? []].flat().join(' ')
    const about = { name: icon.name.replaceAll('-', ' '), keywords, group }
    const credit = 'Fluent Emoji by Microsoft, MIT licence'
    return { ...about, style: 'illustration', credit, ...inkBox({ ...icon, body, side: SIDE }), body }
  })
}

/** Icons keep their margins, so that those in a row come out at one size. */
function icons(): LibraryItem[] {
  const drawings = new Map(readIconSet('ph').map((icon) => [icon.name, icon]))
  return phosphor.flatMap(({ name, tags, categories }) => {
    const icon = drawings.get(name)
    if (!icon || UNWANTED_ICON.test(name)) return []
    const keywords = tags.filter((tag) => !tag.startsWith('*')).join(' ')
    const about = { name: name.replaceAll('-', ' '), keywords, group: categories[0] }
    const box = { x: 0, y: 0, width: icon.side, height: icon.side }
    return { ...about, style: 'icon', credit: 'Phosphor Icons, MIT licence', ...box, body: icon.body }
  })
}

function shapes(): LibraryItem[] {
  const random = createRandom(1)
  const kinds = [...ARTWORK_KINDS.underlay, ...ARTWORK_KINDS.ornament]
  const items: LibraryItem[] = []
  for (const kind of kinds.flatMap((kind) => Array<typeof kind>(24).fill(kind))) {
    const { body, caption } = paintArtwork(random, kind, ['currentColor'])
    const alike = items.filter((item) => item.name === caption)
    if (alike.length >= SHAPES_PER_CAPTION || alike.some((item) => item.body === body)) continue
    const about = { name: caption, keywords: kind, group: kind, credit: 'MarkupDM for Figma, MIT licence' }
    items.push({ ...about, style: 'shape', x: 0, y: 0, width: 100, height: 100, body })
  }
  return items
}

/** Null for a drawing that is too heavy, or that has more than plain filled shapes. */
function toWholeNumbers({ body, side }: Icon): string | null {
  if (/transform|stroke|url\(|<use/.test(body)) return null
  const scale = SIDE / side
  // Arcs become curves first, since rounding an arc's ends can move its centre far.
  const scalePath = (d: string) => svgpath(d).unarc().scale(scale).abs().round(0).rel().toString()
  const scaled = body
    .replace(/ d="([^"]+)"/g, (_, d) => ` d="${scalePath(d)}"`)
    .replace(/ (c?[xy]|r[xy]?|width|height)="([^"]+)"/g, (_, name, value) => ` ${name}="${Math.round(value * scale)}"`)
  return scaled.length <= MAX_BODY_LENGTH ? scaled : null
}

function inkBox(icon: Icon) {
  const ink = withDrawing(iconSvg(icon), {}, (drawing) => drawing.getBBox()!)
  const [x, y] = [Math.floor(ink.x), Math.floor(ink.y)]
  return { x, y, width: Math.ceil(ink.x + ink.width) - x, height: Math.ceil(ink.y + ink.height) - y }
}

await startDrawingInNode()
const parts = [illustrations(), icons(), shapes()]
const lines = parts.flat().map((item) => JSON.stringify(item))
const file = new TextEncoder().encode(`[\n${lines.join(',\n')}\n]\n`)
const path = join(import.meta.dirname, '../../weights', LIBRARY_FILE)
mkdirSync(dirname(path), { recursive: true })
writeFileSync(path, file)
const counts = parts.map((items) => `${items.length} ${items[0]!.style}s`).join(', ')
console.log(`${counts}: ${gzipSync(file, { level: 9 }).length} bytes gzipped`)
