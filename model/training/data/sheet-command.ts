// `npm run sheet`: a look at training data before it is trained on.
import { writeFileSync } from 'node:fs'
import { Command, InvalidArgumentError, Option } from 'commander'
import { startDrawingInNode } from '../../cli/node-runtime'
import { createRandom } from '../../random'
import { augment } from './augment'
import { drawContactSheet } from './contact-sheet'
import { createGenerator } from './generator/create-generator'
import { readSharedDesigns } from './read-shared-designs'
import { readWebStories } from './read-web-stories'
import type { Sample } from './sample'

function wholeNumber(value: string): number {
  if (!/^[1-9]\d{0,3}$/.test(value)) throw new InvalidArgumentError('Expected a whole number from 1 to 9999.')
  return Number(value)
}

const command = new Command('sheet')
  .description('Draws a contact sheet of training designs. They are generated unless a source is named.')
  .argument('<file>', 'the PNG to write')
  .option('--only <recipe>', 'generate only recipes that start with this, such as "app" or "slide/cover"')
  .addOption(new Option('--stories', 'draw Web Stories pages').conflicts(['only', 'data']))
  .addOption(new Option('--data <folder>', 'draw the designs in <folder>/designs/train.jsonl').conflicts('only'))
  .option('--augment', 'vary each design as training does')
  .option('--count <n>', 'how many designs', wholeNumber, 30)
  .option('--height <pixels>', 'of each design', wholeNumber, 220)
  .option('--seed <n>', 'for other designs', wholeNumber, 1)
  .parse()
const options = command.opts<{
  only?: string
  stories?: true
  data?: string
  augment?: true
  count: number
  height: number
  seed: number
}>()
const random = createRandom(options.seed)

async function pickSamples(): Promise<Sample[]> {
  const real = options.stories
    ? await readWebStories('train')
    : options.data && readSharedDesigns(options.data, 'train')
  if (real) return random.shuffle(real).slice(0, options.count)
  const generate = await createGenerator({ only: options.only })
  return Array.from({ length: options.count }, () => generate(random))
}

try {
  await startDrawingInNode()
  const designs = (await pickSamples()).map((sample) => (options.augment ? augment(sample, random) : sample).design)
  writeFileSync(command.args[0]!, drawContactSheet(designs, { rowHeight: options.height }))
} catch (error) {
  command.error(`error: ${(error as Error).message}`)
}
