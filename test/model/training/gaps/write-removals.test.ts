import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startDrawingInNode } from '../../../../model/cli/node-runtime'
import { SPOT_COLUMNS } from '../../../../model/gaps/describe-spots'
import { createRandom } from '../../../../model/random'
import { toSample } from '../../../../model/training/data/to-sample'
import { writeRemovals } from '../../../../model/training/gaps/write-removals'
import { cards } from '../../gaps/designs'
import { temporaryFolder } from '../data/temporary-folder'

test('removals are written in the shape that train.py reads, each with a matching spot first', async () => {
  await startDrawingInNode()
  const file = join(temporaryFolder({}), 'removals.bin')
  writeRemovals(file, () => toSample(cards, 'generated', 'cards'), 5, createRandom(1))

  const source = readFileSync('model/training/gaps/train.py', 'utf8')
  const [spots, columns, scale] = /SPOTS, COLUMNS, BYTE_SCALE = (.*)/.exec(source)![1]!.split(',').map(Number)
  expect(columns).toBe(SPOT_COLUMNS)
  const bytes = readFileSync(file)
  const length = spots! * (columns! + 4)
  expect(bytes.length).toBe(5 * length)
  for (let at = 0; at < bytes.length; at += length) expect(bytes[at + columns!]! / scale!).toBeGreaterThan(0.18)
})
