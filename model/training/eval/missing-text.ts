import { applyChanges } from '../../markup/apply-changes'
import { boundsOf } from '../../markup/bounds-of'
import { area, canvasOf, overlapArea, shareInside } from '../../markup/box'
import type { Design, TextElement } from '../../markup/design'
import { contrastOf } from './pixels'
import { addedBy, ask, drawProbes, isText, repeatsAnother, rowOf, without, type Suite } from './suite'

/** Whether a text of a design could be kept as it is. */
export function judgeText(text: TextElement, design: Design) {
  const box = boundsOf(text)
  const others = design.elements.filter((other) => other !== text && isText(other)).map(boundsOf)
  const checks = {
    'on the canvas': shareInside(box, canvasOf(design)) >= 0.98,
    'clear of other text': others.every((other) => overlapArea(box, other) <= 0.05 * Math.min(area(box), area(other))),
    'contrast of 3:1': contrastOf(text, design) >= 3,
    'no repeat': !repeatsAnother(text, design),
  }
  return { 'all four': Object.values(checks).every(Boolean), ...checks }
}

export const missingText: Suite = async (bench) => {
  const trials = await bench.each(drawProbes(bench, bench.designs, isText), async ({ design, element }) => {
    const partial = without(design, element)
    const [first] = (await ask(bench, partial, { kind: 'add', element: 'text' }, 4)).alternatives
    const text = addedBy(first?.changes).find(isText)
    const ours = text && judgeText(text, applyChanges(partial, first!.changes))
    bench.log({ removed: element.lines, proposed: text?.lines, ...ours })
    return { ours, truth: judgeText(element, design) }
  })
  const checks = Object.keys(trials[0]?.truth ?? {}) as (keyof ReturnType<typeof judgeText>)[]
  return checks.map((check) =>
    rowOf(check, trials, ({ ours }) => ours?.[check] ?? false, ['the true element', ({ truth }) => truth[check]]),
  )
}
