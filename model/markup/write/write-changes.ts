import { applyChanges } from '../apply-changes'
import type { Change, Element } from '../design'
import type { Line, Origin } from '../read/origin'
import { readSvg, type SvgDocument } from '../read/read-svg'
import type { Scope } from '../read/scope'
import { fillMasks } from './fill-masks'
import { freshMarkup } from './fresh-markup'
import { insertElements, tagOf } from './insert-elements'
import { opacityIn } from './local-values'
import { Patch } from './patch'
import { areIndependent, spellOutLines } from './spell-out-lines'
import { canUpdateBox, updateBox } from './update-box'
import { canUpdateText, removeLines, updateText, type LinesIn } from './update-text'

/** The document's source with the changes made, and every other byte as it was. */
export function writeChanges(original: SvgDocument, changes: readonly Change[]): string {
  // Changes may build on each other, so what is written is the difference between the start and the end.
  const { elements } = applyChanges(original.design, changes)
  const kept = new Set(elements)
  const touched = original.design.elements.filter((element) => !kept.has(element)).map(({ id }) => id)
  const document = withIndependentLines(original, touched)
  const writer = new Writer(document)
  const byId = new Map(elements.map((element) => [element.id, element]))
  for (const id of touched) {
    const origin = document.origins.get(id)!
    const to = byId.get(id)
    if (origin.element.locked) throw new Error(`Layer "${id}" is locked.`)
    if (!to) writer.remove(origin)
    else if (origin.masks.length > 0) fillMasks(writer.patch, origin, to)
    else writer.update(origin, to)
  }

  const addedAbove = new Map<Origin | undefined, Element[]>()
  let beneath: Origin | undefined
  for (const element of elements) {
    if (document.origins.has(element.id)) beneath = document.origins.get(element.id)
    else addedAbove.set(beneath, [...(addedAbove.get(beneath) ?? []), element])
  }
  for (const [above, added] of addedAbove) writer.add(above, added)
  return writer.patch.apply()
}

function linesByText({ origins }: SvgDocument): LinesIn {
  const lines = new Map<Scope, Line[]>()
  for (const line of [...origins.values()].flatMap((origin) => origin.lines ?? [])) {
    if (lines.has(line.text)) lines.get(line.text)!.push(line)
    else lines.set(line.text, [line])
  }
  return (text) => lines.get(text)!
}

/** Where a line that is to change hangs on its neighbours, as with `dy`, that `<text>` is spelled out first. */
function withIndependentLines(document: SvgDocument, ids: string[]): SvgDocument {
  const linesIn = linesByText(document)
  const edited = ids.map((id) => document.origins.get(id)!).filter(({ masks, use }) => masks.length === 0 && !use)
  const texts = new Set(edited.flatMap(({ lines = [] }) => lines.map(({ text }) => text)))
  const tangled = [...texts].map(linesIn).filter((lines) => !areIndependent(lines))
  if (tangled.length === 0) return document
  const patch = new Patch(document.source)
  for (const lines of tangled) spellOutLines(patch, lines)
  return readSvg(patch.apply(), document.root.context.options)
}

class Writer {
  readonly patch: Patch
  private readonly linesIn: LinesIn
  private gradients = 0

  constructor(private readonly document: SvgDocument) {
    this.patch = new Patch(document.source)
    this.linesIn = linesByText(document)
  }

  add(above: Origin | undefined, added: Element[]): void {
    const { root } = this.document
    const tags = added.flatMap((element) => freshMarkup(element, root, root.matrix, this.unusedGradientId()))
    insertElements(this.patch, this.document, above, added, tags)
  }

  remove(origin: Origin): void {
    if (origin.lines && !origin.use) removeLines(this.patch, origin.lines, this.linesIn)
    else this.patch.remove(tagOf(origin).node)
  }

  update(origin: Origin, to: Element): void {
    const gradientId = this.unusedGradientId()
    if (to.kind === 'text' && canUpdateText(origin, to, this.linesIn))
      return updateText(this.patch, origin, to, this.linesIn)
    if (to.kind !== 'text' && canUpdateBox(origin, to)) return updateBox(this.patch, origin, to, gradientId)

    const { node, parent, outerMatrix } = tagOf(origin)
    const opacity = opacityIn(tagOf(origin), to)
    const tags = freshMarkup({ ...to, opacity }, parent!, outerMatrix, gradientId)
    this.remove(origin)
    const lineBreak = this.patch.lineBreakBefore(node)
    // Lines that stay in a shared <text> keep their place above those that leave it.
    const lines = origin.use ? [] : (origin.lines ?? [])
    const leadsOthers = lines.length > 0 && !lines.includes(this.linesIn(lines.at(-1)!.text).at(-1)!)
    const position = leadsOthers ? node.start - lineBreak.length : node.end
    this.patch.insert(position, tags.map((tag) => lineBreak + tag).join(''))
  }

  private unusedGradientId(): string {
    let id
    do id = `gradient-${++this.gradients}`
    while (this.document.root.context.byId.has(id))
    return id
  }
}
