import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import type { Design } from '../../model/markup/design'
import { median } from '../../model/measure/median'
import { ROOT } from '../../scripts/build/folder'
import type { Sizes } from './designs'
import { FEATURES, markupFor, type Feature } from './features'
import { MEMORY_TARGETS } from './memory'
import type { Model } from './open-engine-page'
import { printTable } from './table'

const REPORT_MEMORY = `process.on('exit', () => console.error('maxRSS', process.resourceUsage().maxRSS))`

/** One run of the real command for each feature, on several files. Each file is timed by when its results are named. */
export async function timeCommandLine({ small, usual, large }: Sizes, model: Model): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'markupdm-bench-'))
  try {
    // The first run after a change also builds what later ones start from.
    await runOn([small], FEATURES[0]!, model, folder)
    const rows: (string | number)[][] = []
    for (const feature of FEATURES) {
      const { times, megabytes } = await runOn([...usual, small, large], feature, model, folder)
      rows.push([feature.name, times[0]!, times.at(-2)!, median(times.slice(1, -2)), times.at(-1)!, megabytes])
    }
    const further = [small, usual[1]!, large].map(({ elements }) => `A further file of ${elements.length} layers`)
    printTable(`The command line with \`${model}\`, eight alternatives, in milliseconds`, [
      [
        '',
        `Starting, and a file of ${usual[0]!.elements.length} layers`,
        ...further,
        `Peak memory in MB (target ${MEMORY_TARGETS[model]})`,
      ],
      ...rows,
    ])
  } finally {
    await rm(folder, { recursive: true })
  }
}

async function runOn(designs: Design[], feature: Feature, model: Model, folder: string) {
  const files = designs.map((_, index) => join(folder, `design-${index}.svg`))
  await Promise.all(designs.map((design, index) => writeFile(files[index]!, markupFor(design, feature))))
  const options = [
    ...['--out', join(folder, 'out'), '--count', '8', '--model', model],
    ...(feature.kind === 'add' && feature.element ? ['--element', feature.element] : []),
    ...(feature.kind === 'instruct' ? ['--instruction', feature.instruction] : []),
  ]
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_MEMORY)}`
  let last = performance.now()
  const child = spawn(process.execPath, ['--import', preload, join(ROOT, 'model/cli/bin.js'), ...files, ...options])
  const ended = Promise.all([text(child.stderr), once(child, 'close')])
  const times: number[] = []
  for await (const line of createInterface(child.stdout)) {
    if (!line.endsWith('.1.svg')) continue
    times.push(performance.now() - last)
    last = performance.now()
  }
  const [errors] = await ended
  if (times.length !== files.length) throw new Error(`The command line failed at "${feature.name}":\n${errors}`)
  const kilobytes = [...errors.matchAll(/^maxRSS (\d+)$/gm)].map(([, value]) => Number(value))
  return { times, megabytes: (Math.max(...kilobytes) * 1024) / 1e6 }
}
