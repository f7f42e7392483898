import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { right, union } from '../../../model/markup/box'
import type { Box, Design } from '../../../model/markup/design'
import { DEFAULT_FONTS } from '../../../model/markup/fonts'
import { addDesign, fontsOfFamily } from './add-design'
import { createFigma, type Host, type Run } from './create-figma'
import { createDocument } from './document'
import { drawNodes } from './draw-nodes'
import { absoluteBounds } from './geometry'
import { layOut } from './lay-out'
import { PLAIN_TEXT, type CharacterStyle, type NodeData, type NodeType } from './node-data'
import type { VerticalMetrics } from './set-type'
import { check, copyPlain } from './strict'
import { fitText } from './text-members'
import type { Rasterize, World } from './world'
import { wrapNode } from './wrap-node'

export interface EditorOptions extends Partial<Host> {
  rasterize: Rasterize
  metrics?: VerticalMetrics
  /** Called soon after the document, the page or the selection has changed. */
  onChange?(): void
}

export type Editor = ReturnType<typeof createEditor>
export type Snapshot = Omit<NodeData, 'childIds' | 'parentId'> & { children: Snapshot[] }

/** A strict stand-in for Figma: the `figma` global for a plugin, and around it what a designer can do. */
export function createEditor(options: EditorOptions) {
  const wrappers = new Map<string, F.SceneNode>()
  const notices: { message: string; isError: boolean }[] = []
  const changes = new Map<string, { pageId: string; change: object }>()
  const events = new Set<string>()
  let run: Run | undefined
  let onCall: ((member: string) => void) | undefined
  let flushing = false

  const document = createDocument(noteChange)
  const world: World = {
    document,
    pageId: '',
    selection: [],
    images: new Map(),
    styles: new Map(),
    fonts: [...new Set(['Inter', ...Object.values(DEFAULT_FONTS).flat()])].flatMap(fontsOfFamily),
    loadedFonts: new Set(),
    metrics: options.metrics ?? (() => ({ ascent: 0.969, descent: 0.241 })),
    rasterize: options.rasterize,
    byUser: false,
    pageListeners: new Map(),
    enter(member) {
      if (world.byUser) return
      // Figma ends a closed plugin's code. Here its last promises still settle, and their replies go nowhere.
      check(run || member.includes('figma.ui'), `${member} was used while the plugin is closed`)
      onCall?.(member)
    },
    wrap: (id) => wrappers.get(id) ?? wrappers.set(id, wrapNode(world, id)).get(id)!,
    select(ids) {
      if (ids.join() === world.selection.join()) return
      world.selection = ids
      announce('selectionchange')
    },
  }

  function noteChange(before: NodeData | undefined, after: NodeData | undefined) {
    const { id, type } = (after ?? before)!
    announce()
    if (!after) {
      wrappers.delete(id)
      world.select(world.selection.filter((other) => other !== id))
    }
    // Figma reports a child that comes or goes, and not its parent.
    if (!run || type === 'PAGE' || (before && after && before.childIds !== after.childIds)) return
    const change = after
      ? { id, type: before ? 'PROPERTY_CHANGE' : 'CREATE' }
      : { id, type: 'DELETE', node: { id, type, removed: true } }
    if (after && before && changes.has(id)) return
    changes.set(id, { pageId: world.pageId, change })
  }

  const emit = (type: string, event?: unknown) => run?.listeners.get(type)?.forEach((listener) => listener(event))

  /** Events come late and in batches, as in Figma. */
  function announce(event?: string) {
    if (event) events.add(event)
    if (flushing) return
    flushing = true
    setTimeout(() => {
      flushing = false
      const [batch, types] = [[...changes], [...events]]
      changes.clear()
      events.clear()
      for (const [pageId, listeners] of world.pageListeners) {
        const nodeChanges = batch
          .filter(([, noted]) => noted.pageId === pageId)
          .map(([id, { change }]) => ({ ...change, ...(document.nodes.has(id) && { node: world.wrap(id) }) }))
        if (nodeChanges.length) listeners.forEach((listener) => listener({ nodeChanges } as F.NodeChangeEvent))
      }
      types.forEach((type) => emit(type))
      options.onChange?.()
    })
  }

  function close() {
    if (!run) return
    emit('close')
    run = undefined
    world.pageListeners.clear()
    world.loadedFonts.clear()
    document.commit()
    options.closePlugin?.()
  }

  const host: Host = {
    showUI: (html, size) => options.showUI?.(html, size),
    postMessage: (message) => run && options.postMessage?.(message),
    notify(message, isError) {
      notices.push({ message, isError })
      options.notify?.(message, isError)
    },
    closePlugin: close,
  }
  const figma = createFigma(world, host, () => run ?? { command: '', listeners: new Map(), hasPanel: true })

  /** Acts as the designer, in one undo step. */
  function edit<T>(action: (figma: F.PluginAPI) => T): T {
    document.commit()
    world.byUser = true
    try {
      return action(figma)
    } finally {
      world.byUser = false
      document.commit()
    }
  }

  function snapshot(id: string): Snapshot {
    const { childIds, parentId, ...node } = document.get(id)
    return { ...node, children: childIds.map(snapshot) }
  }

  const boundsOfPage = (): Box => {
    const boxes = document.get(world.pageId).childIds.map((id) => absoluteBounds(document, id))
    return boxes.length ? union(boxes) : { x: 0, y: 0, width: 1, height: 1 }
  }

  world.pageId = edit(() => document.create('PAGE', null))

  return {
    figma,
    /** The stand-in's insides, for setting up fonts, images and styles. */
    world,
    /** Every toast shown so far. */
    notices,
    isRunning: () => run !== undefined,

    /** Starts a fresh run. `start` evaluates the plugin's code, after which the `run` event fires. */
    launch(start: () => void, { command = 'open', parameters }: { command?: string; parameters?: object } = {}) {
      close()
      run = { command, listeners: new Map(), hasPanel: false }
      start()
      emit('run', { command, parameters })
    },
    close,
    /** Delivers a message from the panel. */
    sendToPlugin: (message: unknown) => void emit('message', copyPlain(message)),

    edit,
    /** Changes one node as the designer. */
    change: <Node = F.FrameNode>(id: string, action: (node: Node) => void) =>
      edit(() => action(world.wrap(id) as Node)),
    select: (...ids: string[]) => world.select(ids.map((id) => document.get(id).id)),
    selection: () => world.selection,
    undo: document.undo,
    /** Goes to a page, or to a new one, and returns its id. */
    openPage(id = edit(() => document.create('PAGE', null))) {
      world.pageId = id
      world.select([])
      announce('currentpagechange')
      return id
    },

    /** Adds a design as a frame to the right of what the page holds, and returns the frame's id. */
    addDesign(design: Design, name = 'Frame'): string {
      const x = document.get(world.pageId).childIds.length ? right(boundsOfPage()) + 100 : 0
      const relativeTransform: F.Transform = [
        [1, 0, x],
        [0, 1, 0],
      ]
      return edit(() => addDesign(world, design, { name, relativeTransform }))
    },
    /** Adds any node and returns its id. `style` is that of a text's characters. */
    add(type: NodeType, parentId: string | null, values: NodeValues = {}): string {
      const { x = 0, y = 0, style, ...rest } = values
      const styles = Array<CharacterStyle>(rest.characters?.length || 1).fill({ ...PLAIN_TEXT, ...style })
      const relativeTransform: F.Transform = [
        [1, 0, x],
        [0, 1, y],
      ]
      return edit(() => {
        const id = document.create(type, parentId ?? world.pageId, {
          relativeTransform,
          styles,
          ...(rest.characters && { name: rest.characters }),
          ...rest,
        })
        if (type === 'TEXT') fitText(world, id)
        else layOut(document, id)
        return id
      })
    },

    /** A node and all inside it as plain data; the current page by default. */
    snapshot: (id = world.pageId) => snapshot(id),
    /** A node's box on the page; by default, that of all that the page holds. */
    boundsOf: (id?: string) => (id ? absoluteBounds(document, id) : boundsOfPage()),
    /** The current page as SVG, cut to `view`. Each node is a group with its id in `data-node`. */
    drawPage: (view = boundsOfPage()) => drawNodes(world, document.get(world.pageId).childIds, view),
    /** Hears of each use of the API before it happens, such as `set node.fills`. Throwing makes that use fail. */
    intercept: (listener?: (member: string) => void) => void (onCall = listener),
  }
}

export type NodeValues = Partial<NodeData> & { x?: number; y?: number; style?: Partial<CharacterStyle> }
