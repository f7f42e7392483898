import type { Element, ImageElement, ShapeElement } from '../../markup/design'
import type { Sample } from '../data/sample'
import { ask, drawProbes, isText, replacing, rowOf, type Bench, type Probe, type Row, type Suite } from './suite'

type Attribute = 'width' | 'height' | 'fontFamily'

const isBoxed = (element: Element): element is ShapeElement | ImageElement => !isText(element)
const valueOf = (element: Element | undefined, field: Attribute) =>
  (element as Partial<Record<Attribute, unknown>>)?.[field]

/** A size is right within 10%, and a family only exactly. */
const isRight = (got: unknown, wanted: unknown) =>
  typeof wanted === 'number' ? Math.abs(Number(got) - wanted) <= 0.1 * wanted : got === wanted

/** The element of the same kind that is nearest in what is known of the hidden one. */
function nearestTo({ design, element }: Probe, field: Attribute): Element | undefined {
  const traits = (of: Element) =>
    isText(of) ? [of.x, of.y, 4 * of.fontSize] : [of.x, of.y, 4 * (field === 'width' ? of.height : of.width)]
  const distance = (other: Element) =>
    traits(other).reduce((sum, value, at) => sum + Math.abs(value - traits(element)[at]!), 0)
  return design.elements
    .filter((other) => other !== element && other.kind === element.kind)
    .sort((a, b) => distance(a) - distance(b))[0]
}

async function measure(bench: Bench, name: string, field: Attribute, samples: Sample[]): Promise<Row> {
  const probes = drawProbes<Element>(bench, samples, field === 'fontFamily' ? isText : isBoxed)
  const trials = await bench.each(probes, async (probe) => {
    const { design, element } = probe
    // The true value is taken out, so that it cannot leak.
    const blank =
      field === 'fontFamily' ? { fontFamily: 'Inter', widthInEms: undefined } : { [field]: design[field] / 4 }
    const task = { kind: 'fill' as const, gaps: [{ id: element.id, fields: [field] }] }
    const [first] = (await ask(bench, replacing(design, { ...element, ...blank }), task, 4)).alternatives
    const filled = first?.changes.find((change) => change.type === 'update')?.to
    const [wanted, got, copied] = [element, filled, nearestTo(probe, field)].map((of) => valueOf(of, field))
    bench.log({ field, wanted, got, copied })
    return { ours: isRight(got, wanted), copied: isRight(copied, wanted) }
  })
  return rowOf(name, trials, ({ ours }) => ours, ['copy the nearest', ({ copied }) => copied])
}

export const attributes: Suite = async (bench) => [
  await measure(bench, 'width', 'width', bench.designs),
  await measure(bench, 'height', 'height', bench.designs),
  await measure(bench, 'font family, Web Stories', 'fontFamily', bench.stories),
]
