import { inlineDeclarations, longhands } from '../read/cascade'
import { attributeSpans, type Span, type SvgNode } from '../read/parse-xml'
import type { Scope } from '../read/scope'
import { escapeAttribute, formatValue } from '../write-xml'

/** Edits to a source, made all at once so that every position refers to the original. */
export class Patch {
  private readonly edits: (Span & { text: string })[] = []
  /** Null removes the attribute. */
  private readonly attributes = new Map<SvgNode, Map<string, string | null>>()

  constructor(readonly source: string) {}

  replace({ start, end }: Span, text: string): void {
    this.edits.push({ start, end, text })
  }

  /** What is inserted at one position comes out in the order of the calls. */
  insert(position: number, text: string): void {
    this.replace({ start: position, end: position }, text)
  }

  /** Takes the line break and indent before the span too. */
  remove(span: Span): void {
    this.replace({ start: span.start - this.lineBreakBefore(span).length, end: span.end }, '')
  }

  /** The line break and indent before a span that starts a line, or else nothing. */
  lineBreakBefore({ start }: Span): string {
    return /(\r\n|\n|\r)[ \t]*$/.exec(this.source.slice(Math.max(0, start - 500), start))?.[0] ?? ''
  }

  setAttribute(node: SvgNode, name: string, value: string | number | null): void {
    const own = this.attributes.get(node) ?? new Map<string, string | null>()
    this.attributes.set(node, own.set(name, value === null ? null : formatValue(value)))
  }

  /** Sets a style property where it wins: in `style` if that or a style sheet sets it, and otherwise as an attribute. */
  setProperty({ node, context }: Scope, name: string, value: string | number): void {
    const style = this.attributes.get(node)?.get('style') ?? node.attribs.style ?? ''
    const setsIt = (declared: { property: string; value: string }) =>
      name in longhands(declared.property, declared.value)
    const inline = inlineDeclarations(style).filter(setsIt)
    const rivals = [...context.cascade.fromSheets(node).filter(setsIt), ...inline]
    if (rivals.length === 0) return this.setAttribute(node, name, value)

    const last = inline.at(-1)
    const css =
      formatValue(value) + (/^(font-size|letter-spacing)$/.test(name) && typeof value === 'number' ? 'px' : '')
    const needsImportant = rivals.some(({ important }) => important)
    const edited =
      last?.property === name && last.important === needsImportant
        ? style.slice(0, last.span.start) + css + style.slice(last.span.end)
        : `${style}${/(^|;)\s*$/.test(style) ? '' : ';'}${name}:${css}${needsImportant ? ' !important' : ''}`
    this.setAttribute(node, 'style', edited)
  }

  /** The edited source, or a span of it. An edit inside a span that is replaced whole is dropped. */
  apply(within: Span = { start: 0, end: this.source.length }): string {
    const edits = [...this.attributeEdits(), ...this.edits].sort((a, b) => a.start - b.start || a.end - b.end)
    let result = ''
    let cursor = within.start
    for (const { start, end, text } of edits) {
      if (start < cursor || end > within.end) continue
      result += this.source.slice(cursor, start) + text
      cursor = end
    }
    return result + this.source.slice(cursor, within.end)
  }

  private *attributeEdits() {
    for (const [node, values] of this.attributes) {
      const spans = attributeSpans(this.source, node)
      const end = [...spans.values()].at(-1)?.end ?? node.start + 1 + node.qualifiedName.length
      for (const [name, value] of values) {
        const span = spans.get(name)
        if (value === null) {
          if (span) yield { ...span, text: '' }
        } else if (span) yield { ...span.value, text: escapeInQuotes(value, this.source[span.value.end]!) }
        else yield { start: end, end, text: ` ${name}="${escapeAttribute(value)}"` }
      }
    }
  }
}

export function escapeInQuotes(value: string, quote: string): string {
  return quote === "'" ? escapeAttribute(value).replaceAll("'", '&apos;') : escapeAttribute(value)
}
