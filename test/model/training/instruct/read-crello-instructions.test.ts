import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { readCrelloInstructions } from '../../../../model/training/instruct/read-crello-instructions'

const folder = mkdtempSync(join(tmpdir(), 'crello-instruct-'))
afterAll(() => rmSync(folder, { recursive: true }))

function read(entries: unknown) {
  const file = join(folder, 'instructions.json')
  writeFileSync(file, '\ufeff' + JSON.stringify(entries))
  return readCrelloInstructions(file)
}

it('keeps the sentences that ask to add, by template and element', () => {
  const templates = read({
    train_0_abc1_2: 'Add a kite.',
    train_0_abc1_3: 'Replace "A" with "B".',
    val_7_def2_10: 'Insert "Hi".',
  })
  expect(templates).toEqual(
    new Map([
      ['abc1', new Map([[2, 'Add a kite.']])],
      ['def2', new Map([[10, 'Insert "Hi".']])],
    ]),
  )
})

it('names a file of another kind', () => {
  expect(() => read({ title: 'Add a kite.' })).toThrow('is not a Crello-Instruct file')
})
