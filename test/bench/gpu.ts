import { serializeDesign } from '../../model/markup/serialize-design'
import { medianTiming, type Timing } from '../../model/measure/time-request'
import type { Task } from '../../model/request'
import type { Sizes } from './designs'
import { inLab } from './lab'
import { openEnginePage, THREADS, type Model } from './open-engine-page'
import type * as Adapter from './pages/adapter'
import { printTable } from './table'

/** Without a display, Chromium on Linux reaches a GPU only through Vulkan. */
const VULKAN = ['--enable-features=Vulkan', '--use-angle=vulkan', '--disable-vulkan-surface']
const REAL_GPU = ['--enable-unsafe-webgpu', ...(process.platform === 'linux' ? VULKAN : [])]
const TASKS: Record<string, Task> = {
  Fill: { kind: 'add' },
  'A missing text': { kind: 'add', element: 'text' },
  'A missing image': { kind: 'add', element: 'image' },
}

/** The same requests on WASM and on this machine's GPU. */
export async function timeGpu({ small, usual, large }: Sizes, model: Model): Promise<void> {
  await inLab(async (lab) => {
    const gpu = await (await lab.open<typeof Adapter>('test/bench/pages/adapter.ts')).nameGpu()
    const rows: (string | number)[][] = []
    for (const backend of ['wasm', 'webgpu'] as const) {
      const page = await openEnginePage(lab, model, backend)
      for (const task of Object.values(TASKS)) await page.timeMarkup(serializeDesign(small), task)
      for (const [name, task] of Object.entries(TASKS)) {
        for (const designs of [usual, [large, large, large]]) {
          const timings: Timing[] = []
          for (const design of designs) timings.push(await page.timeMarkup(serializeDesign(design), task))
          const { read, first, all } = medianTiming(timings)
          const on = backend === 'wasm' ? `WASM, threads: ${THREADS[model]}` : 'WebGPU'
          rows.push([on, name, designs[0]!.elements.length, read, first, all])
        }
      }
    }
    printTable(`\`${model}\` on WASM and on a GPU (${gpu}), in milliseconds`, [
      ['Backend', 'Request', 'Layers', 'Reading', 'First alternative', 'All eight'],
      ...rows,
    ])
  }, REAL_GPU)
}
