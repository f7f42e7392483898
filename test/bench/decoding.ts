import { median } from '../../model/measure/median'
import type { Sizes } from './designs'
import { inLab } from './lab'
import { openEnginePage, recordWorkloads } from './open-engine-page'
import { COUNTS } from './peers/contender'
import { printTable } from './table'

const ROUNDS = 5
const SOFTWARE_GPU = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader']

/** Generating, beside the same steps with nothing but the matrix products. */
export async function measureLimit({ usual }: Sizes): Promise<void> {
  await inLab(async (lab) => {
    const page = await openEnginePage(lab)
    const workloads = await recordWorkloads(page, usual)
    const rows: (string | number)[][] = []
    for (const count of COUNTS) {
      let [generating, multiplying] = [0, 0]
      for (const index of workloads.keys()) {
        const rounds: [number, number][] = []
        while (rounds.length < ROUNDS)
          rounds.push([await page.multiply(index, count), await page.generate(index, count)])
        multiplying += median(rounds.map(([time]) => time)) / workloads.length
        generating += median(rounds.map(([, time]) => time)) / workloads.length
      }
      rows.push([count, generating, multiplying, `${Math.round((100 * multiplying) / generating)}%`])
    }
    printTable('Decoding with `small`, as a share of the limit, in milliseconds', [
      ['Alternatives', 'Generating', 'The matrix products alone', 'Share of the limit'],
      ...rows,
    ])
  })
}

/** A software adapter says nothing of speed, but it is asked for the same work as a real one. */
export async function countGpuWork({ usual }: Sizes): Promise<void> {
  await inLab(async (lab) => {
    const page = await openEnginePage(lab, 'small', 'webgpu', 'wasm')
    const workloads = await recordWorkloads(page, usual)
    const { dispatches, readBacks } = await page.countGpuStep()
    const rows: (string | number)[][] = [['A step', dispatches, readBacks]]
    for (const count of COUNTS) {
      const steps: number[] = []
      for (const index of workloads.keys()) steps.push(...(await page.stepsOf(index, count)))
      const tokensInStep = steps.reduce((sum, tokens) => sum + tokens) / steps.length
      const each = [dispatches, readBacks].map((calls) => (calls / tokensInStep).toFixed(2))
      rows.push([`A token, writing ${count} (${tokensInStep.toFixed(1)} tokens a step)`, ...each])
    }
    printTable('WebGPU with `small`, counted on a software adapter', [['', 'Dispatches', 'Read-backs'], ...rows])
  }, SOFTWARE_GPU)
}
