import { nodeRuntime } from '../../model/cli/node-runtime'
import { BASE_FOLDER } from '../../model/cli/weights-folder'
import { RESVG_WASM_FILE } from '../../model/draw/font-files'
import type { Design } from '../../model/markup/design'
import { fontSources, locate } from '../../scripts/build/engine-files'
import { ROOT } from '../../scripts/build/folder'
import type { Lab } from './lab'
import type * as Exports from './pages/engine'
import type { Workload } from './peers/contender'

export type EnginePage = typeof Exports
export type Backend = Exports.Setup['backend']
export type Model = Exports.Setup['model']

/** The threads on which each model's targets are set. */
export const THREADS: Record<Model, number> = { small: 1, base: 2 }
/** The builds of onnxruntime-web that ship, by the ending of their files' names. */
const BUILDS = { wasm: '', webgpu: '.asyncify' }

/** Starts the shipped engine in a page of the lab. `base` is fetched and prepared first, as on the command line. */
export async function openEnginePage(lab: Lab, model: Model = 'small', build: Backend = 'wasm', backend = build) {
  const runtime = `onnxruntime-web/ort-wasm-simd-threaded${BUILDS[build]}`
  lab.serveWeights((await nodeRuntime({ modelFolder: model === 'base' ? BASE_FOLDER : undefined })).readFile)
  lab.serve({
    ...fontSources(),
    'resvg.wasm': locate(RESVG_WASM_FILE),
    'ort.wasm': locate(`${runtime}.wasm`),
    'ort.mjs': locate(`${runtime}.mjs`),
  })
  const page = await lab.open<EnginePage>('test/bench/pages/engine.ts', {
    'onnxruntime-web/wasm': `${ROOT}/node_modules/onnxruntime-web/dist/ort.${build}.min.mjs`,
  })
  await page.start({ model, threads: THREADS[model], backend })
  return page
}

/** Records a Fill on each design. A workload's index names it to the page. */
export async function recordWorkloads(page: EnginePage, designs: Design[]): Promise<Workload[]> {
  const workloads: Workload[] = []
  for (const design of designs) {
    const workload = await page.record(workloads.length, design)
    if (workload) workloads.push(workload)
    else console.error('A design is left out, since the model wrote fewer than eight alternatives for it.')
  }
  if (!workloads.length) throw new Error('No design gave a request to measure.')
  return workloads
}
