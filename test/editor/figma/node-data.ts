// What the stand-in stores for a node, and which properties each type of node has.
import type * as F from '@figma/plugin-typings/plugin-api-standalone'

export const MIXED: F.PluginAPI['mixed'] = Symbol('figma.mixed') as never

export const solid = (r: number, g: number, b: number): F.SolidPaint => ({ type: 'SOLID', color: { r, g, b } })

type Defaults<Node> = { -readonly [Key in keyof Node]?: Exclude<Node[Key], symbol> }
const defaults =
  <Node>() =>
  <Key extends keyof Node>(values: Pick<Required<Defaults<Node>>, Key>) =>
    values

const scene = defaults<F.RectangleNode>()({
  visible: true,
  locked: false,
  width: 100,
  height: 100,
  relativeTransform: [
    [1, 0, 0],
    [0, 1, 0],
  ],
  boundVariables: {},
})
const layer = defaults<F.RectangleNode>()({
  opacity: 1,
  blendMode: 'PASS_THROUGH',
  isMask: false,
  maskType: 'ALPHA',
  effects: [],
  layoutPositioning: 'AUTO',
  layoutAlign: 'INHERIT',
  layoutGrow: 0,
  gridRowAnchorIndex: -1,
  gridColumnAnchorIndex: -1,
  gridRowSpan: 1,
  gridColumnSpan: 1,
})
const filled = defaults<F.RectangleNode>()({ fills: [solid(0.85, 0.85, 0.85)], fillStyleId: '' })
const stroked = defaults<F.RectangleNode>()({
  strokes: [],
  strokeStyleId: '',
  strokeWeight: 1,
  strokeAlign: 'INSIDE',
  strokeCap: 'NONE',
  dashPattern: [],
  fillGeometry: [],
  strokeGeometry: [],
  constraints: { horizontal: 'MIN', vertical: 'MIN' },
})
const corners = defaults<F.RectangleNode>()({
  topLeftRadius: 0,
  topRightRadius: 0,
  bottomRightRadius: 0,
  bottomLeftRadius: 0,
})
const framing = defaults<F.FrameNode>()({
  fills: [solid(1, 1, 1)],
  clipsContent: true,
  layoutMode: 'NONE',
  layoutWrap: 'NO_WRAP',
  primaryAxisSizingMode: 'FIXED',
  counterAxisSizingMode: 'FIXED',
  counterAxisAlignItems: 'MIN',
  itemSpacing: 0,
  itemReverseZIndex: false,
  paddingLeft: 0,
  paddingRight: 0,
  paddingTop: 0,
  paddingBottom: 0,
  gridRowCount: 1,
  gridColumnCount: 1,
  gridRowGap: 0,
  gridColumnGap: 0,
  gridAutoTracks: 'NONE',
  gridItemsPositioning: 'MANUAL',
})
const arc = defaults<F.EllipseNode>()({ arcData: { startingAngle: 0, endingAngle: 2 * Math.PI, innerRadius: 0 } })
const writing = defaults<F.TextNode>()({
  characters: '',
  textAlignHorizontal: 'LEFT',
  textAlignVertical: 'TOP',
  textAutoResize: 'WIDTH_AND_HEIGHT',
  leadingTrim: 'NONE',
  paragraphSpacing: 0,
  autoRename: true,
})
const paging = defaults<F.PageNode>()({ backgrounds: [solid(0.96, 0.96, 0.96)] })

/** What may differ from one character to the next. */
export const PLAIN_TEXT = defaults<F.StyledTextSegment>()({
  fontName: { family: 'Inter', style: 'Regular' },
  fontSize: 12,
  lineHeight: { unit: 'AUTO' },
  letterSpacing: { unit: 'PERCENT', value: 0 },
  textCase: 'ORIGINAL',
  textDecoration: 'NONE',
  fills: [solid(0, 0, 0)],
  fillStyleId: '',
  textStyleId: '',
  boundVariables: {},
})
export type CharacterStyle = typeof PLAIN_TEXT

const shape = { ...scene, ...layer, ...filled, ...stroked }
const frame = { ...shape, ...corners, ...framing }

export const DEFAULTS = {
  PAGE: paging,
  SECTION: { ...scene, ...filled },
  GROUP: { ...scene, ...layer },
  FRAME: frame,
  COMPONENT: frame,
  COMPONENT_SET: frame,
  INSTANCE: frame,
  SLOT: frame,
  BOOLEAN_OPERATION: shape,
  RECTANGLE: { ...shape, ...corners },
  ELLIPSE: { ...shape, ...arc },
  VECTOR: shape,
  STAR: shape,
  POLYGON: shape,
  LINE: shape,
  TEXT: { ...scene, ...layer, ...stroked, ...writing },
} satisfies Partial<Record<F.NodeType, object>>

export type NodeType = keyof typeof DEFAULTS

/** Typed as if it had every property. It has only those in its type's `DEFAULTS`, and no value is changed in place. */
export type NodeData = Readonly<typeof frame & typeof arc & typeof writing & typeof paging> & {
  readonly id: string
  readonly type: NodeType
  readonly name: string
  readonly parentId: string | null
  readonly childIds: readonly string[]
  readonly sharedData: Readonly<Record<string, string>>
  readonly relaunchData: Readonly<Record<string, string>>
  /** One for each UTF-16 unit of a text, and one if it is empty. */
  readonly styles: readonly CharacterStyle[]
  readonly componentId?: string
  /** Imported artwork, which the stand-in draws without turning it into paths. */
  readonly artwork?: string
}

export const isGroup = (node: NodeData) => node.type === 'GROUP' || node.type === 'BOOLEAN_OPERATION'
export const isFrame = (node: NodeData) => 'layoutMode' in node
export const holdsChildren = (node: NodeData) =>
  isGroup(node) || isFrame(node) || node.type === 'PAGE' || node.type === 'SECTION'
