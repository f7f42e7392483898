import { expect, test } from 'vitest'
import type { Guess, GuessKind } from '../../../model/gaps/gap-finder'
import { layoutOf } from '../../../model/gaps/layout'
import { surveyGaps, type Sought } from '../../../model/gaps/survey-gaps'
import { poster, rect } from '../poster'

const layout = layoutOf(poster, [], { palette: [], under: () => ({ luminance: 1, spread: 0, detail: 0 }) })
const boxAt = (x: number) => ({ x, y: 0, width: 100, height: 100 })
const guess = (kind: GuessKind, x: number, chance: number): Guess => ({
  kind,
  chance,
  hint: { box: boxAt(x), origin: 'grid' },
})
const guesses = [guess('shape', 0, 0.35), guess('shape', 10, 0.3), guess('shape', 500, 0.2), guess('button', 0, 0.15)]
const survey = (sought: Sought = {}) => surveyGaps({ layout, guesses }, sought)

test('a box that overlaps a chosen one waits for the other gaps, and then comes as a repeat', () => {
  const { openingAt } = survey()
  expect([0, 1, 2, 3].map(openingAt).map(({ kind, box, isRepeat }) => [kind, box.x, isRepeat])).toEqual([
    ['shape', 0, false],
    ['shape', 500, false],
    ['button', 0, false],
    ['shape', 0, true],
  ])
})

test('the chance of a result is that of the gaps of its kind that it fills, among those asked for', () => {
  const chanceAt = (x: number, sought?: Sought) =>
    survey(sought).chanceOf([{ type: 'add', element: rect('new', boxAt(x)), above: null }])
  expect(chanceAt(500)).toBeCloseTo(0.2)
  expect(chanceAt(500, { element: 'shape' })).toBeCloseTo(0.2 / 0.85)
  expect(chanceAt(800)).toBeCloseTo(0)
})
