// A small Parquet file with Crello's schema.
import { parquetWriteBuffer } from 'hyparquet-writer'
import { encodePng } from '../../../../model/draw/picture'

type SchemaElement = NonNullable<Parameters<typeof parquetWriteBuffer>[0]['schema']>[number]
type Field = (name: string) => SchemaElement[]
const leaf =
  (type: SchemaElement['type'], more = {}): Field =>
  (name) => [{ name, type, repetition_type: 'OPTIONAL', ...more }]
const list =
  (item: Field): Field =>
  (name) => [
    { name, repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    ...item('element'),
  ]
const [integer, float, boolean, string] = [
  leaf('INT64'),
  leaf('FLOAT'),
  leaf('BOOLEAN'),
  leaf('BYTE_ARRAY', { converted_type: 'UTF8' }),
]
const image: Field = (name) => [
  { name, repetition_type: 'OPTIONAL', num_children: 2 },
  ...leaf('BYTE_ARRAY')('bytes'),
  ...string('path'),
]

export const PNG = encodePng({ width: 1, height: 1, rgba: new Uint8Array([255, 0, 0, 255]) })
const WORDS = 'Café 😀\nsale'
const perCharacter = <Value>(value: Value) => [[], [...WORDS].map(() => value)]

/** One design: a turned picture under two lines of text. */
export const COLUMNS: Record<string, [Field, unknown]> = {
  id: [string, 'abc'],
  length: [integer, 2n],
  canvas_width: [integer, 800n],
  canvas_height: [integer, 600n],
  type: [list(integer), [0n, 1n]],
  left: [list(float), [10.2, 100]],
  top: [list(float), [20, 200]],
  width: [list(float), [300, 400]],
  height: [list(float), [150, 90]],
  angle: [list(float), [15, 0]],
  opacity: [list(float), [0.8, 1]],
  image: [
    list(image),
    [
      { bytes: PNG, path: null },
      { bytes: PNG, path: null },
    ],
  ],
  text: [list(string), ['', WORDS]],
  font: [list(integer), [0n, 1n]],
  font_size: [list(float), [0, 40]],
  text_align: [list(integer), [0n, 2n]],
  capitalize: [list(boolean), [false, true]],
  line_height: [list(float), [1, 1.1]],
  letter_spacing: [list(float), [0, 2]],
  font_bold: [list(list(boolean)), perCharacter(true)],
  font_italic: [list(list(boolean)), perCharacter(false)],
  text_color: [list(list(string)), perCharacter('rgba(16, 32, 48, 1)')],
  text_line: [list(list(integer)), [[], [0n, 0n, 0n, 0n, 0n, 0n, 0n, 1n, 1n, 1n, 1n]]],
}
const labels = (...names: string[]) => ({ feature: { names, _type: 'ClassLabel' }, _type: 'Sequence' })
const FEATURES = {
  type: labels('SvgElement', 'TextElement'),
  font: labels('', 'Oswald'),
  text_align: labels('', 'left', 'center'),
}

export function parquet(rowCount: number, columns = COLUMNS, features: object = FEATURES): Uint8Array {
  const entries = Object.entries(columns)
  return new Uint8Array(
    parquetWriteBuffer({
      schema: [{ name: 'root', num_children: entries.length }, ...entries.flatMap(([name, [field]]) => field(name))],
      columnData: entries.map(([name, [, value]]) => ({ name, data: Array(rowCount).fill(value) })),
      kvMetadata: [{ key: 'huggingface', value: JSON.stringify({ info: { features } }) }],
      rowGroupSize: 2,
    }),
  )
}
