import { expect, test, vi } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { createEngine } from '../../../model/engine'
import { textOf, wordPositions } from '../../../model/tokenizer/encode-field'
import type { TextElement } from '../../../model/markup/design'
import { loadDecoder } from '../../../model/network/decoder'
import { loadModel } from '../../../model/network/load-model'
import type { Task } from '../../../model/request'
import { createScene } from '../../../model/tokenizer/scene'
import { symbol } from '../../../model/tokenizer/vocabulary'
import { poster } from '../poster'
import { temporaryFolder } from '../training/data/temporary-folder'
import { hubFiles, packageFiles } from './tiny-base'

function openRuntime() {
  vi.stubEnv('MARKUPDM_CACHE', temporaryFolder({}))
  return nodeRuntime({
    modelFolder: temporaryFolder(packageFiles),
    pretrainedFolder: temporaryFolder(hubFiles),
    threads: 1,
    stderr: { write: () => true },
  })
}

test('each model gives what it would alone, having read all that the other was asked about', async () => {
  const runtime = await openRuntime()
  const { decoder, words } = await loadModel(runtime, 'base', ['plans'])
  const { tokens, spell, decode } = words.subwords!
  const prefix = wordPositions(createScene(poster, { words }), 'SUMMER SALE', [])
  expect(decode(spell(prefix).map(([token]) => token!))).toBe(' summer sale\n')

  const [ask, piece, word] = [[symbol('add')], [tokens[5]!], [words.tokenOf(' now')]]
  const values = [3, 4, 5]
  const step = async (after: number, positions: number[][], topic: 'words' | 'values') =>
    (await decoder.advance([{ after, positions, topic, wanted: topic === 'words' ? tokens : values }]))[0]!
  const first = await step(await decoder.readPrefix(prefix), [ask], 'values')
  const second = await step(first.slot, [[7], piece], 'words')
  const third = await step(second.slot, [word], 'values')

  async function alone(model: string, start: number[][], steps: number[][][], wanted: ArrayLike<number>) {
    const own = await loadDecoder(runtime, model)
    let read = { slot: await own.readPrefix(start), logits: new Float32Array() as Float32Array }
    for (const positions of steps) read = (await own.advance([{ after: read.slot, positions, wanted }]))[0]!
    return read.logits
  }
  expect(second.logits).toEqual(await alone('base', spell(prefix), [[ask, [7], piece]], tokens))
  expect(third.logits).toEqual(await alone('small', prefix, [[ask], [[7], word]], values))
})

test('base writes the words, and small chooses what the package leaves to it', async () => {
  const runtime = await openRuntime()
  const answer = async (model: 'small' | 'base', task: Task, writes?: ['values']) => {
    const engine = await createEngine(runtime, { model, parts: { writes, mix: { language: 1, scorer: 0 } } })
    await engine.read(poster)
    const { alternatives } = await engine.complete({ task, count: 4, seed: 1 })
    return alternatives.flatMap(({ changes: [change] }) =>
      change?.type === 'update' ? (change.to as TextElement) : [],
    )
  }
  const place: Task = { kind: 'fill', gaps: [{ id: 'title', fields: ['y'] }] }
  const bySmall = await answer('small', place)
  expect(await answer('base', place)).toEqual(bySmall)
  expect(await answer('base', place, ['values'])).not.toEqual(bySmall)

  const { words } = await loadModel(runtime, 'small')
  const written = (await answer('base', { kind: 'fill', gaps: [{ id: 'site', fields: ['text'] }] })).map(textOf)
  expect(written.length).toBeGreaterThan(1)
  // Random letters, which `small` has no way to write.
  for (const text of written) expect(text).toMatch(/^[a-z ?]+$/i)
  expect(written.filter((text) => words.lexicon.has(text.toLowerCase().split(' ')[0]!))).not.toEqual(written)
})
