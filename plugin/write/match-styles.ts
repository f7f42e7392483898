// Library styles and variables cannot be listed, so they are taken from the frame's layers that use them.
import type { Paint as MarkupPaint, TextElement } from '../../model/markup/design'
import { breathe } from '../breathe'
import { isSame } from '../lists'
import { readPaint, visiblePaints } from '../read/read-paint'
import type { Layer, Reading } from '../read/reading'
import { hasFont } from './choose-font'
import { toPaints } from './to-paints'

const MAX_CANDIDATES = 40
const CORNERS = ['topLeftRadius', 'topRightRadius', 'bottomLeftRadius', 'bottomRightRadius'] as const

export interface StyledPaints {
  paints: Paint[]
  styleId?: string
}

const candidatesIn = ({ layers }: Reading, matches: (layer: Layer) => boolean) =>
  layers
    .filter(matches)
    .slice(-MAX_CANDIDATES)
    .filter(({ node }) => !node.removed)

/** The paints for a fill or stroke, with the style or variable of a layer that has that colour in the same role if any does. */
export function matchPaint(
  reading: Reading,
  paint: MarkupPaint | null,
  role: 'text' | 'fill' | 'stroke',
): StyledPaints {
  const found: (StyledPaints & { role: string })[] = []
  const isWanted = (other: unknown) => other === paint || (typeof paint === 'object' && isSame(other, paint))
  const hasPaint = ({ element }: Layer) =>
    element.kind !== 'image' && (isWanted(element.fill) || (element.kind !== 'text' && isWanted(element.stroke?.color)))
  for (const { node, text } of paint ? candidatesIn(reading, hasPaint) : []) {
    const source = text?.segment ?? (node as RectangleNode)
    const uses = [{ role: text ? 'text' : 'fill', all: source.fills, styleId: source.fillStyleId }]
    if ('strokes' in source) uses.push({ role: 'stroke', all: source.strokes, styleId: source.strokeStyleId })
    for (const { role, all, styleId } of uses) {
      const paints = visiblePaints(all)
      const isBound = paints.some((own) => own.type === 'SOLID' && own.boundVariables?.color)
      if (!(styleId || isBound) || !isSame(readPaint(paints), { paint, opacity: 1 })) continue
      found.push({ role, paints, styleId: typeof styleId === 'string' ? styleId : undefined })
    }
  }
  return found.find((use) => use.role === role) ?? found[0] ?? { paints: toPaints(paint) }
}

/** Gives a text the text style, or else the variables, of a layer that is set like it. */
export async function matchTextStyle(reading: Reading, node: TextNode, text: TextElement) {
  await breathe()
  const words = text.lines.join(' ')
  const isAlike = ({ element, text: part, node: other }: Layer) =>
    element.kind === 'text' &&
    other.id !== node.id &&
    hasFont(element, text) &&
    Math.abs(element.fontSize - text.fontSize) < 0.05 &&
    Math.abs((element.letterSpacing ?? 0) - (text.letterSpacing ?? 0)) < 0.01 * text.fontSize &&
    (text.lines.length === 1 || Math.abs(element.lineHeight - text.lineHeight) < 0.06) &&
    (part!.segment.textCase === 'ORIGINAL' || (part!.segment.textCase === 'UPPER' && words === words.toUpperCase()))
  const alike = candidatesIn(reading, isAlike).filter((layer) => !(layer.node as TextNode).hasMissingFont)

  const styled = alike.find((layer) => layer.text!.segment.textStyleId)
  if (styled) return node.setTextStyleIdAsync(styled.text!.segment.textStyleId)
  const bound = alike.map((layer) => layer.text!.segment.boundVariables ?? {}).find((own) => Object.keys(own).length)
  for (const [field, alias] of Object.entries(bound ?? {})) await bind(node, field as VariableBindableTextField, alias)
}

export async function matchRadius(reading: Reading, node: RectangleNode, radius: number) {
  await breathe()
  const isAlike = ({ element }: Layer) => element.kind === 'rect' && Math.abs((element.radius ?? 0) - radius) < 0.05
  const alias = candidatesIn(reading, isAlike)
    .map((layer) => layer.node.boundVariables?.topLeftRadius)
    .find((own) => own)
  for (const corner of CORNERS) await bind(node, corner, alias)
}

async function bind(
  node: SceneNode,
  field: VariableBindableNodeField | VariableBindableTextField,
  alias?: VariableAlias,
) {
  const variable = alias && (await figma.variables.getVariableByIdAsync(alias.id))
  if (variable) node.setBoundVariable(field, variable)
}
