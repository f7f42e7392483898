import type { Field } from '../design'
import { inlineDeclarations } from './cascade'
import { attributeSpans, SvgNode, type Span, type TextNode } from './parse-xml'

export const MASK = '[MASK]'

/** One `[MASK]` in the source. */
export interface Mask {
  node: SvgNode
  /** An attribute, a property in `style`, `href` under any prefix, or `text` for a text's content. */
  name: string
  /** What the value replaces. */
  span: Span
  inStyle: boolean
}

/** What each mask asks for, and a neutral value that stands in until it is written. */
export const MASKABLE: Record<string, { fields: Field[]; placeholder: string }> = {
  text: { fields: ['text'], placeholder: 'Text' },
  x: { fields: ['x'], placeholder: '50%' },
  y: { fields: ['y'], placeholder: '50%' },
  cx: { fields: ['x'], placeholder: '50%' },
  cy: { fields: ['y'], placeholder: '50%' },
  width: { fields: ['width'], placeholder: '25%' },
  height: { fields: ['height'], placeholder: '25%' },
  r: { fields: ['x', 'y', 'width', 'height'], placeholder: '10%' },
  rx: { fields: ['x', 'width'], placeholder: '10%' },
  ry: { fields: ['y', 'height'], placeholder: '10%' },
  fill: { fields: ['fill'], placeholder: '#808080' },
  stroke: { fields: ['stroke'], placeholder: '#808080' },
  'stroke-width': { fields: ['strokeWidth'], placeholder: '1' },
  opacity: { fields: ['opacity'], placeholder: '1' },
  'fill-opacity': { fields: ['opacity'], placeholder: '1' },
  transform: { fields: ['rotation'], placeholder: 'rotate(0)' },
  'font-family': { fields: ['fontFamily'], placeholder: 'Inter' },
  'font-size': { fields: ['fontSize'], placeholder: '32' },
  'font-weight': { fields: ['fontWeight'], placeholder: '400' },
  'font-style': { fields: ['italic'], placeholder: 'normal' },
  'text-anchor': { fields: ['anchor'], placeholder: 'start' },
  'letter-spacing': { fields: ['letterSpacing'], placeholder: '0' },
  caption: { fields: ['caption'], placeholder: '' },
  href: { fields: ['href'], placeholder: '' },
}
const TEXT_TAGS = new Set(['text', 'tspan', 'textPath', 'a'])
const LABELS = /^(id|class|data-.*|aria-.*|inkscape:label|sodipodi:docname)$/

/**
 * Finds the masks of each tag and puts placeholders in the tree. It looks at the source itself, where `&#91;MASK]` is
 * only text.
 */
export function takeMasks(source: string, tags: SvgNode[]): Map<SvgNode | TextNode, Mask[]> {
  const masks = new Map<SvgNode | TextNode, Mask[]>()
  const written = ({ start, end }: Span) => source.slice(start, end)
  for (const node of source.includes(MASK) ? tags : []) {
    const own: Mask[] = []
    for (const [attribute, { value: span }] of attributeSpans(source, node)) {
      if (!written(span).includes(MASK) || LABELS.test(attribute)) continue
      if (attribute === 'style') own.push(...takeFromStyle(node, written(span), span.start))
      else if (written(span).trim() !== MASK) own.push({ node, name: `part of ${attribute}`, span, inStyle: false })
      else {
        const name = attribute === node.hrefName ? 'href' : attribute
        own.push({ node, name, span, inStyle: false })
        node.attribs[attribute] = MASKABLE[name]?.placeholder ?? ''
      }
    }
    if (own.length > 0) masks.set(node, own)
    for (const child of TEXT_TAGS.has(node.name) ? node.children : []) {
      if (child instanceof SvgNode || !written(child).includes(MASK)) continue
      const isWhole = child.data.trim() === MASK
      const start = child.start + written(child).indexOf(MASK)
      const span = written(child).startsWith('<![CDATA[') ? child : { start, end: start + MASK.length }
      masks.set(child, [{ node, name: isWhole ? 'text' : 'part of the text', span, inStyle: false }])
      if (isWhole) child.data = child.data.replace(MASK, MASKABLE.text!.placeholder)
    }
  }
  return masks
}

function takeFromStyle(node: SvgNode, written: string, offset: number): Mask[] {
  let searchFrom = 0
  let placeholders = ''
  const masks = inlineDeclarations(node.attribs.style).flatMap(({ property, value }) => {
    const at = value.includes(MASK) ? written.indexOf(MASK, searchFrom) : -1
    if (at < 0) return []
    searchFrom = at + MASK.length
    placeholders += `;${property}:${MASKABLE[property]?.placeholder ?? 'inherit'}`
    const name = value === MASK ? property : `part of ${property}`
    return { node, name, span: { start: offset + at, end: offset + searchFrom }, inStyle: true }
  })
  node.attribs.style += placeholders
  return masks
}
