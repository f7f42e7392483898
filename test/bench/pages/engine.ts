// The shipped engine, in a page of the lab.
import * as ort from 'onnxruntime-web/wasm'
import { MAX_ALTERNATIVES } from '../../../model/complete'
import { startDrawing } from '../../../model/draw/start-drawing'
import { createEngine } from '../../../model/engine'
import { logSoftmax } from '../../../model/generate/sample'
import type { Alternative, Design } from '../../../model/markup/design'
import { parseDesign } from '../../../model/markup/parse-design'
import { timeRequest, type Timing } from '../../../model/measure/time-request'
import { loadDecoder, type Decoder } from '../../../model/network/decoder'
import { createInspector } from '../../../model/rank/inspect'
import { costOf, rank } from '../../../model/rank/rank'
import type { Engine, Request, Task } from '../../../model/request'
import type { Runtime } from '../../../model/runtime'
import { ALL_TOKENS } from '../../../model/tokenizer/vocabulary'
import { FONT_PATHS } from '../../../ui/font-paths'
import type { Workload } from '../peers/contender'
import { createRecorder, type Recording } from '../record-request'
import { replay } from '../replay'
import { timeOf } from '../stopwatch'
import { countGpuCalls } from './count-gpu-calls'
import { openProducts } from './matrix-products'

export interface Setup {
  model: 'small' | 'base'
  threads: number
  backend: Runtime['backend']
}

const FILL: Request = { task: { kind: 'add' }, count: 8, seed: 1 }

const download = async (path: string) => new Uint8Array(await (await fetch(path)).arrayBuffer())
const recorder = createRecorder()
const requests: (Recording & { design: Design })[] = []
let runtime: Runtime
let engine: Engine
let decoder: Decoder

export async function start({ model, threads, backend }: Setup): Promise<void> {
  Object.assign(ort.env.wasm, { numThreads: threads, wasmPaths: { wasm: '/ort.wasm', mjs: '/ort.mjs' } })
  await startDrawing(await download('resvg.wasm'), await Promise.all(FONT_PATHS.map(download)))
  runtime = { ort, backend, readFile: (path) => download(`weights/${path}`) }
  engine = await createEngine(runtime, { model, parts: { tap: (own) => recorder.tap((decoder = own)) } })
}

/** Makes a real Fill, and keeps the first eight alternatives that the model writes as `index`, if there are so many. */
export async function record(index: number, design: Design): Promise<Workload | undefined> {
  await engine.read(design)
  // An alternative that leaves the model no choice, such as a copy, is not recorded, so more may have to be asked for.
  for (let count = FILL.count; count <= MAX_ALTERNATIVES; count *= 2) {
    await engine.complete({ ...FILL, count })
    if (recorder.recording().alternatives.length >= FILL.count) break
  }
  const recording = recorder.recording()
  recording.alternatives = recording.alternatives.slice(0, FILL.count)
  if (recording.alternatives.length < FILL.count) return undefined
  requests[index] = { ...recording, design }
  return {
    frame: recording.prefix.map(([token]) => token!),
    alternatives: recording.alternatives.map(([first, ...later]) => ({
      lead: first!.positions.map(([token]) => token!),
      length: later.reduce((sum, { positions }) => sum + positions.length, 1),
    })),
  }
}

export async function read(index: number): Promise<number> {
  await decoder.readPrefix([])
  return timeOf(() => decoder.readPrefix(requests[index]!.prefix))
}

export function generate(index: number, count: number): Promise<number> {
  const { prefix, alternatives } = requests[index]!
  // The frame has been read, so this only drops the branches of the round before.
  return timeOf(async () => replay(decoder, await decoder.readPrefix(prefix), alternatives.slice(0, count)))
}

/** The whole request, with the grammar, the scorer, pictures and ranking. */
export const complete = (index: number, count: number): Promise<Timing> =>
  timeRequest(engine, requests[index]!.design, { ...FILL, count })

/** The log-probability of every token after a prompt without tags, with no rounding to eight bits. */
export async function predict(prompt: number[]): Promise<number[]> {
  const positions = prompt.map((token) => [token])
  const exact = await loadDecoder(runtime, 'small', 'floats')
  const after = await exact.readPrefix(positions.slice(0, -1))
  const wanted = Array.from({ length: ALL_TOKENS }, (_, token) => token)
  const [next] = await exact.advance([{ after, positions: positions.slice(-1), wanted }])
  return [...logSoftmax(next!.logits)]
}

/** Reading from markup, a request for eight, and then drawing and ranking those eight once more on their own. */
export async function timeMarkup(markup: string, task: Task): Promise<Timing & { ranking: number }> {
  await decoder.readPrefix([])
  await decoder.readAhead?.()
  let design: Design
  const parsing = await timeOf(async () => (design = parseDesign(markup)))
  let alternatives: Alternative[] = []
  const watched: Engine = {
    ...engine,
    complete: async (...asked) => ({ alternatives } = await engine.complete(...asked)),
  }
  const timing = await timeRequest(watched, design!, { ...FILL, task })
  if (!timing.alternatives) throw new Error(`Nothing was proposed for ${JSON.stringify(task)}.`)
  const ranking = await timeOf(async () => {
    const inspect = createInspector({ ...design }, {})
    rank(
      alternatives.map((own) => ({ ...own, score: -costOf(inspect(own.changes)) })),
      FILL.count,
      [],
      true,
    )
  })
  return { ...timing, read: parsing + timing.read, ranking }
}

/** How many tokens each step of the model reads when it generates. */
export async function stepsOf(index: number, count: number): Promise<number[]> {
  const { prefix, alternatives } = requests[index]!
  const steps: number[] = []
  let last = await decoder.readPrefix(prefix)
  // Each token that is read takes the next slot, and what alternatives share is read once.
  const advance: Decoder['advance'] = async (advances) => {
    const read = await decoder.advance(advances)
    steps.push(Math.max(...read.map(({ slot }) => slot)) - last)
    last += steps.at(-1)!
    return read
  }
  await replay({ ...decoder, advance }, last, alternatives.slice(0, count))
  return steps
}

let products: ReturnType<typeof openProducts> | undefined

/** The time of the same steps as `generate` takes, with nothing but the products with the layers' weights. */
export async function multiply(index: number, count: number): Promise<number> {
  return (await (products ??= openProducts(runtime)))(await stepsOf(index, count))
}

/** What a step of several tokens in two branches asks of WebGPU. It does not depend on how many there are. */
export async function countGpuStep() {
  const onGpu = await loadDecoder({ ...runtime, backend: 'webgpu' })
  const after = await onGpu.readPrefix([[1], [2]])
  const stop = countGpuCalls()
  await onGpu.advance([3, 4].map((token) => ({ after, positions: [[token], [token]], wanted: [1, 2] })))
  return stop()
}
