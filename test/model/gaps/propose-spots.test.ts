import { expect, test } from 'vitest'
import { describeSpots } from '../../../model/gaps/describe-spots'
import { emptyBoxes } from '../../../model/gaps/divide-space'
import { layoutOf } from '../../../model/gaps/layout'
import { proposeSpots } from '../../../model/gaps/propose-spots'
import { boundsOf } from '../../../model/markup/bounds-of'
import { shareInside } from '../../../model/markup/box'
import type { Design } from '../../../model/markup/design'
import { rect, text } from '../poster'
import { cards, takeOut } from './designs'

const white = { palette: [], under: () => ({ luminance: 1, spread: 0, detail: 0 }) }
const layoutFor = (design: Design) => layoutOf(design, design.elements, white)

test.each(['dot-0', 'dot-1', 'card-2'])('the box of a missing %s follows exactly from its likes', (id) => {
  const [design, element] = takeOut(cards, id)
  const copies = proposeSpots(layoutFor(design)).flatMap(([hint]) => (hint.isCopy ? [hint.box] : []))
  expect(copies).toContainEqual(boundsOf(element))
})

test('in a region, every spot is inside it, and there are some for text and for figures', () => {
  const region = { x: 900, y: 40, width: 200, height: 30 }
  const hints = proposeSpots(layoutFor(cards), region).map(([hint]) => hint)
  expect(hints.every(({ box }) => shareInside(box, region) > 0.99)).toBe(true)
  expect(new Set(hints.map(({ anchor }) => Boolean(anchor))).size).toBe(2)
})

test('layers of no size, or off the canvas, give no undefined numbers', () => {
  const odd = [
    rect('flat', { height: 0, y: 100 }),
    rect('far', { x: -9000 }),
    text('blank', '', 100),
    rect('hair', { y: 50, height: 1e-6 }),
  ]
  const layout = layoutFor({ ...cards, elements: [...cards.elements, ...odd] })
  expect(describeSpots(layout, proposeSpots(layout)).every(Number.isFinite)).toBe(true)
})

test('the empty boxes around an obstacle are the four largest, largest first', () => {
  const free = emptyBoxes({ x: 0, y: 0, width: 100, height: 100 }, [{ x: 10, y: 20, width: 30, height: 30 }], 5)
  expect(free).toEqual([
    { x: 40, y: 0, width: 60, height: 100 },
    { x: 0, y: 50, width: 100, height: 50 },
    { x: 0, y: 0, width: 100, height: 20 },
    { x: 0, y: 0, width: 10, height: 100 },
  ])
})
