import { expect, test } from 'vitest'
import { startDrawingInNode } from '../../../../model/cli/node-runtime'
import type { Gap } from '../../../../model/markup/design'
import { createRandom } from '../../../../model/random'
import type { Scorer } from '../../../../model/spatial/scorer'
import { createScene } from '../../../../model/tokenizer/scene'
import { symbol } from '../../../../model/tokenizer/vocabulary'
import { secondOpinions } from '../../../../model/training/language/second-opinions'
import { fewWords, poster } from '../../poster'

test("a hidden value is answered again with the scorer's choices, and not with its own", async () => {
  await startDrawingInNode()
  const text = poster.elements.find(({ kind }) => kind === 'text')!
  const gaps: Gap[] = [{ id: text.id, fields: ['x'] }]
  const scene = createScene(poster, { words: fewWords, gaps })
  const { token } = scene.scales.x
  const wanted = token(text.x + 300)
  const scorer: Scorer = async (_, candidates) =>
    Float32Array.from(candidates, ({ value }) => (token(Number(value)) === wanted ? 0 : -50))

  const answers = await secondOpinions(scorer, scene, gaps, createRandom(1))
  const tokens = answers.map((parts) => parts.flatMap(({ positions }) => positions.map(([own]) => own)))
  expect(tokens).toEqual(Array(6).fill([symbol('x?'), wanted]))
})
