import { expect, test } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { createPictureDeveloper } from '../../../model/generate/develop-pictures'
import { loadImageTokenizer } from '../../../model/image/image-tokenizer'
import type { Change } from '../../../model/markup/design'
import { startReading } from '../../../model/read-design'
import { readWords } from '../../../model/tokenizer/words'
import { disc } from '../image/pictures'

test('a draft of several pictures finishes as what would have been developed at once', async () => {
  const runtime = await nodeRuntime()
  const tokenizer = await loadImageTokenizer(runtime)
  const words = readWords(new TextDecoder().decode(await runtime.readFile('small/vocabulary.json')))
  const design = { width: 400, height: 400, elements: [] }
  const scene = await startReading(design, {}, words, tokenizer).sceneOf(design)
  const written = async (color: string, x: number): Promise<Change> => {
    const href = `codes:${await tokenizer.encode(disc(color), 21)}`
    return { type: 'add', above: null, element: { kind: 'image', id: color, x, y: 0, width: 90, height: 90, href } }
  }
  const changes = [await written('#cc2200', 0), await written('#0044cc', 200)]
  const develop = createPictureDeveloper(runtime, tokenizer)

  const [whole] = await develop(scene, changes)
  const [draft] = await develop(scene, changes, { drafts: true })
  expect([whole!.source, whole!.finish]).toEqual(['pixels', undefined])
  expect(draft!.changes).not.toEqual(whole!.changes)
  expect(await draft!.finish!()).toEqual(whole!.changes)
})
