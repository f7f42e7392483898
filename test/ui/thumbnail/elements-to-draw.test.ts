import { expect, test } from 'vitest'
import type { Change } from '../../../model/markup/design'
import { elementsToDraw } from '../../../ui/thumbnail/elements-to-draw'
import { design, rect } from '../fakes'

test.each<[string, Change, string[]]>([
  ['a layer on top goes on the picture', { type: 'add', element: rect('new'), above: 'card' }, ['picture', 'new']],
  ['an underlay stays beneath', { type: 'add', element: rect('new'), above: null }, ['new', 'card', 'badge']],
  ['a moved layer leaves no ghost', { type: 'update', from: rect('card'), to: rect('card', 99) }, ['card', 'badge']],
  ['a removed layer is gone', { type: 'remove', element: rect('card') }, ['badge']],
])('%s', (_, change, ids) => {
  expect(elementsToDraw(design, [change], 'frame:picture').map(({ id }) => id)).toEqual(ids)
})
