import { compile } from 'css-select'
import type { CssNode, List } from 'css-tree'
import parseCss from 'css-tree/parser'
import { checkLimit } from './limits'
import { TextNode, type Span, type SvgNode } from './parse-xml'

export type Style = Record<string, string | undefined>

export interface Declaration {
  property: string
  value: string
  important: boolean
  /** Of the value, in the text that was parsed. */
  span: Span
}

interface Rule {
  matches: (node: SvgNode) => boolean
  /** Specificity, then order. */
  rank: number
  declarations: Declaration[]
}

/** The inherited properties that matter to a design, with their initial values. */
export const INHERITED: Style = {
  color: 'black',
  direction: 'ltr',
  'dominant-baseline': 'auto',
  fill: 'black',
  'fill-opacity': '1',
  'fill-rule': 'nonzero',
  'font-family': 'Inter',
  'font-style': 'normal',
  'font-weight': 'normal',
  'letter-spacing': 'normal',
  stroke: 'none',
  'stroke-dasharray': 'none',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-opacity': '1',
  'stroke-width': '1',
  'text-anchor': 'start',
  'text-transform': 'none',
  visibility: 'visible',
}
const NOT_INHERITED = ['clip-path', 'display', 'filter', 'mask', 'opacity', 'stop-color', 'stop-opacity', 'transform']
const PRESENTATION_ATTRIBUTES = [...Object.keys(INHERITED), ...NOT_INHERITED, 'font-size']
const CSS_OPTIONS = { positions: true, parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false }

/** Decides each tag's own properties from its attributes, the style sheets and its `style`. */
export class Cascade {
  /** Illustrator writes thousands of rules that are one class each. */
  private readonly rulesByClass = new Map<string, Rule[]>()
  private readonly otherRules: Rule[] = []
  private readonly selectedIds = new Set<string | undefined>()
  private ruleCount = 0

  constructor(styleTags: SvgNode[]) {
    for (const tag of styleTags) {
      const css = tag.children.map((child) => (child instanceof TextNode ? child.data : '')).join('')
      const sheet = parseCss(css, CSS_OPTIONS)
      for (const rule of sheet.type === 'StyleSheet' ? sheet.children : []) {
        if (rule.type !== 'Rule' || rule.prelude.type !== 'Raw') continue
        const declarations = toDeclarations(rule.block.children)
        for (const selector of withoutComments(rule.prelude.value).split(/,(?![^(]*\))/)) {
          this.addRule(selector.trim(), declarations)
        }
      }
    }
  }

  /** What the style sheets say of a tag, weakest first. */
  fromSheets(node: SvgNode): Declaration[] {
    const classes = node.attribs.class?.split(/\s+/) ?? []
    return [...classes.flatMap((name) => this.rulesByClass.get(name) ?? []), ...this.otherRules]
      .filter((rule) => rule.matches(node))
      .sort((a, b) => a.rank - b.rank)
      .flatMap((rule) => rule.declarations)
  }

  selectsById(id: string | undefined): boolean {
    return this.selectedIds.has(id)
  }

  ownStyle(node: SvgNode): Style {
    const style: Style = {}
    for (const name of PRESENTATION_ATTRIBUTES) {
      const value = node.attribs[name]?.trim()
      if (value) style[name] = value
    }
    const declarations = [...this.fromSheets(node), ...inlineDeclarations(node.attribs.style)]
    for (const { property, value } of declarations.sort((a, b) => Number(a.important) - Number(b.important))) {
      if (value) Object.assign(style, longhands(property, value))
    }
    for (const name in style) if (style[name] === 'inherit') style[name] = undefined
    return style
  }

  private addRule(selector: string, declarations: Declaration[]): void {
    checkLimit('style rules', ++this.ruleCount)
    for (const [, id] of selector.matchAll(/#([\w-]+)/g)) this.selectedIds.add(id)
    const count = (pattern: RegExp) => selector.match(pattern)?.length ?? 0
    const specificity = count(/#/g) * 1e4 + count(/[.[:]/g) * 100 + count(/(^|[\s>+~])[a-z]/gi)
    const rank = specificity * 1e5 + this.ruleCount
    if (/^\.[\w-]+$/.test(selector)) {
      const rules = this.rulesByClass.get(selector.slice(1)) ?? []
      rules.push({ matches: () => true, rank, declarations })
      this.rulesByClass.set(selector.slice(1), rules)
      return
    }
    try {
      this.otherRules.push({ matches: compile(selector, { xmlMode: true }), rank, declarations })
    } catch {
      // As in a browser, a selector that is not understood matches nothing.
    }
  }
}

export function inlineDeclarations(style: string | undefined): Declaration[] {
  const list = style && parseCss(style, { ...CSS_OPTIONS, context: 'declarationList' })
  return list && list.type === 'DeclarationList' ? toDeclarations(list.children) : []
}

/** Spells out the `font` shorthand. Any other declaration stands for itself. */
export function longhands(property: string, value: string): Style {
  const font = property === 'font' && /^(.*?)([\d.]+(?:[a-z]+|%))(?:\s*\/\s*\S+)?\s+(.+)$/.exec(value)
  if (!font) return { [property]: value }
  return {
    'font-style': /italic|oblique/.exec(font[1]!)?.[0] ?? 'normal',
    'font-weight': /bold|\d{3}/.exec(font[1]!)?.[0] ?? 'normal',
    'font-size': font[2],
    'font-family': font[3],
  }
}

const withoutComments = (css: string) => css.replace(/\/\*[^]*?\*\//g, '')

function toDeclarations(nodes: List<CssNode>): Declaration[] {
  return nodes.toArray().flatMap((node) => {
    if (node.type !== 'Declaration' || node.value.type !== 'Raw') return []
    const { start, end } = node.value.loc!
    return {
      property: node.property.startsWith('--') ? node.property : node.property.toLowerCase(),
      value: withoutComments(node.value.value).trim(),
      important: Boolean(node.important),
      span: { start: start.offset, end: end.offset },
    }
  })
}
