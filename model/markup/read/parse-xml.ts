import { Element, Text } from 'domhandler'
import { SaxesParser } from 'saxes'
import { checkLimit } from './limits'

/** A stretch of the source. `end` is exclusive. */
export interface Span {
  start: number
  end: number
}

export class TextNode extends Text implements Span {
  start = 0
  end = 0
}

/** A tag that knows where it stands in the source. `name` is without the SVG namespace's prefix. */
export class SvgNode extends Element implements Span {
  declare children: (SvgNode | TextNode)[]
  declare parent: SvgNode | null
  start = 0
  end = 0
  /** Between the opening and the closing tag. Empty, and at `end`, if the tag closes itself. */
  content: Span = { start: 0, end: 0 }
  line = 0
  /** As it is written. */
  qualifiedName = ''

  get tags(): SvgNode[] {
    return this.children.filter((child) => child instanceof SvgNode)
  }

  /** The attribute that holds its link. */
  get hrefName(): string | undefined {
    return 'href' in this.attribs ? 'href' : Object.keys(this.attribs).find((name) => name.endsWith(':href'))
  }

  get href(): string | undefined {
    return this.attribs[this.hrefName ?? 'href']?.trim()
  }

  /** Itself, and every tag inside it. */
  subtree(found: SvgNode[] = []): SvgNode[] {
    found.push(this)
    for (const tag of this.tags) tag.subtree(found)
    return found
  }

  problem(message: string): Error {
    return new Error(`Line ${this.line}, <${this.name}>: ${message}`)
  }
}

export function parseXml(source: string): SvgNode {
  checkLimit('characters', source.length)
  if (!source.trim()) throw new Error('The file is empty.')
  const parser = new SaxesParser()
  const open: SvgNode[] = []
  let root: SvgNode | undefined
  let prefix = ''
  let tagCount = 0
  // Where the last thing that was read ends, which is where any text after it starts.
  let cursor = 0

  const append = (node: SvgNode | TextNode) => {
    const parent = open.at(-1)
    if (!parent) return
    node.parent = parent
    node.prev = parent.children.at(-1) ?? null
    if (node.prev) node.prev.next = node
    parent.children.push(node)
  }
  const appendText = (text: string, end: number) => {
    append(Object.assign(new TextNode(text), { start: cursor, end }))
    cursor = end
  }
  const skipTo = (close: string) => () => void (cursor = source.indexOf(close, cursor + 2) + close.length)

  parser.on('error', ({ message }) => {
    throw new Error(`Not well-formed XML at ${message.replace(/^(\d+):(\d+)/, 'line $1, column $2')}`)
  })
  parser.on('doctype', (doctype) => declareEntities(parser, doctype))
  parser.on('text', (text) => appendText(text, parser.position - 1))
  parser.on('cdata', (text) => appendText(text, parser.position))
  parser.on('comment', skipTo('-->'))
  parser.on('processinginstruction', skipTo('?>'))
  parser.on('opentag', ({ name, attributes }) => {
    checkLimit('tags', ++tagCount)
    checkLimit('nesting', open.length)
    if (!root) {
      if (!/(^|:)svg$/.test(name)) throw new Error(`Not an SVG: the outermost tag is <${name}>.`)
      prefix = name.slice(0, -'svg'.length)
    }
    const node = new SvgNode(name.startsWith(prefix) ? name.slice(prefix.length) : name, attributes)
    node.qualifiedName = name
    node.start = source.lastIndexOf('<', parser.position - 1)
    node.content.start = cursor = parser.position
    node.line = parser.line
    append(node)
    open.push(node)
    root ??= node
  })
  parser.on('closetag', ({ isSelfClosing }) => {
    const node = open.pop()!
    node.end = cursor = parser.position
    node.content.end = isSelfClosing ? node.end : source.lastIndexOf('<', node.end - 1)
  })
  // White space before the XML declaration is an error to a parser, and harmless. The copy keeps every offset.
  parser.write(source.replace(/^(\ufeff?)(\s+)(<\?xml\s[^>]*>)/, '$1$3$2')).close()
  return root!
}

/** Illustrator names its namespaces and styles with entities. External ones are never read, and so stay undefined. */
function declareEntities(parser: SaxesParser, doctype: string): void {
  let expanded = 0
  for (const [, name, , literal] of doctype.matchAll(/<!ENTITY\s+([\w.:-]+)\s+(["'])([^]*?)\2/g)) {
    const value = literal!.replace(/&(#x?)?([\w.:-]+);/g, (reference, numeric: string | undefined, key: string) =>
      numeric ? String.fromCodePoint(Number(numeric === '#' ? key : `0x${key}`)) : (parser.ENTITIES[key] ?? reference),
    )
    const get = () => {
      checkLimit('characters from entities', (expanded += value.length))
      return value
    }
    Object.defineProperty(parser.ENTITIES, name!, { get, configurable: true })
  }
}

export interface AttributeSpan extends Span {
  /** Inside the quotes. The attribute's own span starts at the white space before its name. */
  value: Span
}

/** Where each of a tag's attributes is written. */
export function attributeSpans(source: string, node: SvgNode): Map<string, AttributeSpan> {
  const spans = new Map<string, AttributeSpan>()
  const opening = /\s+([^\s=/>]+)\s*=\s*(["'])/y
  opening.lastIndex = node.start + 1 + node.qualifiedName.length
  for (let match; (match = opening.exec(source));) {
    const value = { start: opening.lastIndex, end: source.indexOf(match[2]!, opening.lastIndex) }
    spans.set(match[1]!, { start: match.index, end: value.end + 1, value })
    opening.lastIndex = value.end + 1
  }
  return spans
}
