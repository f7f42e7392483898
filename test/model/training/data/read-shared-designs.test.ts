import { describe, expect, it } from 'vitest'
import { readSharedDesigns } from '../../../../model/training/data/read-shared-designs'
import { temporaryFolder } from './temporary-folder'

function read(...layers: object[]) {
  const row = JSON.stringify({ family: 'deck', source: 'slides', width: 1000, height: 500, layers })
  const folder = temporaryFolder({ 'designs/train.jsonl': `\uFEFF${row}\r\n`, 'designs/images/a.png': 'abc' })
  return readSharedDesigns(folder, 'train')[0]!
}
const text = (layer: object) => ({ kind: 'text', x: 100, y: 100, width: 300, height: 120, color: '#112233', ...layer })
const image = (layer: object) => ({ kind: 'image', x: 0, y: 0, width: 50, height: 50, ...layer })

describe('readSharedDesigns', () => {
  it('sizes text from its box, over a white background', () => {
    expect(read(text({ text: 'One\n\nTwo' })).design.elements).toMatchObject([
      { kind: 'rect', width: 1000, height: 500, fill: '#ffffff' },
      { lines: ['One', 'Two'], fontSize: 50, x: 100, y: 143, anchor: 'start', fontFamily: 'Inter', lineHeight: 1.2 },
    ])
  })

  it('wraps long lines of a known size, and centres what lies in the middle', () => {
    const layer = text({ text: 'Fresh bread is baked here every single morning', fontSize: 30, x: 352 })
    expect(read(layer).design.elements[1]).toMatchObject({
      lines: ['Fresh bread is baked', 'here every single', 'morning'],
      anchor: 'middle',
      x: 502,
    })
  })

  it('turns text about the centre of its box, and stands quarter-turned rectangles upright', () => {
    const bar = { kind: 'rect', x: 0, y: 100, width: 200, height: 10, rotation: -90, color: '#000000' }
    const [, turned, upright] = read(text({ text: 'Hi', fontSize: 20, rotation: 180 }), bar).design.elements
    expect(turned).toMatchObject({ x: 400, y: 203, rotation: 180 })
    expect(upright).toEqual({ id: 'layer-2', kind: 'rect', x: 95, y: 5, width: 10, height: 200, fill: '#000000' })
  })

  it('marks pixels, filler and contact details as context only', () => {
    const words = ['Summer sale', 'Lorem ipsum dolor sit amet', '+1 209 901 5435', 'mail@shop.com', '12 Rose Street']
    const sample = read(
      ...words.map((each) => text({ text: each, fontSize: 20 })),
      image({ href: 'images/a.png' }),
      image({ caption: 'A cat.' }),
    )
    expect(sample.contextOnly).toEqual(['layer-2', 'layer-3', 'layer-4', 'layer-5', 'layer-6'])
    expect(sample.design.elements[6]).toMatchObject({ href: 'data:image/png;base64,YWJj' })
  })

  it('names a paragraph that was taken for one huge line', () => {
    expect(read(text({ text: 'Step' }), text({ text: 'A first meeting with the client' })).misfits).toEqual(['layer-2'])
  })

  it('guesses plain roles and no others', () => {
    const small = ['March 14', '$19.99', 'www.shop.com', '50% off', 'Shop now', 'With friends']
    const { roles } = read(
      text({ text: 'Big Day', fontSize: 80 }),
      ...small.map((each) => text({ text: each, fontSize: 20 })),
    )
    expect(Object.values(roles)).toEqual(['background', 'headline', 'date', 'price', 'website', 'offer', 'action'])
  })

  it.each([
    ['The picture features a stylized icon of a rocket, symbolizing growth.', 'icon of rocket'],
    ["The image you've provided is a solid, uniform color with no distinguishable features.", 'solid color'],
    ['The image shows two dogs running along a beach with a red ball at sunset.', 'two dogs running along beach'],
  ])('shortens %s', (caption, short) => {
    expect(read(image({ caption })).design.elements[1]).toMatchObject({ caption: short })
  })

  it('names the line of a broken design', () => {
    const folder = temporaryFolder({ 'designs/train.jsonl': '\n{"width": 1}' })
    expect(() => readSharedDesigns(folder, 'train')).toThrow(/train\.jsonl:2 is not a design/)
  })
})
