import type { Line, Run } from '../read/origin'
import type { SvgNode } from '../read/parse-xml'
import type { Scope } from '../read/scope'
import { escapeText, writeTag } from '../write-xml'
import type { Patch } from './patch'

const PLACING = ['x', 'y', 'dx', 'dy']

/** Whether each line of a `<text>` is placed by one plain `x` and `y`, so that it can change while the others stay. */
export function areIndependent(lines: Line[]): boolean {
  return lines.every(({ text, holder, runs, shift }) => {
    const inside = holder.node.subtree()
    const { x = '', y = '' } = holder.node.attribs
    const isPlacedOnce = inside.slice(1).every((tag) => !PLACING.some((name) => name in tag.attribs))
    const holdsAll = runs.every(({ node, scope }) => !node.data.trim() || inside.includes(scope.node))
    const standsAlone = lines.length === 1 || (holder !== text && x && y)
    return isPlacedOnce && holdsAll && standsAlone && !shift.x && !shift.y && !/\d[\s,]+\S/.test(`${x};${y}`)
  })
}

/** Writes the content of a `<text>` again as one `<tspan>` a line, which looks the same but for hand kerning. */
export function spellOutLines(patch: Patch, lines: Line[]): void {
  const { text } = lines[0]!
  const tspan = text.node.qualifiedName.replace(/text$/, 'tspan')
  const writeRun = (run: Run) => {
    const words = escapeText(run.node.data.replace(/[ \t\r\n]+/g, ' '))
    const style = styleBelow(text, run.scope)
    return style ? writeTag(tspan, { style }, words) : words
  }
  const writeLine = ({ position, runs, holder }: Line) => {
    const anchor = holder.style['text-anchor']
    const inked = runs.slice(0, runs.findLastIndex(({ node }) => node.data.trim()) + 1)
    const style = anchor === text.style['text-anchor'] ? undefined : `text-anchor:${anchor}`
    return writeTag(tspan, { ...position, style }, inked.map(writeRun).join(''))
  }
  for (const name of ['dx', 'dy']) patch.setAttribute(text.node, name, null)
  for (const axis of ['x', 'y'] as const) if (isList(text.node, axis)) patch.setAttribute(text.node, axis, null)
  patch.replace(text.node.content, lines.map(writeLine).join(''))
}

const isList = ({ attribs }: SvgNode, name: string) => /\S[\s,]+\S/.test(attribs[name] ?? '')

/** All that the tags between a `<text>` and a run say of its style. */
function styleBelow(text: Scope, scope: Scope): string {
  const style: Scope['own'] = {}
  for (let inner = scope; inner !== text; inner = inner.parent!) {
    for (const [name, value] of Object.entries(inner.own)) style[name] ??= value
  }
  if (style['font-size']) style['font-size'] = `${scope.fontSize}px`
  if (Number(style['letter-spacing'])) style['letter-spacing'] += 'px'
  return Object.entries(style)
    .map((declaration) => declaration.join(':'))
    .join(';')
}
