import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CODES_PER_SCALE } from '../../image/scales'
import { PACKAGE_FORMAT } from '../../network/config'
import type { Runtime } from '../../runtime'
import { ALL_TOKENS, IMAGE_GRIDS, RANGES, TEXT_TOKENS } from '../../tokenizer/vocabulary'
import { runPython } from '../python'
import type { HubModel } from './find-pretrained'
import type { Recipe } from './recipes'
import { tokenTraits } from './token-traits'
import { LOSSES } from './write-examples'

export const SHAPES = {
  small: { width: 256, layers: 6, heads: 4, key_heads: 2, hidden: 576, code_width: 64 },
  /** For testing the pipeline. */
  tiny: { width: 32, layers: 2, heads: 2, key_heads: 1, hidden: 64, code_width: 8 },
}

export interface Round {
  run: string
  recipe: Recipe
  /** The learning rate at the start and at the end. */
  rates: [number, number]
  shape: keyof typeof SHAPES
  /** A model to adapt, in place of a new one of that shape. */
  pretrained?: HubModel
  /** Of its adapter. */
  rank: number
  /** A model package to go on from, when the run has no checkpoint yet. */
  startFrom?: string
  bfloat16: boolean
  processes: number
  /** Over the round's examples. */
  passes: number
}

/** Trains on the run's `examples.bin`, and exports the model into its `model` folder. */
export async function trainRound(round: Round, runtime: Runtime): Promise<void> {
  const { run, recipe, pretrained, startFrom } = round
  const shape = { ...SHAPES[round.shape], ...pretrained?.shape }
  const ownTokens = pretrained ? RANGES.unknownWord.start : TEXT_TOKENS
  // A choice is always among values, among symbols and words, among the codes of one scale, or among subwords.
  const heads = [
    [1, RANGES.symbol.start],
    [RANGES.symbol.start, ownTokens],
    ...IMAGE_GRIDS.map((_, scale) => [scale, scale + 1].map((edge) => TEXT_TOKENS + edge * CODES_PER_SCALE)),
    ...(pretrained ? [[ALL_TOKENS, ALL_TOKENS + pretrained.shape.subwords]] : []),
  ]
  const setup = {
    shape,
    pretrained: pretrained?.folder ?? null,
    rank: round.rank,
    rates: round.rates,
    matrixBoost: recipe.matrixBoost,
    startFrom: startFrom ?? null,
    bfloat16: round.bfloat16,
    batchTokens: recipe.batchTokens,
    passes: round.passes,
    textTokens: TEXT_TOKENS,
    ownTokens,
    imageScales: IMAGE_GRIDS.length,
    heads,
    topics: LOSSES.map((name) => ({ name, weight: recipe.weights[name] })),
  }
  writeFileSync(join(run, 'round.json'), JSON.stringify(setup))
  writeFileSync(join(run, 'traits.bin'), tokenTraits().values)
  writeFileSync(join(run, 'codebook.safetensors'), await runtime.readFile('image/codebook.safetensors'))
  runPython('model.training.language.train', [run], round.processes)
  // Having seen mostly words, it is no match for `small` at anything else.
  const writes = recipe.wordsAloneShare > 0.5 ? ['words'] : undefined
  const config = { format: PACKAGE_FORMAT, ...shape, pretrained: pretrained?.source, writes }
  writeFileSync(join(run, 'model', 'config.json'), JSON.stringify(config, null, 2) + '\n')
}
