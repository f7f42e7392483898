// Loads a node of Figma's REST output, fetched with `geometry=paths`, into the stand-in.
import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { compose, fromTriangles, identity, type Matrix } from 'transformation-matrix'
import { toMatrix, toTransform } from '../../editor/figma/geometry'
import { DEFAULTS, PLAIN_TEXT, type CharacterStyle, type NodeData, type NodeType } from '../../editor/figma/node-data'
import { hasFont, type World } from '../../editor/figma/world'

type RestPaint = Omit<F.ImagePaint, 'type' | 'scaleMode'> & {
  type: F.Paint['type']
  color: F.RGBA
  scaleMode: string
  imageRef: string
  gradientStops: F.ColorStop[]
  gradientHandlePositions: [F.Vector, F.Vector, F.Vector]
}

interface RestStyle {
  fontFamily: string
  fontStyle?: string
  fontSize: number
  letterSpacing: number
  lineHeightPx: number
  lineHeightUnit: string
  textCase?: F.TextCase
  fills?: RestPaint[]
}

export interface RestNode {
  type: NodeType
  name: string
  children?: RestNode[]
  size: F.Vector
  relativeTransform: F.Transform
  fills: RestPaint[]
  strokes: RestPaint[]
  fillGeometry: { path: string; windingRule: F.WindingRule }[]
  strokeGeometry: RestNode['fillGeometry']
  strokeDashes?: number[]
  cornerRadius?: number
  rectangleCornerRadii?: number[]
  characters?: string
  style?: RestStyle & Partial<NodeData>
  characterStyleOverrides?: number[]
  styleOverrideTable?: Record<string, Partial<RestStyle>>
}

/** `imageHash` stores the image fill with that reference. Returns the new node's id. */
export function loadRestNode(world: World, root: RestNode, imageHash: (reference: string) => string): string {
  /** REST measures a child from its parent, and the plugin API from the nearest ancestor that is not a group. */
  function load(rest: RestNode, parentId: string, groupMatrix: Matrix): string {
    const matrix = compose(groupMatrix, toMatrix(rest.relativeTransform))
    const [topLeftRadius, topRightRadius, bottomRightRadius, bottomLeftRadius] =
      rest.rectangleCornerRadii ?? Array<number>(4).fill(rest.cornerRadius ?? 0)
    const paths = (geometry: RestNode['fillGeometry']) =>
      geometry.map(({ path, windingRule }) => ({ data: path, windingRule }))
    const values = {
      ...rest,
      ...rest.style,
      ...{ topLeftRadius, topRightRadius, bottomRightRadius, bottomLeftRadius },
      width: rest.size.x,
      height: rest.size.y,
      relativeTransform: toTransform(matrix),
      fills: rest.fills.map(paintOf),
      strokes: rest.strokes.map(paintOf),
      fillGeometry: paths(rest.fillGeometry),
      strokeGeometry: paths(rest.strokeGeometry),
      dashPattern: rest.strokeDashes,
      textAutoResize: rest.style?.textAutoResize ?? 'NONE',
    }
    const own = Object.entries(values).filter(([key, value]) => key in DEFAULTS[rest.type] && value !== undefined)
    const id = world.document.create(rest.type, parentId, {
      ...Object.fromEntries(own),
      name: rest.name,
      styles: stylesOf(rest),
    })
    const isGroup = rest.type === 'GROUP' || rest.type === 'BOOLEAN_OPERATION'
    for (const child of rest.children ?? []) load(child, id, isGroup ? matrix : identity())
    return id
  }

  function paintOf({ color, gradientHandlePositions, imageRef, scaleMode, ...paint }: RestPaint): F.Paint {
    if (paint.type === 'SOLID') return { ...paint, type: 'SOLID', color: { r: color.r, g: color.g, b: color.b } }
    if (paint.type === 'IMAGE') {
      return { ...paint, imageHash: imageHash(imageRef), scaleMode: scaleMode.replace('STRETCH', 'CROP') } as F.Paint
    }
    const start = paint.type === 'GRADIENT_LINEAR' ? 0 : 0.5
    const handles = [
      { x: start, y: 0.5 },
      { x: 1, y: 0.5 },
      { x: start, y: 1 },
    ]
    return { ...paint, gradientTransform: toTransform(fromTriangles(gradientHandlePositions, handles)) } as F.Paint
  }

  function stylesOf({
    style,
    characters,
    fills,
    characterStyleOverrides,
    styleOverrideTable,
  }: RestNode): CharacterStyle[] {
    if (!style) return [PLAIN_TEXT]
    const styles = new Map<number, CharacterStyle>()
    return Array.from({ length: characters!.length || 1 }, (_, at) => {
      const key = characterStyleOverrides![at] ?? 0
      const own = { fills, ...style, ...styleOverrideTable![key] } as Required<RestStyle>
      const fontName = { family: own.fontFamily, style: own.fontStyle ?? 'Regular' }
      if (!hasFont(world, fontName)) world.fonts.push(fontName)
      const made: CharacterStyle = styles.get(key) ?? {
        ...PLAIN_TEXT,
        fontName,
        fontSize: own.fontSize,
        fills: own.fills.map(paintOf),
        textCase: own.textCase ?? 'ORIGINAL',
        letterSpacing: { unit: 'PIXELS', value: own.letterSpacing },
        lineHeight:
          own.lineHeightUnit === 'INTRINSIC_%' ? { unit: 'AUTO' } : { unit: 'PIXELS', value: own.lineHeightPx },
      }
      styles.set(key, made)
      return made
    })
  }

  return load(root, world.pageId, identity())
}
