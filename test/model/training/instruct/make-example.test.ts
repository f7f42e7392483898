import fc from 'fast-check'
import { expect, it } from 'vitest'
import { encodePlan } from '../../../../model/instruct/encode-plan'
import { NOUNS, QUALIFIERS, SLOTS, symbolToken, VERBS } from '../../../../model/instruct/symbols'
import { writePlan } from '../../../../model/instruct/write-plan'
import { createRandom } from '../../../../model/random'
import type { Sample } from '../../../../model/training/data/sample'
import { askToAdd, askToEdit, inventRequest } from '../../../../model/training/instruct/make-example'
import { play } from '../../instruct/play'
import { poster, sceneOf, withLayers } from '../../instruct/poster'

const sample: Sample = {
  design: poster,
  source: 'generated',
  family: 'poster',
  roles: { title: 'headline', date: 'date' },
  contextOnly: [],
}
const scene = sceneOf()

it('teaches only plans that the grammar reads back the same', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { instruction, plan } = inventRequest(scene, sample, createRandom(seed))
      expect(play(writePlan(scene, instruction), encodePlan(scene, instruction, plan).flat())).toEqual(plan)
    }),
    { numRuns: 1000, seed: 1 },
  )
})

it('teaches every symbol, in many wordings', () => {
  const random = createRandom(1)
  const examples = Array.from({ length: 5000 }, () => askToEdit(scene, sample, random))
  const taught = new Set(examples.flatMap(({ plan }) => plan.flat()))
  const symbols = [...VERBS, ...NOUNS, ...QUALIFIERS, ...Object.values(SLOTS).flat()]
  expect(symbols.filter((name) => !taught.has(symbolToken(name)))).toEqual([])
  expect(new Set(examples.map(({ instruction }) => instruction)).size).toBeGreaterThan(4500)
  expect(examples.filter(({ instruction }) => /[{}|^~∅≈\ue000-\ue0ff]|undefined/.test(instruction))).toEqual([])
})

it('says only true things about a removed element', () => {
  const date = poster.elements.find(({ id }) => id === 'date')!
  const without = sceneOf(withLayers((layers) => layers.filter((layer) => layer !== date)))
  const random = createRandom(2)
  const said = new Set(Array.from({ length: 300 }, () => askToAdd(without, sample, [date], random).plan.flat()).flat())
  for (const name of ['date', 'left', 'below', 'above', 'between'] as const) expect(said).toContain(symbolToken(name))
  for (const name of ['top', 'right', 'bold', 'bigger', 'serif'] as const) expect(said).not.toContain(symbolToken(name))
})

it("uses a data set's own sentence, and teaches no plan for it", () => {
  const dog = poster.elements.find(({ id }) => id === 'dog')!
  const random = createRandom(3)
  const written = { ...sample, instructions: { dog: 'Add a dog.' } }
  const examples = Array.from({ length: 10 }, () => askToAdd(scene, written, [dog], random))
  expect(examples).toContainEqual(expect.objectContaining({ instruction: 'Add a dog.', plan: [], elements: [dog] }))
})
