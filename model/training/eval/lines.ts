// One hidden attribute of a text layer that has one line, and so no line above it to copy.
import { parse, type Rgb } from 'culori'
import type { Design, Element, TextElement } from '../../markup/design'
import { lastBaseline } from '../../spatial/neighbours'
import { ask, drawProbes, isText, replacing, rowOf, type Probe, type Suite } from './suite'

const FIELDS = ['x', 'y', 'fontSize', 'fill'] as const
type LineField = (typeof FIELDS)[number]
const MOST_LAYERS = 40

/** A place is right within 1/128 of the canvas, a size within 10%, and a colour within 16 on each channel. */
function isRight({ design, element }: Probe<TextElement>, field: LineField, got?: number | string): boolean {
  if (got === undefined) return false
  if (field === 'fill') {
    const [ours, theirs] = [String(got), element.fill].map((color) => parse(color) as Rgb) as [Rgb, Rgb]
    return (['r', 'g', 'b'] as const).every((channel) => Math.abs(ours[channel] - theirs[channel]) * 255 < 16.5)
  }
  const slack = { x: design.width / 128, y: design.height / 128, fontSize: element.fontSize / 10 }[field]
  return Math.abs(Number(got) - element[field]) <= slack
}

/** Copies the nearest text, or for `y` steps one line from the one before. */
function byRule({ design, element }: Probe<TextElement>, field: LineField): number | string | undefined {
  const texts = design.elements.filter(isText)
  if (field === 'y') {
    const at = texts.indexOf(element)
    const step = 1.2 * element.fontSize
    return at ? lastBaseline(texts[at - 1]!) + step : texts[1]!.y - 1.2 * texts[1]!.fontSize
  }
  const known = (['x', 'y', 'fontSize'] as const).filter((own) => own !== field)
  const distance = (other: TextElement) =>
    known.reduce((sum, own) => sum + Math.abs(other[own] - element[own]) * (own === 'fontSize' ? 4 : 1), 0)
  const [nearest] = texts
    .filter((other) => other !== element && (field !== 'x' || other.anchor === element.anchor))
    .sort((a, b) => distance(a) - distance(b))
  return nearest?.[field] ?? design.width / 2
}

const isFit = ({ elements }: Design) => elements.length <= MOST_LAYERS && elements.filter(isText).length > 1

export const lines: Suite = async (bench) => {
  const designs = bench.designs.filter(({ design }) => isFit(design))
  const isOneLine = (element: Element): element is TextElement => isText(element) && element.lines.length === 1
  const probes = FIELDS.flatMap((field) => drawProbes(bench, designs, isOneLine).map((probe) => ({ probe, field })))
  const trials = await bench.each(probes, async ({ probe, field }) => {
    const { design, element } = probe
    // The true value is taken out, so that it cannot leak.
    const blanked = replacing(design, { ...element, [field]: field === 'fill' ? '#808080' : 1 })
    const [first] = (await ask(bench, blanked, { kind: 'fill', gaps: [{ id: element.id, fields: [field] }] }, 1))
      .alternatives
    const got = (first?.changes.find((change) => change.type === 'update')?.to as TextElement | undefined)?.[field]
    bench.log({ field, wanted: element[field], got })
    return { field, ours: isRight(probe, field, got), rule: isRight(probe, field, byRule(probe, field)) }
  })
  const row = (name: string, subset: typeof trials) =>
    rowOf(name, subset, ({ ours }) => ours, ['copy the nearest text, or step a line', ({ rule }) => rule])
  return [
    row('one-line layers', trials),
    ...FIELDS.map((own) =>
      row(
        own,
        trials.filter(({ field }) => field === own),
      ),
    ),
  ]
}
