import { Command, InvalidArgumentError, Option } from 'commander'
import type { Box } from '../markup/design'
import type { ElementChoice } from '../request'

export interface Options {
  out: string
  count: number
  seed: number
  element?: ElementChoice
  /** In the document's own units. */
  region?: Box
  instruction?: string
  model: string
  pretrained?: string
}

export interface Diagnosis {
  model?: string
  pretrained?: string
  json?: boolean
}

/** The engine's own limit, which is not imported so that a mistake is answered before the engine loads. */
const MAX_COUNT = 32

const pretrainedOption = new Option(
  '--pretrained <DIR>',
  "a folder with the hub model's files, in place of the download",
).argParser(notBlank)

export function createCommand(): Command {
  return new Command('markupdm')
    .description('Fills every [MASK] in each SVG, or adds the missing element if there is none.')
    .argument('<FILE.svg...>')
    .requiredOption('--out <DIR>', 'where <stem>.1.svg and onward are written, best first', notBlank)
    .option('--count <N>', 'alternatives for each file', wholeNumber(1, MAX_COUNT), 4)
    .option('--seed <N>', 'the same seed gives the same result', wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--element <KIND>', 'what to add').choices(['text', 'shape', 'image']).conflicts('instruction'),
    )
    .option('--region <X,Y,W,H>', "where to add it, in the document's units", parseRegion)
    .option('--instruction <TEXT>', 'what to add or change, in words', notBlank)
    .option('--model <small|base|FOLDER>', 'the model to use', 'small')
    .addOption(pretrainedOption)
    .option('--diagnose', 'time the models on this machine, in place of completing files')
    .showHelpAfterError('Run with --help to see the options.')
}

/** Exits with a message if they are wrong. */
export function parseArguments(argv: string[], command = createCommand()): { files: string[]; options: Options } {
  command.parse(argv, { from: 'user' })
  return { files: command.args, options: command.opts<Options>() }
}

export function parseDiagnosis(argv: string[]): Diagnosis {
  return new Command('markupdm')
    .requiredOption('--diagnose', 'time the models on this machine')
    .option('--model <small|base|FOLDER>', 'the one to time, in place of all that need no download')
    .addOption(pretrainedOption)
    .option('--json', 'print JSON in place of a table')
    .parse(argv, { from: 'user' })
    .opts<Diagnosis>()
}

export const wholeNumber = (least: number, most: number) => (value: string) => {
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value)
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`)
}

function notBlank(value: string): string {
  if (value.trim()) return value
  throw new InvalidArgumentError('It is empty.')
}

function parseRegion(value: string): Box {
  const numbers = value.split(',').map((part) => (part.trim() ? Number(part) : NaN))
  const [x = 0, y = 0, width = 0, height = 0] = numbers
  if (numbers.length === 4 && numbers.every(Number.isFinite) && width > 0 && height > 0) return { x, y, width, height }
  throw new InvalidArgumentError('It must be four numbers, such as 40,300,500,120, with a width and height above 0.')
}
