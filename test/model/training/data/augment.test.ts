import { describe, expect, it } from 'vitest'
import type { Element, ShapeElement, TextElement } from '../../../../model/markup/design'
import { createRandom } from '../../../../model/random'
import { augment } from '../../../../model/training/data/augment'
import { restack } from '../../../../model/training/data/restack'
import type { Sample } from '../../../../model/training/data/sample'

const rect = (id: string, x: number, y: number, width: number, height: number): ShapeElement => ({
  id,
  kind: 'rect',
  x,
  y,
  width,
  height,
  fill: '#cc3344',
})
const STYLE = {
  anchor: 'start',
  fontFamily: 'Inter',
  fontSize: 30,
  fontWeight: 400,
  italic: false,
  lineHeight: 1.2,
  fill: '#ffffff',
} as const
const text = (id: string, x: number, y: number): TextElement => ({ id, kind: 'text', lines: ['Words'], x, y, ...STYLE })

function sampleWith(...more: Element[]): Sample {
  const elements = [
    rect('ground', 0, 0, 1000, 1000),
    text('title', 100, 200),
    text('body', 100, 300),
    rect('button', 90, 400, 200, 60),
    text('label', 120, 440),
    rect('dot', 800, 100, 40, 40),
    ...more,
  ]
  const roles = { ground: 'background', button: 'button', dot: 'decoration' } as const
  return {
    design: { width: 1000, height: 1000, elements },
    source: 'slides',
    family: 'deck',
    roles,
    contextOnly: ['dot'],
  }
}
const variationsOf = (sample: Sample) => Array.from({ length: 200 }, (_, seed) => augment(sample, createRandom(seed)))
const find = <Kind extends Element>({ design }: Sample, id: string) =>
  design.elements.find((element) => element.id === id) as Kind
const idsOf = ({ design }: Sample) => design.elements.map((element) => element.id)

describe('augment', () => {
  it('varies a design without touching the original', () => {
    const sample = sampleWith()
    const varied = variationsOf(sample)
    expect(sample).toEqual(sampleWith())
    expect(new Set(varied.map((each) => JSON.stringify(each))).size).toBeGreaterThan(180)
    expect(varied.some((each) => find<TextElement>(each, 'title').anchor === 'end')).toBe(true)
    expect(varied.some((each) => !idsOf(each).includes('dot'))).toBe(true)
  })

  it('keeps the background, alignments, shared colours, buttons and labels', () => {
    for (const varied of variationsOf(sampleWith())) {
      const ids = idsOf(varied)
      expect(varied.design.elements[0]).toMatchObject({ id: 'ground', x: 0, y: 0, width: 1000, height: 1000 })
      expect(find(varied, 'title').x).toBe(find(varied, 'body').x)
      expect(find<ShapeElement>(varied, 'button').fill).toBe(find<ShapeElement>(varied, 'ground').fill)
      expect(ids[ids.indexOf('button') + 1]).toBe('label')
      expect(ids).toEqual(expect.arrayContaining([...Object.keys(varied.roles), ...varied.contextOnly]))
    }
  })

  it('moves values further when bold, and keeps their relations', () => {
    const bold = Array.from({ length: 200 }, (_, seed) => augment(sampleWith(), createRandom(seed), true))
    const sizesIn = (samples: Sample[]) => samples.map((each) => find<TextElement>(each, 'title').fontSize)
    expect(Math.min(...sizesIn(bold))).toBeLessThan(0.85 * Math.min(...sizesIn(variationsOf(sampleWith()))))
    for (const varied of bold) expect(find(varied, 'title').x).toBe(find(varied, 'body').x)
  })

  it('names texts that collide or leave the canvas', () => {
    const { misfits } = augment(sampleWith(text('twin', 104, 302), text('gone', 1200, 700)), createRandom(1))
    expect(misfits!.toSorted()).toEqual(['body', 'gone', 'twin'])
  })

  it('leaves alone a design that written instructions describe', () => {
    const sample = { ...sampleWith(), instructions: { dot: 'Add a red square at the top right' } }
    expect(augment(sample, createRandom(1))).toEqual(sample)
  })

  it('neither mirrors nor recolours a design with pixels', () => {
    const photo: Element = {
      id: 'photo',
      kind: 'image',
      x: 500,
      y: 500,
      width: 400,
      height: 400,
      href: 'data:image/png;base64,AAAA',
    }
    for (const varied of variationsOf(sampleWith(photo))) {
      expect(find(varied, 'photo').x).toBeGreaterThan(450)
      expect(find<ShapeElement>(varied, 'ground').fill).toBe('#cc3344')
    }
  })
})

describe('restack', () => {
  it('reorders only layers that do not overlap', () => {
    expect(idsOf(restack(sampleWith(rect('veil', 0, 150, 1000, 70)), (_, index) => -index))).toEqual([
      'ground',
      'title',
      'veil',
      'dot',
      'button',
      'label',
      'body',
    ])
  })
})
