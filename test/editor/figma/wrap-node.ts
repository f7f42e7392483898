import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { drawNodes } from './draw-nodes'
import { absoluteBounds, absoluteMatrix, renderBounds, toTransform } from './geometry'
import { layOut, moveTo, occupant, place, resize } from './lay-out'
import { DEFAULTS, holdsChildren, isFrame, MIXED, type NodeData } from './node-data'
import { check, copyPlain, join, strict, syncForbidden } from './strict'
import { fitText, needFonts, textMembers } from './text-members'
import { validate } from './validate'
import type { World } from './world'

const READ_ONLY = /^(width|height|boundVariables|(fill|stroke)Geometry|grid\w+AnchorIndex)$/
const NO_OVERRIDE = /^(relativeTransform|x|y|size|constraints|layoutPositioning|isMask)$/
const CORNERS = ['topLeftRadius', 'topRightRadius', 'bottomRightRadius', 'bottomLeftRadius'] as const

/** The object that a plugin holds for a node. Once the node is removed, all but `id`, `type` and `removed` throw. */
export function wrapNode(world: World, id: string): F.SceneNode {
  const { document } = world
  const data = () => document.get(id)
  const { type } = data()

  /** Whether the children of `parentId` are fixed by a component. A slot opens its instance up again. */
  const isSealed = (parentId: string | null) =>
    parentId !== null &&
    [document.get(parentId), ...document.ancestors(parentId)].find(({ type }) => /^(INSTANCE|SLOT)$/.test(type))
      ?.type === 'INSTANCE'

  function accept<T>(property: string, value: T): T {
    const fixed = NO_OVERRIDE.test(property) && isSealed(data().parentId)
    check(!fixed, `This property cannot be overridden in an instance: ${property}`)
    return validate(property, value)
  }

  function write(values: Partial<NodeData>) {
    document.set(id, values)
    layOut(document, id)
  }

  function setStored(property: string, value: never) {
    if (property.endsWith('StyleId')) syncForbidden(`set ${property}`)
    accept(property, value)
    const flows = () => (document.get(data().parentId!).layoutMode ?? 'NONE') !== 'NONE'
    check(value !== 'ABSOLUTE' || flows(), 'Can only set layoutPositioning = ABSOLUTE in an auto-layout parent')
    check(property !== 'gridRowCount' || data().gridAutoTracks !== 'ROWS', 'The grid sets its own row count')
    if (property === 'relativeTransform') place(document, id, copyPlain(value))
    const detached = { fills: { fillStyleId: '' }, strokes: { strokeStyleId: '' } }[property]
    const renamed = property === 'name' && type === 'TEXT' && { autoRename: false }
    write({ [property]: copyPlain(value), ...detached, ...renamed })
  }

  const stored = {}
  for (const property of ['name', ...Object.keys(DEFAULTS[type])]) {
    Object.defineProperty(stored, property, {
      enumerable: true,
      configurable: true,
      get: () => copyPlain(data()[property as keyof NodeData]),
      set: READ_ONLY.test(property) ? undefined : (value) => setStored(property, value as never),
    })
  }

  const textsIn = (id: string): NodeData[] =>
    document.get(id).type === 'TEXT' ? [document.get(id)] : document.get(id).childIds.flatMap(textsIn)

  function insert(index: number, child: F.SceneNode, cell = [-1, -1]) {
    const formerId = document.get(child.id).parentId
    check(!isSealed(id), 'Cannot move node. New parent is an instance or is inside of an instance')
    check(!isSealed(formerId), 'Cannot move node. It is inside of an instance')
    check(index >= 0 && index <= data().childIds.length, 'Index out of bounds')
    const line = [data(), ...document.ancestors(id)].map((node) => node.id)
    const { componentId = child.id } = document.get(child.id)
    check(!line.includes(child.id) && !line.includes(componentId), 'Cannot move node. It would create a cycle')
    for (const text of textsIn(child.id))
      needFonts(
        world,
        text.styles.map(({ fontName }) => fontName),
      )
    document.move(child.id, id, index)
    if (data().layoutMode === 'GRID') {
      document.set(child.id, { gridRowAnchorIndex: cell[0], gridColumnAnchorIndex: cell[1] })
    }
    layOut(document, formerId)
    layOut(document, id)
  }

  function paintStyle(styleId: string) {
    check(world.styles.get(styleId)?.fills, `Cannot find style ${styleId}`)
    return world.styles.get(styleId)!.fills!
  }

  const base = {
    id,
    get removed() {
      return !document.nodes.has(id)
    },
    get parent() {
      const { parentId } = data()
      return parentId ? (world.wrap(parentId) as F.FrameNode) : null
    },
    remove() {
      const { parentId } = data()
      check(!isSealed(parentId), 'Removing this node is not allowed')
      const above = document.ancestors(id)
      document.remove(id)
      layOut(document, above.find((node) => document.nodes.has(node.id))?.id ?? null)
    },
    getSharedPluginData: (namespace, key) => data().sharedData[`${namespace}/${key}`] ?? '',
    setSharedPluginData(namespace, key, value) {
      check(/^[a-z0-9]{3,}$/i.test(namespace), 'The namespace must be at least 3 alphanumeric characters')
      check(new TextEncoder().encode(namespace + key + value).length <= 100_000, 'The entry exceeds 100 kB')
      const entries = Object.entries({ ...data().sharedData, [`${namespace}/${key}`]: value })
      document.set(id, { sharedData: Object.fromEntries(entries.filter(([, text]) => text)) })
    },
    setRelaunchData: (relaunchData) => document.set(id, { relaunchData: copyPlain(relaunchData) }),
    getRelaunchData: () => copyPlain(data().relaunchData),
  } satisfies Partial<F.BaseNodeMixin>

  const scene = {
    get x() {
      return data().relativeTransform[0][2]
    },
    set x(x) {
      moveTo(document, data(), accept('x', x), data().relativeTransform[1][2])
      layOut(document, id)
    },
    get y() {
      return data().relativeTransform[1][2]
    },
    set y(y) {
      moveTo(document, data(), data().relativeTransform[0][2], accept('y', y))
      layOut(document, id)
    },
    get absoluteTransform() {
      return toTransform(absoluteMatrix(document, id))
    },
    get absoluteBoundingBox() {
      return absoluteBounds(document, id)
    },
    get absoluteRenderBounds() {
      return renderBounds(document, id)
    },
    resize(width, height) {
      resize(document, id, accept('size', width), type === 'LINE' ? 0 : accept('size', height))
      if (type !== 'TEXT') return layOut(document, id)
      document.set(id, { textAutoResize: 'NONE' })
      fitText(world, id)
    },
    rescale(factor) {
      const { width, height } = data()
      resize(document, id, width * accept('size', factor), height * factor, true)
      layOut(document, id)
    },
    clone: () => world.wrap(document.copy(id, world.pageId)) as F.RectangleNode,
    setBoundVariable(field: string, variable: F.Variable | string | null) {
      if (typeof variable === 'string') syncForbidden('setBoundVariable with an id')
      const alias = variable ? { type: 'VARIABLE_ALIAS', id: variable.id } : undefined
      write({ boundVariables: { ...data().boundVariables, [field]: alias } })
    },
    exportAsync: (async (settings: F.ExportSettingsImage | F.ExportSettingsSVGString) => {
      const box = settings.useAbsoluteBounds ? absoluteBounds(document, id) : renderBounds(document, id)
      check(box && data().visible, 'Failed to export node. This node may not have any visible layers')
      const svg = drawNodes(world, [id], box)
      if (settings.format === 'SVG_STRING') {
        check(settings.svgOutlineText === false, 'The stand-in cannot outline text')
        return svg
      }
      const { type, value } = settings.constraint ?? { type: 'SCALE', value: 1 }
      const scale = value / { SCALE: 1, WIDTH: box.width, HEIGHT: box.height }[type]
      const pixels = (length: number) => Math.max(1, Math.round(length * scale))
      return world.rasterize(svg, pixels(box.width), pixels(box.height))
    }) as F.ExportMixin['exportAsync'],
  } satisfies Partial<F.RectangleNode>

  const painted = {
    setFillStyleIdAsync: async (fillStyleId) => write({ fills: paintStyle(fillStyleId), fillStyleId }),
    setStrokeStyleIdAsync: async (strokeStyleId) => write({ strokes: paintStyle(strokeStyleId), strokeStyleId }),
  } satisfies Partial<F.RectangleNode>

  const cornered = {
    get cornerRadius(): number | F.PluginAPI['mixed'] {
      return new Set(CORNERS.map((corner) => data()[corner])).size > 1 ? MIXED : data().topLeftRadius
    },
    set cornerRadius(radius) {
      write(Object.fromEntries(CORNERS.map((corner) => [corner, accept('cornerRadius', radius)])))
    },
  } satisfies Partial<F.RectangleNode>

  const container = {
    get children() {
      return data().childIds.map(world.wrap)
    },
    appendChild: (child) => insert(data().childIds.length, child),
    insertChild: (index, child) => insert(index, child),
    findAllWithCriteria({ types }) {
      check(types?.join() === 'TEXT', 'The stand-in finds only text')
      return textsIn(id).map((text) => world.wrap(text.id)) as never
    },
  } satisfies Partial<F.ChildrenMixin>

  const frame = {
    appendChildAt(child, row, column) {
      const grid = data()
      check(grid.layoutMode === 'GRID' && grid.gridItemsPositioning === 'MANUAL', 'Not a grid with manual positions')
      check(row < grid.gridRowCount && column < grid.gridColumnCount, 'Row or column index out of bounds')
      check(!occupant(document, id, row, column), 'The cell is occupied by another node')
      insert(grid.childIds.length, child, [row, column])
    },
  } satisfies Partial<F.FrameNode>

  const component = {
    createInstance: () => world.wrap(document.copy(id, world.pageId, true)) as F.InstanceNode,
  } satisfies Partial<F.ComponentNode>

  const instance = {
    get mainComponent() {
      return syncForbidden('get mainComponent')
    },
    getMainComponentAsync: async () => world.wrap(data().componentId!) as F.ComponentNode,
    detachInstance() {
      const { componentId, ...node } = data()
      check(componentId, 'Not an instance')
      const frameId = document.create('FRAME', null, node)
      document.move(frameId, node.parentId!, document.get(node.parentId!).childIds.indexOf(id))
      for (const childId of node.childIds) document.move(childId, frameId)
      document.remove(id)
      return world.wrap(frameId) as F.FrameNode
    },
  } satisfies Partial<F.InstanceNode>

  const listeners = () => world.pageListeners.get(id) ?? world.pageListeners.set(id, new Set()).get(id)!
  const page = {
    get selection() {
      return id === world.pageId ? world.selection.map(world.wrap) : []
    },
    set selection(nodes) {
      const onPage = nodes.every((node) => document.ancestors(node.id).at(-1)?.id === id)
      check(onPage, 'The selection of a page can only include nodes in that page')
      world.select(nodes.map((node) => node.id))
    },
    on: (_type, listener) => void listeners().add(listener),
    off: (_type, listener) => void listeners().delete(listener),
  } satisfies Partial<F.PageNode>

  const members = join(
    { type },
    base,
    stored,
    type === 'PAGE' ? page : scene,
    'strokes' in data() && painted,
    'topLeftRadius' in data() && cornered,
    holdsChildren(data()) && container,
    isFrame(data()) && frame,
    type === 'COMPONENT' && component,
    type === 'INSTANCE' && instance,
    type === 'TEXT' && textMembers(world, id),
  )
  return strict<F.SceneNode>(world, 'node', members)
}
