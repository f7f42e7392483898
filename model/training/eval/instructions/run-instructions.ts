import { applyChanges } from '../../../markup/apply-changes'
import type { Change, Design } from '../../../markup/design'
import { createRandom } from '../../../random'
import { drawOnWhite, pixelError } from '../pixels'
import { addedBy, ask, isText, rowOf, type Bench, type Suite } from '../suite'
import { makeCase, PHRASINGS, type Case } from './cases'
import { says } from './checks'
import { DECLINE } from './phrasings/declines'
import type { Result } from './scene'

const ALTERNATIVES = 4

export const instructions: Suite = async (bench) => {
  const { random, rounds, limit } = bench
  // Text whose size is unknown is laid out wrongly, and no request about such a design can be judged.
  const samples = [...bench.designs, ...bench.stories].filter(({ misfits = [] }) => misfits.length === 0)
  const chosen = random.shuffle(Array.from({ length: rounds }, () => PHRASINGS).flat()).slice(0, limit)
  // Each has its own seed, so that the cases do not depend on what the engine answers.
  const seeded = chosen.map((entry) => ({ ...entry, seed: random.integer(1, 1e9) }))
  const attempts = await bench.each(seeded, async ({ set, phrasing, seed }) => {
    const made = makeCase(set, phrasing, samples, createRandom(seed))
    return made && runCase({ ...bench, random: createRandom(seed + 1) }, made)
  })

  const trials = attempts.filter((trial) => trial !== undefined)
  const feasible = trials.filter(({ kind }) => kind !== DECLINE)
  const answered = trials.filter(({ message }) => message === undefined)
  const withTruth = trials.filter(({ errors }) => errors.truth !== undefined)
  const kinds = [...new Set(PHRASINGS.map(({ set }) => set.kind))]
  return [
    rowOf('the first alternative obeys', trials, ({ obeys }) => obeys),
    ...kinds.map((kind) =>
      rowOf(
        `  ${kind}`,
        trials.filter((trial) => trial.kind === kind),
        ({ obeys }) => obeys,
      ),
    ),
    rowOf('declined, though it could be done', feasible, ({ message }) => message !== undefined),
    rowOf(
      'quoted words exact',
      answered.filter(({ isExact }) => isExact !== undefined),
      ({ isExact }) => isExact!,
    ),
    rowOf('other layers untouched', answered, ({ isContained }) => isContained),
    rowOf('pixel error against the truth, ×1000', withTruth, ({ errors }) => errors.truth!, [
      'no change',
      ({ errors }) => errors.undone!,
    ]),
    rowOf('pixel error against the input, ×1000', withTruth, ({ errors }) => errors.input!, [
      'the truth',
      ({ errors }) => errors.undone!,
    ]),
    rowOf('phrasings that no design fits', attempts, (trial) => trial === undefined),
  ]
}

export const resultOf = (design: Design, changes: Change[], earlier?: Result): Result => ({
  design: applyChanges(design, changes),
  added: addedBy(changes),
  earlier,
})

export async function runCase(bench: Bench, { kind, scene, obeys: check }: Case) {
  const { design, selected, instruction, first, quoted, truth } = scene
  const instruct = (words: string, refines?: Change[]) =>
    ask(bench, design, { kind: 'instruct', instruction: words, selected, refines }, ALTERNATIVES)
  const refines = first === undefined ? undefined : (await instruct(first)).alternatives[0]?.changes
  const outcome = await instruct(instruction, refines)
  const [best] = outcome.alternatives
  const changes = best?.changes ?? []
  const result = resultOf(design, changes, refines && resultOf(design, refines))

  const isContained = design.elements.every(
    (element) => scene.named.has(element.id) || result.design.elements.includes(element),
  )
  const written = result.design.elements.filter((element) => !design.elements.includes(element)).filter(isText)
  const trial = {
    kind,
    obeys: kind === DECLINE ? !best && Boolean(outcome.message) : Boolean(best) && isContained && check(result),
    message: best ? undefined : (outcome.message ?? ''),
    isContained,
    isExact: quoted === undefined ? undefined : written.some((text) => says(text, quoted)),
    errors: truth ? pixelErrors(design, result.design, truth) : ({} as Partial<ReturnType<typeof pixelErrors>>),
  }
  bench.log({ ...trial, first, instruction, label: best?.label, changes })
  return trial
}

function pixelErrors(...designs: [input: Design, result: Design, truth: Design]) {
  const [input, result, truth] = designs.map(drawOnWhite)
  return {
    truth: 1000 * pixelError(result!, truth!),
    input: 1000 * pixelError(result!, input!),
    undone: 1000 * pixelError(input!, truth!),
  }
}
