import { breathe } from '../breathe'

const PROPERTIES = `type visible width height opacity blendMode isMask maskType effects fills strokes strokeWeight
  strokeAlign strokeCap strokeJoin dashPattern topLeftRadius topRightRadius bottomLeftRadius bottomRightRadius
  strokeTopWeight strokeRightWeight strokeBottomWeight strokeLeftWeight cornerSmoothing fillGeometry vectorPaths
  clipsContent textAlignHorizontal textAlignVertical textAutoResize paragraphSpacing leadingTrim`.split(/\s+/)

const TEXT_FIELDS = [
  'fontName',
  'fontSize',
  'fills',
  'lineHeight',
  'letterSpacing',
  'textCase',
  'textDecoration',
] as const

/**
 * A hash of how a node looks, which leaves out its id and its place, so that a copy has the same one. `extra` is hashed
 * with it, and `more` names further properties.
 */
export async function contentKey(
  node: SceneNode,
  { extra, more = [], deep = true }: { extra?: unknown; more?: readonly string[]; deep?: boolean } = {},
): Promise<string> {
  await breathe()
  const source = node as unknown as Record<string, unknown>
  const values = [extra, ...PROPERTIES.concat(more).map((name) => (name in node ? source[name] : null))]
  if (node.type === 'TEXT') values.push(node.getStyledTextSegments([...TEXT_FIELDS]))
  const children = deep && 'children' in node ? node.children : []
  for (const child of children) {
    // A group's children are placed from the frame around it, not from the group.
    const [x, y] = node.type === 'GROUP' || node.type === 'BOOLEAN_OPERATION' ? [node.x, node.y] : [0, 0]
    const [[a, c], [b, d]] = child.relativeTransform
    values.push(await contentKey(child, { extra: [a, b, c, d, child.x - x, child.y - y], more }))
  }
  return hash(JSON.stringify(values, (_, value) => (typeof value === 'number' ? Math.round(value * 1000) : value)))
}

/** Two rounds of FNV-1a with different multipliers, for 64 bits. */
async function hash(text: string): Promise<string> {
  let low = 0x811c9dc5
  let high = low
  for (let at = 0; at < text.length; at++) {
    if (at % 4096 === 4095) await breathe()
    const code = text.charCodeAt(at)
    low = Math.imul(low ^ code, 0x01000193)
    high = Math.imul(high ^ code, 0x5bd1e995)
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36)
}
