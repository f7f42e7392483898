import { expect, test } from 'vitest'
import { composeChanges } from '../../../model/generate/compose-changes'
import { applyChanges } from '../../../model/markup/apply-changes'
import type { Change } from '../../../model/markup/design'
import { poster, rect, text } from '../poster'

const [shape, label] = [rect('shape'), text('label', 'Go', 750)]
const button: Change[] = [
  { type: 'add', element: shape, above: 'site' },
  { type: 'add', element: label, above: 'shape' },
]
const rule = poster.elements[2]!
const moved: Change = { type: 'update', from: rule, to: { ...rule, x: 1 } }

test.each<[string, Change[], Change[], number]>([
  ['an edit of an addition', button, [{ type: 'update', from: label, to: { ...label, fontSize: 50 } }], 2],
  ['the removal of what another addition lies on', button, [{ type: 'remove', element: shape }], 1],
  ['two edits', [moved], [{ type: 'update', from: moved.to, to: { ...moved.to, y: 2 } }], 1],
  ['the removal of an edited layer', [moved], [{ type: 'remove', element: moved.to }], 1],
  ['changes to different layers', button, [moved], 3],
])('%s composes to the same design', (_, earlier, later, length) => {
  const composed = composeChanges(earlier, later)
  expect(composed).toHaveLength(length)
  expect(applyChanges(poster, composed)).toEqual(applyChanges(poster, [...earlier, ...later]))
})
