// Runs the sandbox in QuickJS and reports how long it holds the thread, and whether its memory stays flat.
import { newQuickJSWASMModule, type QuickJSWASMModule } from 'quickjs-emscripten'
import { runInQuickJs } from '../editor/run-in-quickjs'
import { alternative, createPlugin, sandboxCode } from './open-plugin'
import { add, addCrowd, openPoster, rect, text } from './samples'

const REQUESTS = 200

/** Processor time, so that other work on the machine does not count. */
const now = () => Object.values(process.cpuUsage()).reduce((sum, microseconds) => sum + microseconds) / 1000

async function inQuickJs() {
  const vm = (await newQuickJSWASMModule()).newContext()
  const module = { newContext: () => vm } as QuickJSWASMModule
  const evaluate = ({ figma, __html__ }: Record<string, unknown>) =>
    void runInQuickJs(module, sandboxCode, { figma, __html__ })
  const kilobytes = () => Math.round(Number(/memory used +\d+ +(\d+)/.exec(vm.runtime.dumpMemoryUsage())![1]) / 1000)
  return { evaluate, kilobytes }
}

async function holdTheThread() {
  let [turnStart, longest, exportStart] = [now(), 0, 0]
  const plugin = createPlugin({
    evaluate: (await inQuickJs()).evaluate,
    // Drawing an export is Figma's work, and says nothing of the sandbox.
    rasterize: () => ((turnStart += now() - exportStart), new Uint8Array(1)),
  })
  const { editor } = plugin
  const frameId = editor.add('FRAME', null, { width: 400, height: 400 })
  addCrowd(editor, frameId)
  for (const id of editor.world.document.nodes.keys()) editor.world.wrap(id)
  editor.intercept((member) => void (member.includes('exportAsync') && (exportStart = now())))
  await plugin.open()

  const ticking = setInterval(() => ([longest, turnStart] = [Math.max(longest, now() - turnStart), now()]))
  const top = editor.snapshot(frameId).children.at(-1)!.children.at(-1)!.id
  const alternatives = [alternative(add(text('Book now'), top)), alternative(add(rect(), top))]
  const jobs = {
    read: () => plugin.api.readFrame(frameId),
    preview: () => plugin.api.preview(frameId, alternatives[0]!),
    keep: () => plugin.api.keep(frameId, alternatives, 0),
    swap: () => plugin.api.swap(1),
  }
  console.log('| 5,000 layers | Longest stretch | In all |\n|---|---|---|')
  for (const [name, job] of Object.entries(jobs)) {
    const start = (turnStart = now())
    longest = 0
    await job()
    console.log(
      `| ${name} | ${Math.max(longest, now() - turnStart).toFixed(0)} ms | ${(now() - start).toFixed(0)} ms |`,
    )
  }
  clearInterval(ticking)
  editor.close()
}

async function repeatRequests() {
  const { evaluate, kilobytes } = await inQuickJs()
  const { plugin, editor, frameId, rule } = await openPoster({ evaluate })
  for (let request = 1; request <= REQUESTS; request++) {
    const alternatives = [alternative(add(text(`Offer ${request}`), rule.id)), alternative(add(rect(), rule.id))]
    await plugin.api.readFrame(frameId)
    await plugin.api.preview(frameId, alternatives[0]!)
    await plugin.api.keep(frameId, alternatives, 0)
    editor.undo()
    if (request % 50 === 0) console.log(`QuickJS holds ${kilobytes()} kB after ${request} requests`)
  }
  editor.close()
}

await holdTheThread()
await repeatRequests()
