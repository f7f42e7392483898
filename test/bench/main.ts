import { Argument, Command, Option } from 'commander'
import { execFileSync } from 'node:child_process'
import { wholeNumber } from '../../model/cli/parse-arguments'
import { ROOT } from '../../scripts/build/folder'
import { run } from '../../scripts/command'
import { timeCommandLine } from './command-line'
import { countGpuWork, measureLimit } from './decoding'
import { chooseBySize, readDesigns, spreadBySize, type Sizes } from './designs'
import { timeEngine } from './engine'
import { timeGpu } from './gpu'
import type { Model } from './open-engine-page'
import { timePanel } from './panel'
import { comparePeers, type PeerOptions } from './peers/compare-peers'

interface Options extends PeerOptions {
  data?: string
  model: Model
  designs: number
}

/** Runs a benchmark that is a command of its own. */
const script = (path: string) => async () => {
  console.log()
  execFileSync(process.execPath, ['--import', 'tsx', path], { cwd: ROOT, stdio: 'inherit' })
}

const FOR_EITHER_MODEL = { engine: timeEngine, 'command-line': timeCommandLine, gpu: timeGpu }
const BENCHMARKS: Record<string, (sizes: Sizes, model: Model) => Promise<void>> = {
  panel: timePanel,
  opening: script('test/e2e/time-panel.ts'),
  ...FOR_EITHER_MODEL,
  limit: measureLimit,
  webgpu: countGpuWork,
  sandbox: script('test/plugin/bench-sandbox.ts'),
}

const command = new Command('npm run bench --')
  .description('Measures speed and memory. docs/speed.md gives the methods.')
  .addArgument(
    new Argument('[benchmarks...]', 'by default all but peers and gpu').choices(['peers', ...Object.keys(BENCHMARKS)]),
  )
  .option('--data <DIR>', 'the folder that holds designs/validation.jsonl')
  .addOption(
    new Option('--model <name>', 'for engine, command-line and gpu').choices(['small', 'base']).default('small'),
  )
  .option('--json', 'for peers: print only the times, as JSON')
  .option('--designs <N>', 'for peers: how many designs', wholeNumber(1, 100), 7)
  .option('--rounds <N>', 'for peers: how many rounds on each', wholeNumber(1, 100), 3)
  .option('--all-settings', 'for peers: also try the settings that have never been the fastest')
  .action(async (asked: string[], options: Options) => {
    const possible = Object.keys(options.model === 'small' ? BENCHMARKS : FOR_EITHER_MODEL)
    const names = asked.length ? asked : possible.filter((name) => name !== 'gpu')
    if (options.json && String(names) !== 'peers') throw new Error('--json goes with peers alone.')
    if (options.model !== 'small' && names.some((name) => !possible.includes(name))) {
      throw new Error(`--model ${options.model} goes only with ${possible.join(', ')}.`)
    }
    const designs = await readDesigns(options.data)
    for (const name of names) {
      if (name === 'peers') await comparePeers(spreadBySize(designs, options.designs), options)
      else await BENCHMARKS[name]!(chooseBySize(designs), options.model)
    }
  })

await run(command)
