import { beforeAll, describe, expect, it } from 'vitest'
import { boundsOf } from '../../../../../model/markup/bounds-of'
import { centerX, shareInside } from '../../../../../model/markup/box'
import type { Element } from '../../../../../model/markup/design'
import metrics from '../../../../../model/markup/font-metrics.json'
import { familyKey, FONT_CATEGORIES, fontCategory } from '../../../../../model/markup/fonts'
import { createRandom } from '../../../../../model/random'
import { createGenerator } from '../../../../../model/training/data/generator/create-generator'
import { contrast } from '../../../../../model/training/data/generator/palette'
import { RECIPES } from '../../../../../model/training/data/generator/recipes'
import { FAMILIES } from '../../../../../model/training/data/generator/typography'
import type { Sample } from '../../../../../model/training/data/sample'

const samples: Sample[] = []

beforeAll(async () => {
  const random = createRandom(1)
  for (const { name } of RECIPES) {
    const generate = await createGenerator({ only: name })
    samples.push(...Array.from({ length: 25 }, () => generate(random)))
  }
})

/** Each element for which the check fails, named so that a failure says where to look. */
function offenders(isWrong: (element: Element, beneath: Element[], sample: Sample) => boolean | undefined) {
  return samples.flatMap((sample) =>
    sample.design.elements
      .filter((element, index, all) => isWrong(element, all.slice(0, index), sample))
      .map((element) => `${sample.family}: ${sample.roles[element.id]}`),
  )
}

describe('createGenerator', () => {
  it('gives the same design for a seed, whatever was made before', async () => {
    const generate = await createGenerator()
    const first = generate(createRandom(7))
    expect(generate(createRandom(8))).not.toEqual(first)
    expect(generate(createRandom(7))).toEqual(first)
  })

  it('gives every element a role and whole coordinates, over a background', () => {
    expect(offenders((element, _, { roles }) => !roles[element.id])).toEqual([])
    expect(offenders((element) => !Number.isInteger(element.x) || !Number.isInteger(element.y))).toEqual([])
    for (const { design, roles } of samples) {
      expect(design.elements[0]).toMatchObject({ x: 0, y: 0, width: design.width, height: design.height })
      expect(roles[design.elements[0]!.id]).toBe('background')
    }
  })

  it('centres a label on each button, directly above it', () => {
    const isAstray = (label: Element, beneath: Element[], { roles }: Sample) => {
      const button = beneath.at(-1)
      if (!button || roles[button.id] !== 'button') return false
      const [inner, outer] = [boundsOf(label), boundsOf(button)]
      return (
        label.kind !== 'text' || shareInside(inner, outer) < 0.999 || Math.abs(centerX(inner) - centerX(outer)) > 1.5
      )
    }
    expect(offenders(isAstray)).toEqual([])
  })

  it('sets text at 3:1 contrast or more on flat colour', () => {
    const isFaint = (text: Element, beneath: Element[]) => {
      if (text.kind !== 'text') return false
      const ground = beneath.findLast(
        (each) => (each.kind === 'image' || each.fill) && shareInside(boundsOf(text), boundsOf(each)) > 0.5,
      )!
      return (
        ground.kind !== 'image' &&
        !ground.opacity &&
        typeof ground.fill === 'string' &&
        contrast(text.fill, ground.fill) < 3
      )
    }
    expect(offenders(isFaint)).toEqual([])
  })

  it('never covers text', () => {
    const covers = (element: Element, beneath: Element[], { roles }: Sample) =>
      roles[element.id] !== 'border' &&
      beneath.some((text) => text.kind === 'text' && shareInside(boundsOf(text), boundsOf(element)) > 0.2)
    expect(offenders(covers)).toEqual([])
  })

  it('teaches no stand-in for a photo', () => {
    expect(
      offenders(
        (element, _, { roles, contextOnly }) =>
          roles[element.id] === 'photo' && 'href' in element && !contextOnly.includes(element.id),
      ),
    ).toEqual([])
  })

  it('uses real font families of every category', () => {
    expect(FAMILIES.filter((family) => !(familyKey(family) in metrics.families))).toEqual([])
    expect(new Set(FAMILIES.map(fontCategory))).toEqual(new Set(FONT_CATEGORIES))
  })

  it('lists the recipes when asked for one that it lacks', async () => {
    await expect(createGenerator({ only: 'leaflet' })).rejects.toThrow(/No recipe starts with "leaflet".*app\/form/)
  })
})
