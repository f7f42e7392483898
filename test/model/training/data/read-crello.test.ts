import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { toDataUri } from '../../../../model/markup/data-uri'
import { readCrello } from '../../../../model/training/data/read-crello'
import type { Sample } from '../../../../model/training/data/sample'
import { PNG, COLUMNS, parquet } from './crello-file'
import { temporaryFolder } from './temporary-folder'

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
