// `npm run train:image`: draws the artwork, trains and exports. Run it again to go on from the checkpoints.
import { cpSync, existsSync, mkdirSync, renameSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Command, Option } from 'commander'
import { startDrawingInNode } from '../../cli/node-runtime'
import { runPython } from '../python'
import { ABSTRACT_COUNT, renderArtwork } from './render-artwork'

const options = new Command('npm run train:image --')
  .option('--run <folder>', 'holds the drawn artwork, the checkpoints and the finished weights', 'runs/image')
  .option('--from <folder>', 'weights to go on from, such as model/weights/image')
  .option('--minutes <count>', 'for each part', '20')
  .option('--rate <number>', 'the peak learning rate', '0.003')
  .option('--clip-art <folder>', 'SVG files to learn from', '/usr/share/openclipart/svg')
  .addOption(
    new Option('--only <part>', 'the sharpener alone leaves the tokens as they are').choices(['codec', 'sharpener']),
  )
  .parse()
  .opts<{ run: string; from?: string; minutes: string; rate: string; clipArt: string; only?: string }>()

const run = resolve(options.run)
const artwork = join(run, 'artwork.rgba')
mkdirSync(run, { recursive: true })
if (options.from && !existsSync(join(run, 'encoder.onnx'))) cpSync(options.from, run, { recursive: true })
if (!existsSync(artwork)) {
  await startDrawingInNode()
  renderArtwork(`${artwork}.part`, options.clipArt)
  renameSync(`${artwork}.part`, artwork)
}

const start = options.from ? ['--start', resolve(options.from)] : []
const settings = { artwork, run, abstract: ABSTRACT_COUNT, minutes: options.minutes, rate: options.rate }
const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`)
for (const part of options.only ? [options.only] : ['codec', 'sharpener']) {
  runPython('model.training.image.train', [part, ...flags, ...start])
}
console.log(`To ship the result, copy the .onnx and .safetensors files in ${options.run} to model/weights/image.`)
