import { join } from 'node:path'
import { formatHex } from 'culori'
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects, type FileMetaData } from 'hyparquet'
import { imageMeta } from 'image-meta'
import { canvasOf } from '../../markup/box'
import { toDataUri } from '../../markup/data-uri'
import type { Box, Element, TextElement } from '../../markup/design'
import { roundTo } from '../../markup/write-xml'
import { readCrelloInstructions } from '../instruct/read-crello-instructions'
import { anchorIn } from './anchor-in'
import { listFiles } from './list-files'
import { rotateText } from './rotate-text'
import type { Sample, Split } from './sample'
import { toSample } from './to-sample'

const LABELS = ['type', 'font', 'text_align'] as const
const NUMBERS = [
  'left',
  'top',
  'width',
  'height',
  'angle',
  'opacity',
  'font_size',
  'line_height',
  'letter_spacing',
] as const
const OTHERS = [
  'id',
  'canvas_width',
  'canvas_height',
  'image',
  'text',
  'capitalize',
  'font_bold',
  'font_italic',
  'text_color',
  'text_line',
]
const COLUMNS = [...LABELS, ...NUMBERS, ...OTHERS]
/** Crello puts the top of the font's box at `top`. Most fonts rise about this many ems above the baseline. */
const ASCENT = 0.95

type Label = (typeof LABELS)[number]
type Integer = number | bigint

/** Each list has an entry for each element, and the nested ones an entry for each character. */
interface Row extends Record<Label, Integer[]>, Record<(typeof NUMBERS)[number], number[]> {
  id: string
  canvas_width: Integer
  canvas_height: Integer
  image: { bytes: Uint8Array }[]
  text: string[]
  capitalize: boolean[]
  font_bold: boolean[][]
  font_italic: boolean[][]
  text_color: string[][]
  text_line: Integer[][]
}

/**
 * Streams Crello 5's `<split>-*.parquet` files under a folder, holding one row group in memory at a time.
 * `instructionsFile` is Crello-Instruct's JSON.
 */
export async function* readCrello(folder: string, split: Split, instructionsFile?: string): AsyncGenerator<Sample> {
  const paths = listFiles(folder, new RegExp(`(^|[/\\\\])${split}[^/\\\\]*\\.parquet$`))
  if (!paths.length) throw new Error(`${folder} holds no ${split}-*.parquet files.`)
  const asked = instructionsFile ? readCrelloInstructions(instructionsFile) : undefined
  for (const path of paths.map((each) => join(folder, each))) {
    try {
      for await (const sample of readFile(path)) {
        const sentences = [...(asked?.get(sample.family) ?? [])].map(([index, sentence]) => [idOf(index), sentence])
        yield sentences.length ? { ...sample, instructions: Object.fromEntries(sentences) } : sample
      }
    } catch (error) {
      throw new Error(`${path} is not a Crello 5 file: ${(error as Error).message}`, { cause: error })
    }
  }
}

const idOf = (index: number) => `layer-${index + 1}`

async function* readFile(path: string): AsyncGenerator<Sample> {
  const file = await asyncBufferFromFile(path)
  const metadata = await parquetMetadataAsync(file)
  const missing = COLUMNS.filter((column) => !metadata.schema.some(({ name }) => name === column))
  if (missing.length) throw new Error(`it lacks the columns ${missing.join(', ')}`)
  const names = labelNames(metadata)
  let rowStart = 0
  for (const group of metadata.row_groups) {
    const rowEnd = rowStart + Number(group.num_rows)
    const rows = await parquetReadObjects({ file, metadata, columns: COLUMNS, rowStart, rowEnd, utf8: false })
    for (const row of rows) yield readRow(row as Row, names)
    rowStart = rowEnd
  }
}

/** Class labels are stored as numbers, and the `datasets` library keeps their names in the file's metadata. */
function labelNames(metadata: FileMetaData): Record<Label, string[]> {
  const stored = metadata.key_value_metadata?.find(({ key }) => key === 'huggingface')?.value
  const features = JSON.parse(stored ?? '{}').info?.features
  const namesOf = (column: Label): string[] => {
    const names = features?.[column]?.feature?.names
    if (!names) throw new Error(`its metadata does not name the labels of "${column}"`)
    return names
  }
  return { type: namesOf('type'), font: namesOf('font'), text_align: namesOf('text_align') }
}

function readRow(row: Row, names: Record<Label, string[]>): Sample {
  const size = { width: Number(row.canvas_width), height: Number(row.canvas_height) }
  const layers = row.type.flatMap((_, index): Element[] => {
    const label = (column: Label) => names[column][Number(row[column][index])]!
    const whole = (column: (typeof NUMBERS)[number]) => Math.round(row[column][index]!)
    const box = {
      x: whole('left'),
      y: whole('top'),
      width: Math.max(1, whole('width')),
      height: Math.max(1, whole('height')),
    }
    const opacity = roundTo(row.opacity[index]!, 2)
    const common = { id: idOf(index), ...(opacity < 1 && { opacity }) }
    const rotation = whole('angle')
    if (label('type') === 'TextElement') {
      const text = {
        ...common,
        ...readText(row, index, box),
        ...anchorIn(box, label('text_align')),
        fontFamily: label('font'),
      }
      return text.lines.length ? [rotateText(text, rotation, box)] : []
    }
    const { bytes } = row.image[index]!
    const href = toDataUri(bytes, `image/${imageMeta(bytes).type?.replace('jpg', 'jpeg')}`)
    return [{ ...common, kind: 'image', ...box, ...(rotation && { rotation }), href }]
  })
  const background: Element = { id: 'background', kind: 'rect', ...canvasOf(size), fill: '#ffffff' }
  return toSample({ ...size, elements: [background, ...layers] }, 'crello', row.id)
}

/** A layer takes the style of its first character. */
function readText(row: Row, index: number, box: Box): Omit<TextElement, 'id' | 'x' | 'anchor' | 'fontFamily'> {
  const lines: string[] = []
  for (const [at, character] of [...row.text[index]!].entries()) {
    const line = Number(row.text_line[index]![at] ?? Math.max(0, lines.length - 1))
    lines[line] = (lines[line] ?? '') + character
  }
  const fontSize = Math.max(1, Math.round(row.font_size[index]!))
  const letterSpacing = roundTo(row.letter_spacing[index]!, 2)
  return {
    kind: 'text',
    lines: lines.map((line) => (row.capitalize[index] ? line.toUpperCase() : line).trim()).filter(Boolean),
    y: Math.round(box.y + ASCENT * fontSize),
    fontSize,
    fontWeight: row.font_bold[index]![0] ? 700 : 400,
    italic: row.font_italic[index]![0] ?? false,
    lineHeight: roundTo(row.line_height[index]!, 2) || 1,
    fill: formatHex(row.text_color[index]![0]) ?? '#000000',
    ...(letterSpacing && { letterSpacing }),
  }
}
