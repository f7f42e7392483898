// Runs the real sandbox bundle against the stand-in, and speaks to it as the panel does.
import { expose, wrap } from 'comlink'
import { setTimeout as sleep } from 'node:timers/promises'
import { Script } from 'node:vm'
import { startDrawingInNode } from '../../model/cli/node-runtime'
import { channelEndpoint } from '../../model/markup/channel-endpoint'
import type { Alternative, Change } from '../../model/markup/design'
import { parseDesign } from '../../model/markup/parse-design'
import type { PanelApi, SandboxApi, Selection } from '../../plugin/api'
import { bundle } from '../../scripts/build/bundle'
import { createEditor, type EditorOptions } from '../editor/figma/create-editor'
import { rasterizeWithResvg } from '../editor/figma/rasterize-with-resvg'

const [{ js }] = await Promise.all([
  bundle('plugin/main.ts', { target: 'es2017', minify: false }),
  startDrawingInNode(),
])
const script = new Script(js, { filename: 'sandbox.js' })

export const sandboxCode = js
export type Plugin = ReturnType<typeof createPlugin>
export type FrameSelection = Extract<Selection, { kind: 'frame' }>
type Evaluate = (globals: Record<string, unknown>) => void

/** A context of its own has the language's built-ins and nothing else, like Figma's sandbox. */
export const evaluateInNode: Evaluate = (globals) => void script.runInNewContext(globals)

export function createPlugin({
  evaluate = evaluateInNode,
  ...options
}: Partial<EditorOptions> & { evaluate?: Evaluate } = {}) {
  let toPanel: (message: unknown) => void = () => {}
  let onClose = () => {}
  let api: SandboxApi
  const selections: Selection[] = []
  const editor = createEditor({
    // Small, since most tests never look at the pixels.
    rasterize: (svg, width, height) => rasterizeWithResvg(svg, Math.min(width, 24), Math.min(height, 24)),
    postMessage: (message) => void setImmediate(toPanel, message),
    closePlugin: () => onClose(),
    ...options,
  })
  let launches = 0

  /** A run's timers end with it. */
  function start() {
    const launch = ++launches
    const timer = (action: () => void, delay: number) =>
      setTimeout(() => launch === launches && editor.isRunning() && action(), delay)
    evaluate({ figma: editor.figma, __html__: '', setTimeout: timer, clearTimeout })
  }

  /** Lets Figma's events arrive, and waits for the work that they cause. */
  async function settle(milliseconds = 0) {
    await sleep(milliseconds)
    await sleep(0)
    // Any queued job would do. This one is refused before it touches anything.
    if (editor.isRunning()) await api.readFrame('none').catch(() => {})
  }

  const plugin = {
    editor,
    selections,
    settle,
    get api() {
      return api
    },
    selection: () => selections.at(-1) as FrameSelection,

    async open(launch?: Parameters<typeof editor.launch>[1]) {
      editor.launch(start, launch)
      const endpoint = channelEndpoint(
        // As Figma delivers it: later, and after the events that are due.
        (message) => void setTimeout(() => editor.sendToPlugin(message)),
        (receive) => (toPanel = receive),
      )
      expose({ selectionChanged: (selection) => void selections.push(selection) } satisfies PanelApi, endpoint)
      api = wrap<SandboxApi>(endpoint) as SandboxApi
      const started = await api.start()
      selections.push(started.selection)
      return started
    },

    /** Presses a relaunch button, and resolves to what the plugin says as it closes. */
    async press(command: 'previous' | 'next') {
      editor.close()
      await new Promise<void>((resolve) => {
        onClose = resolve
        editor.launch(start, { command })
      })
      return editor.notices.at(-1)!
    },

    async select(...ids: string[]) {
      editor.select(...ids)
      await settle()
      return plugin.selection()
    },

    /** The frame as the engine would get it. */
    async read(frameId: string) {
      const frame = await api.readFrame(frameId)
      return { ...frame, ...parseDesign(frame.markup) }
    },

    /** Keeps the only alternative, and returns the first node that it leaves selected. */
    async keep(frameId: string, ...changes: Change[]) {
      await api.keep(frameId, [alternative(...changes)], 0)
      return editor.snapshot(editor.selection()[0]!)
    },
  }
  return plugin
}

export const alternative = (...changes: Change[]): Alternative => ({ changes, label: 'Result' })
