import { applyToPoint } from 'transformation-matrix'
import type { Anchor, TextElement } from '../design'
import { measureLine } from '../measure-text'
import { DEFAULT_LINE_HEIGHT } from '../serialize-element'
import { angleOf, scaleAcross, scaleDown } from './geometry'
import type { Mask } from './masks'
import type { Line, Point, Run } from './origin'
import { SvgNode } from './parse-xml'
import { mainColorOf, readPaint } from './read-paint'
import type { Scope } from './scope'
import { parseFontFamily, parseWeight } from './values'

type Placed = Pick<Line, 'holder' | 'runs' | 'position' | 'shift' | 'masks'>

/** From each kind of baseline down to the alphabetic one, in ems. */
const BASELINE_DROPS: Record<string, number> = { middle: 0.26, central: 0.35, hanging: 0.75, 'text-before-edge': 0.95 }
const STYLE_MASKS = /^(fill|fill-opacity|font-.*|text-anchor|letter-spacing)$/
/** Characters within this of a line's baseline, in ems, are on that line. */
const SUPERSCRIPT_RISE = 0.45
/** Characters placed further than this beyond the end of a line, in ems, are a column of their own. */
const COLUMN_GAP = 3

/** The lines of a `<text>`, each in the style that most of its characters have. */
export function readText(text: Scope): Line[] {
  const isOwnMarkup = 'data-layer' in text.node.attribs
  const placed = placeRuns(text)
  // A blank line inside a layer holds its place.
  if (placed.length === 0 && isOwnMarkup) placed.push({ ...startOf(text), runs: [] })
  return placed.flatMap((line) => {
    const { scope } = longest(line.runs) ?? { scope: text }
    const drop = (BASELINE_DROPS[scope.style['dominant-baseline']!] ?? 0) * scope.fontSize
    const position = { x: line.position.x, y: line.position.y + drop }
    const element = toElement(wordsOf(line.runs, isOwnMarkup), position, scope, line.holder, text)
    const masks = [...line.masks, ...styleMasks(line, scope, text)]
    return element ? { ...line, element, text, drop, masks } : []
  })
}

function startOf(text: Scope): Omit<Placed, 'runs'> {
  const position = { x: text.length('x') ?? 0, y: text.length('y') ?? 0 }
  return { holder: text, position, shift: { x: 0, y: 0 }, masks: [] }
}

/** Follows the pen through the `<tspan>`s. Illustrator places every kerned pair, so only a real jump starts a line. */
function placeRuns(text: Scope): Placed[] {
  const lines: Placed[] = []
  const absolute = { x: 0, y: 0 }
  const shift = { x: 0, y: 0 }
  const masks: { x?: Mask; y?: Mask } = {}
  let holder = text
  let lineEnd = 0
  let hasJumped = false

  const addRun = (run: Run) => {
    const line = lines.at(-1)
    const { fontSize } = run.scope
    if (!/[^ \t\r\n]/.test(run.node.data)) {
      if (line || 'data-layer' in text.node.attribs) (line ?? startLine()).runs.push(run)
      return
    }
    const position = { x: absolute.x + shift.x, y: absolute.y + shift.y }
    const continues =
      line &&
      Math.abs(position.y - line.position.y) < SUPERSCRIPT_RISE * Math.min(fontSize, line.holder.fontSize) &&
      !(hasJumped && (position.x <= line.position.x || position.x > lineEnd + COLUMN_GAP * fontSize))
    if (hasJumped || !continues) lineEnd = position.x
    ;(continues ? line : startLine()).runs.push(run)
    lineEnd += measureLine(run.node.data.trim(), fontOf(run.scope)) * fontSize
    hasJumped = false
  }
  const startLine = () => {
    const position = { x: absolute.x + shift.x, y: absolute.y + shift.y }
    const line = {
      holder,
      runs: [] as Run[],
      position,
      shift: { ...shift },
      masks: [masks.x, masks.y].filter((mask) => !!mask),
    }
    lines.push(line)
    return line
  }
  const visit = (scope: Scope) => {
    for (const axis of ['x', 'y'] as const) {
      const place = scope.length(axis)
      const step = scope.length(`d${axis}`)
      if (place !== undefined) {
        absolute[axis] = place
        shift[axis] = 0
        masks[axis] = scope.masks[axis]
        hasJumped ||= axis === 'x'
      }
      shift[axis] += step ?? 0
      if (place !== undefined || step !== undefined) holder = scope
    }
    for (const child of scope.node.children) {
      if (!(child instanceof SvgNode)) {
        if (scope.style.visibility === 'visible') addRun({ node: child, scope })
      } else if (/^(tspan|a|textPath)$/.test(child.name)) {
        const inner = scope.enter(child)
        if (inner.own.display !== 'none') visit(inner)
      }
    }
  }
  visit(text)
  return lines
}

function longest(runs: Run[]): Run | undefined {
  const length = (run: Run) => run.node.data.trim().length
  return runs.reduce((best, run) => (length(run) > length(best!) ? run : best), runs[0])
}

function wordsOf(runs: Run[], isOwnMarkup: boolean): string {
  const words = runs.map(({ node, scope }) => {
    const casing = scope.style['text-transform']
    return casing === 'uppercase'
      ? node.data.toUpperCase()
      : casing === 'lowercase'
        ? node.data.toLowerCase()
        : node.data
  })
  // Editors ask to preserve space on every text, and then pad wrapped lines with it.
  const keepsSpaces = isOwnMarkup && runs[0]?.scope.node.attribs['xml:space'] === 'preserve'
  return keepsSpaces
    ? words.join('').replace(/\n/g, ' ')
    : words
        .join('')
        .replace(/[ \t\r\n]+/g, ' ')
        .replace(/^ | $/g, '')
}

function styleMasks({ runs }: Placed, scope: Scope, text: Scope): Mask[] {
  const content = runs.flatMap(({ node }) => scope.context.masks.get(node) ?? [])
  const isWholeLine = runs.filter(({ node }) => node.data.trim()).length === 1
  return [
    ...content.filter(({ name }) => name === 'text' && isWholeLine),
    ...Object.values(scope.masks).filter((mask) => STYLE_MASKS.test(mask!.name)),
    text.masks.opacity,
    text.masks.transform,
  ].filter((mask) => !!mask)
}

function fontOf({ style }: Scope) {
  const named = parseFontFamily(style['font-family']!)
  const weight = style['font-weight']!
  return {
    fontFamily: named.family,
    fontWeight: weight === 'normal' ? (named.weight ?? 400) : parseWeight(weight),
    italic: /italic|oblique/.test(style['font-style']!) || Boolean(named.italic),
  }
}

export function anchorOf({ style }: Scope): Anchor {
  const anchor = style['text-anchor']
  if (anchor === 'middle') return anchor
  return (anchor === 'end') === (style.direction === 'rtl') ? 'start' : 'end'
}

function toElement(words: string, position: Point, scope: Scope, holder: Scope, text: Scope): TextElement | undefined {
  const box = { ...position, width: 1, height: 1 }
  const ink = readPaint(scope, 'fill', box) ?? readPaint(scope, 'stroke', box)
  const fontSize = scope.fontSize * scaleDown(text.matrix)
  if (!ink || fontSize < 0.001) return undefined
  const { attribs } = text.node
  return {
    kind: 'text',
    id: '',
    lines: [words],
    ...applyToPoint(text.matrix, position),
    anchor: anchorOf(holder === text ? scope : holder),
    ...fontOf(scope),
    fontSize,
    lineHeight: Number(attribs['data-line-height']) || DEFAULT_LINE_HEIGHT,
    letterSpacing: (scope.length('letter-spacing', scope.style['letter-spacing']) ?? 0) * scaleAcross(text.matrix),
    fill: mainColorOf(ink.paint),
    opacity: scope.opacity * ink.alpha,
    rotation: angleOf(text.matrix),
    widthInEms: Number(attribs['data-ems']) || undefined,
  }
}
