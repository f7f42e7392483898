import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { rgb } from 'culori'
import { strToU8 } from 'fflate'
import { imageMeta } from 'image-meta'
import { toDataUri } from '../../../model/markup/data-uri'
import { MIXED, type NodeData, type NodeType } from './node-data'
import { check, copyPlain, strict, syncForbidden } from './strict'
import { fitText } from './text-members'
import { fontKey, hasFont, type World } from './world'

/** What the plugin does to the editor around the canvas. */
export interface Host {
  showUI(html: string, options: F.ShowUIOptions): void
  postMessage(message: unknown): void
  notify(message: string, isError: boolean): void
  closePlugin(): void
}

export interface Run {
  command: string
  listeners: Map<string, Set<(event?: unknown) => void>>
  hasPanel: boolean
}

/** The `figma` global, as far as the plugin uses it. `run` gives the state of the present launch. */
export function createFigma(world: World, host: Host, run: () => Run): F.PluginAPI {
  const { document } = world
  const storage = new Map<string, unknown>()
  const create = <Node>(type: NodeType, values?: Partial<NodeData>) =>
    world.wrap(document.create(type, world.pageId, values)) as Node

  function on(type: string, listener: unknown) {
    check(type !== 'documentchange', 'Cannot register documentchange handler without loading all pages')
    const { listeners } = run()
    listeners.set(type, (listeners.get(type) ?? new Set()).add(listener as () => void))
  }

  const ui = strict<F.UIAPI>(world, 'figma.ui', {
    on,
    postMessage(message) {
      check(run().hasPanel, 'No UI to send a message to')
      host.postMessage(copyPlain(message))
    },
  })

  const clientStorage = strict<F.ClientStorageAPI>(world, 'figma.clientStorage', {
    getAsync: async (key) => copyPlain(storage.get(key)),
    async setAsync(key, value) {
      check(JSON.stringify([...new Map(storage).set(key, value)]).length <= 5e6, 'clientStorage holds 5 MB')
      storage.set(key, copyPlain(value))
    },
  })

  return strict<F.PluginAPI>(world, 'figma', {
    mixed: MIXED,
    ui,
    clientStorage,
    variables: strict<F.VariablesAPI>(world, 'figma.variables', {
      getVariableByIdAsync: async (id) => ({ id }) as F.Variable,
    }),
    util: strict<F.UtilAPI>(world, 'figma.util', {
      rgb(color) {
        const parsed = rgb(color as string)
        check(parsed, `Invalid color: ${color}`)
        return { r: parsed.r, g: parsed.g, b: parsed.b }
      },
    }),
    parameters: strict<F.ParametersAPI>(world, 'figma.parameters', { on }),
    viewport: strict<F.ViewportAPI>(world, 'figma.viewport', { scrollAndZoomIntoView() {} }),
    get command() {
      return run().command
    },
    get currentPage() {
      return world.wrap(world.pageId) as unknown as F.PageNode
    },
    on,
    showUI(html, options = {}) {
      run().hasPanel = true
      host.showUI(html, copyPlain(options))
    },
    notify(message, options) {
      host.notify(message, options?.error ?? false)
      return { cancel() {} }
    },
    closePlugin(message) {
      if (message) host.notify(message, false)
      host.closePlugin()
    },
    commitUndo: document.commit,
    triggerUndo: document.undo,
    getNodeById: () => syncForbidden('getNodeById'),
    getNodeByIdAsync: async (id) => (document.nodes.has(id) ? world.wrap(id) : null),
    listAvailableFontsAsync: async () => world.fonts.map((font) => ({ fontName: { ...font } })),
    async loadFontAsync({ family, style = 'Regular' }) {
      check(hasFont(world, { family, style }), `The font "${family} ${style}" could not be loaded`)
      world.loadedFonts.add(fontKey({ family, style }))
    },
    createFrame: () => create('FRAME'),
    createRectangle: () => create('RECTANGLE'),
    createEllipse: () => create('ELLIPSE'),
    createText() {
      const text = create<F.TextNode>('TEXT')
      fitText(world, text.id)
      return text
    },
    createNodeFromSvg(artwork) {
      check(/<svg[\s>]/.test(artwork), 'Failed to convert SVG file')
      const { width, height } = imageMeta(new TextEncoder().encode(artwork))
      const frame = create<F.FrameNode>('FRAME', { width, height, fills: [] })
      const constraints = { horizontal: 'SCALE', vertical: 'SCALE' } as const
      document.create('VECTOR', frame.id, { width, height, constraints, artwork })
      return frame
    },
    createImage: (bytes) => strict<F.Image>(world, 'image', { hash: addImage(world, bytes) }),
    base64Decode: (text) => strToU8(atob(text), true),
  })
}

/** Stores an image file and returns its hash. */
export function addImage({ images }: World, bytes: Uint8Array): string {
  const { type = '', width = 0, height = 0 } = imageMeta(Uint8Array.from(bytes))
  check(/^(png|jpg|gif)$/.test(type), 'Image type is unsupported')
  check(Math.max(width, height) <= 4096, 'Image is too large')
  const href = toDataUri(bytes, `image/${type === 'jpg' ? 'jpeg' : type}`)
  const hash = [...images].find(([, image]) => image.href === href)?.[0] ?? `image${images.size}`
  images.set(hash, { href, width, height })
  return hash
}
