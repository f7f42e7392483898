import { compose, inverse } from 'transformation-matrix'
import type { TextElement } from '../design'
import type { Line, Origin } from '../read/origin'
import type { Scope } from '../read/scope'
import { parseFontFamily } from '../read/values'
import { hasLooseSpaces } from '../serialize-element'
import { escapeText } from '../write-xml'
import { changed, correctionFor, differs, linePositionIn, opacityIn, textStyleIn } from './local-values'
import { Patch } from './patch'
import { prependTransform } from './prepend-transform'

const FACE = ['font-family', 'font-weight', 'font-style']

/** The lines of the whole document that are in a `<text>`. */
export type LinesIn = (text: Scope) => Line[]

/** Whether the text can change without another changing too. If not, it has to be written afresh. */
export function canUpdateText({ element, lines, use }: Origin, to: TextElement, linesIn: LinesIn): boolean {
  const sharesTag = lines!.some(({ text }) => linesIn(text).some((line) => !lines!.includes(line)))
  return !use && !(sharesTag && differs(element.rotation ?? 0, to.rotation ?? 0))
}

/** Changes a text whose lines `spellOutLines` has made independent of each other. */
export function updateText(patch: Patch, origin: Origin, to: TextElement, linesIn: LinesIn): void {
  const from = origin.element as TextElement
  const lines = origin.lines!
  lines.slice(0, to.lines.length).forEach((line, index) => writeLine(patch, line, from, to, index))
  removeLines(patch, lines.slice(to.lines.length), linesIn)

  const last = lines.at(-1)!
  const { node } = ownTagOf(last, linesIn)
  for (let index = lines.length; index < to.lines.length; index++) {
    const copy = new Patch(patch.source)
    writeLine(copy, last, from, to, index)
    for (const tag of node.subtree()) copy.setAttribute(tag, 'id', null)
    patch.insert(node.end, (node.name === 'text' ? patch.lineBreakBefore(node) : '') + copy.apply(node))
  }
}

export function removeLines(patch: Patch, lines: Line[], linesIn: LinesIn): void {
  for (const line of lines) {
    const isEmptied = linesIn(line.text).every((other) => lines.includes(other))
    patch.remove(isEmptied ? line.text.node : line.holder.node)
  }
}

/** The outermost tag that holds this line and no other. */
const ownTagOf = (line: Line, linesIn: LinesIn) => (linesIn(line.text).length === 1 ? line.text : line.holder)

function writeLine(patch: Patch, line: Line, from: TextElement, to: TextElement, index: number): void {
  const words = to.lines[index]!
  if (words !== line.element.lines[0]) writeWords(patch, line, words)
  writeStyle(patch, line, from, to)
  writePlace(patch, line, from, to, index)
  const isRemeasured = (['lines', 'fontFamily', 'fontWeight'] as const).some((key) => differs(from[key], to[key]))
  if (isRemeasured) patch.setAttribute(line.text.node, 'data-ems', null)
}

const inkedRuns = ({ runs }: Line) => runs.filter(({ node }) => node.data.trim())

function writeStyle(patch: Patch, line: Line, from: TextElement, to: TextElement): void {
  const style = textStyleIn(line, to)
  const updates = new Map(changed(textStyleIn(line, from), style))
  const isFaded = differs(from.opacity ?? 1, to.opacity ?? 1)
  if (isFaded) updates.set('fill', to.fill)
  // Spacing that is written in ems would grow with the font.
  if (updates.has('font-size') && to.letterSpacing) updates.set('letter-spacing', style['letter-spacing']!)
  if (updates.has('text-anchor')) patch.setProperty(line.holder, 'text-anchor', style['text-anchor']!)

  const runs = inkedRuns(line)
  for (const scope of new Set(runs.length > 0 ? runs.map((run) => run.scope) : [line.holder])) {
    for (const [name, value] of updates) patch.setProperty(scope, name, value)
    // A PostScript name also says the weight and the slant, so the three go together.
    const isPostScript = parseFontFamily(scope.style['font-family']!).weight !== undefined
    if (isPostScript && FACE.some((name) => updates.has(name))) {
      for (const name of FACE) patch.setProperty(scope, name, style[name]!)
    }
    // The old colour may have held some of the opacity.
    const hasAlpha = differs(from.opacity ?? 1, scope.opacity)
    if (!isFaded && !(hasAlpha && updates.has('fill'))) continue
    const isWholeText = scope === line.text
    if (isWholeText || scope.own.opacity) patch.setProperty(scope, 'opacity', isWholeText ? opacityIn(scope, to) : 1)
    if (hasAlpha || !isWholeText) patch.setProperty(scope, 'fill-opacity', isWholeText ? 1 : opacityIn(scope, to))
  }
}

function writePlace(patch: Patch, line: Line, from: TextElement, to: TextElement, index: number): void {
  const { text, holder } = line
  let { matrix } = text
  if (differs(from.rotation ?? 0, to.rotation ?? 0)) {
    const correction = correctionFor(text, from, to)
    prependTransform(patch, text, correction)
    matrix = compose(text.outerMatrix, correction, inverse(text.outerMatrix), matrix)
  }
  // Compared with where the reader put it, so that a line which is to stay is not nudged onto an even step.
  const wasAt = linePositionIn(line, from, Math.min(index, from.lines.length - 1), text.matrix)
  const goesTo = linePositionIn(line, to, index, matrix)
  for (const axis of ['x', 'y'] as const) {
    if (differs(wasAt[axis], goesTo[axis])) patch.setAttribute(holder.node, axis, goesTo[axis])
  }
}

function writeWords(patch: Patch, line: Line, words: string): void {
  const [first, ...rest] = inkedRuns(line)
  const { holder } = line
  const { node } = holder
  if (hasLooseSpaces(words)) patch.setAttribute((first?.scope ?? holder).node, 'xml:space', 'preserve')
  if (first && first.scope.style['text-transform'] !== 'none') patch.setProperty(first.scope, 'text-transform', 'none')
  if (first) patch.replace(first.node, escapeText(words))
  else if (node.content.end < node.end) patch.replace(node.content, escapeText(words))
  else patch.replace({ start: node.end - '/>'.length, end: node.end }, `>${escapeText(words)}</${node.qualifiedName}>`)
  for (const run of rest) patch.replace(run.node, '')
}
