import { join } from 'node:path'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { describe, expect, it } from 'vitest'
import { encodePng } from '../../../../model/draw/picture'
import { toDataUri } from '../../../../model/markup/data-uri'
import { readCrello } from '../../../../model/training/data/read-crello'
import type { Sample } from '../../../../model/training/data/sample'
import { temporaryFolder } from './temporary-folder'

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

const PNG = encodePng({ width: 1, height: 1, rgba: new Uint8Array([255, 0, 0, 255]) })
const WORDS = 'Café 😀\nsale'
const perCharacter = <Value>(value: Value) => [[], [...WORDS].map(() => value)]

/** One design: a turned picture under two lines of text. */
const COLUMNS: Record<string, [Field, unknown]> = {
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

function parquet(rowCount: number, columns = COLUMNS, features: object = FEATURES): Uint8Array {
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

async function read(files: Record<string, Uint8Array | string>): Promise<Sample[]> {
  const samples = []
  const folder = temporaryFolder(files)
  const instructions = 'asked.json' in files ? join(folder, 'asked.json') : undefined
  for await (const sample of readCrello(folder, 'train', instructions)) samples.push(sample)
  return samples
}

describe('readCrello', () => {
  it('reads pictures and text', async () => {
    const [sample] = await read({ 'train-00000-of-00001.parquet': parquet(1) })
    expect(sample).toMatchObject({
      source: 'crello',
      family: 'abc',
      contextOnly: [],
      design: { width: 800, height: 600 },
    })
    expect(sample!.design.elements.slice(1)).toEqual([
      {
        id: 'layer-1',
        kind: 'image',
        x: 10,
        y: 20,
        width: 300,
        height: 150,
        rotation: 15,
        opacity: 0.8,
        href: toDataUri(PNG, 'image/png'),
      },
      {
        id: 'layer-2',
        kind: 'text',
        lines: ['CAFÉ 😀', 'SALE'],
        x: 300,
        y: 238,
        anchor: 'middle',
        fontFamily: 'Oswald',
        fontSize: 40,
        fontWeight: 700,
        italic: false,
        lineHeight: 1.1,
        letterSpacing: 2,
        fill: '#102030',
      },
    ])
  })

  it("reads every row group of the split's files, and no other split", async () => {
    const files = {
      'data/train-0.parquet': parquet(5),
      'data/train-1.parquet': parquet(1),
      'data/validation-0.parquet': parquet(3),
    }
    expect(await read(files)).toHaveLength(6)
  })

  it('gives elements their instructions', async () => {
    const asked = JSON.stringify({ train_0_abc_1: 'Add a title.', train_1_other_0: 'Add a photo.' })
    const [sample] = await read({ 'train-0.parquet': parquet(1), 'asked.json': asked })
    expect(sample!.instructions).toEqual({ 'layer-2': 'Add a title.' })
  })

  it('says what is wrong with other files', async () => {
    const { text_line, ...older } = COLUMNS
    await expect(read({ 'test-0.parquet': parquet(1) })).rejects.toThrow(/holds no train-\*\.parquet files/)
    await expect(read({ 'train-0.parquet': 'version https://git-lfs' })).rejects.toThrow(
      /train-0\.parquet is not a Crello 5 file/,
    )
    await expect(read({ 'train-0.parquet': parquet(1, older) })).rejects.toThrow(/lacks the columns text_line/)
    await expect(read({ 'train-0.parquet': parquet(1, COLUMNS, {}) })).rejects.toThrow(/does not name the labels/)
  })
})
