import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shareInside } from '../../../model/markup/box'
import { viewOf } from '../../../ui/thumbnail/view-of'

test('a change on the canvas is always wholly in view', () => {
  const side = fc.integer({ min: 20, max: 4000 })
  const share = fc.double({ min: 0.01, max: 1, noNaN: true })
  fc.assert(
    fc.property(side, side, share, share, share, share, (width, height, across, down, left, top) => {
      const size = { width: width * across, height: height * down }
      const changed = { ...size, x: (width - size.width) * left, y: (height - size.height) * top }
      expect(shareInside(changed, viewOf({ width, height }, changed, 1.25))).toBeCloseTo(1)
    }),
  )
})

test('a small change is zoomed toward, within the frame', () => {
  const view = viewOf({ width: 1000, height: 1000 }, { x: 950, y: 950, width: 20, height: 20 }, 1.25)
  expect(view).toEqual({ x: 400, y: 520, width: 600, height: 480 })
})
