import { signal } from '@preact/signals'
import { newQuickJSWASMModule, newVariant, RELEASE_SYNC } from 'quickjs-emscripten'
import { parseDesign } from '../../../model/markup/parse-design'
import { createEditor } from '../figma/create-editor'
import { openPanelFrames, type Theme } from '../open-panel-frames'
import { runInQuickJs } from '../run-in-quickjs'
import type { Assets } from './load-assets'
import { rasterize } from './paint'

export type Playground = ReturnType<typeof createPlayground>

const TOAST_MS = 4000

/** Joins the stand-in for Figma to the built plugin: its sandbox in QuickJS, and its panel in nested frames. */
export function createPlayground({ code, html, domains, editorStyles, canvasStyles }: Assets) {
  const theme = signal<Theme>(matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')
  const pages = signal<{ id: string; frameId: string; name: string }[]>([])
  /** Counts changes to the document. */
  const revision = signal(0)
  const toast = signal<string | undefined>(undefined)
  const panelSize = signal<{ width?: number; height?: number } | undefined>(undefined)
  const panelContainer = document.createElement('div')
  let panel: ReturnType<typeof openPanelFrames> | undefined
  let stopSandbox: (() => void) | undefined

  function notify(message: string) {
    toast.value = message
    setTimeout(() => toast.value === message && (toast.value = undefined), TOAST_MS)
  }

  const editor = createEditor({
    rasterize: (svg, width, height) => rasterize(svg, width, height, canvasStyles),
    onChange: () => revision.value++,
    notify,
    showUI(html, { width, height }) {
      panelSize.value = { width, height }
      const options = { html, domains, styles: editorStyles, theme: theme.value, onMessage: editor.sendToPlugin }
      panel = openPanelFrames(panelContainer, options)
    },
    postMessage: (message) => panel?.send(message),
    closePlugin() {
      stopSandbox?.()
      panel?.close()
      panel = panelSize.value = undefined
    },
  })

  theme.subscribe((value) => {
    document.documentElement.className = `figma-${value}`
    panel?.setTheme(value)
  })

  return {
    editor,
    theme,
    pages,
    revision,
    toast,
    panelSize,
    panelContainer,
    notify,

    /** Starts the plugin afresh, as its menu, a quick action or a relaunch button does. */
    async launch(command = 'open', parameters?: object) {
      const module = await newQuickJSWASMModule(newVariant(RELEASE_SYNC, { wasmLocation: 'quickjs.wasm' }))
      const start = () => (stopSandbox = runInQuickJs(module, code, { figma: editor.figma, __html__: html }))
      editor.launch(start, { command, parameters })
    },

    /** Puts a design on a page of its own, selects its frame and returns the frame's id. */
    openSvg(markup: string, name: string): string {
      const design = parseDesign(markup)
      const id = editor.openPage()
      const frameId = editor.addDesign(design, name)
      pages.value = [...pages.value, { id, frameId, name }]
      editor.select(frameId)
      return frameId
    },

    showPage(index: number) {
      const { id, frameId } = pages.value[index]!
      editor.openPage(id)
      if (editor.world.document.nodes.has(frameId)) editor.select(frameId)
    },
  }
}
