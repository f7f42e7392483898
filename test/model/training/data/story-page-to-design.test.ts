import { describe, expect, it } from 'vitest'
import { fromDataUri } from '../../../../model/markup/data-uri'
import type { ImageElement } from '../../../../model/markup/design'
import { isFlatPicture } from '../../../../model/training/data/flat-picture'
import { storyPageToDesign } from '../../../../model/training/data/story-page-to-design'

const black = { r: 0, g: 0, b: 0 }

describe('storyPageToDesign', () => {
  it('spreads a background photo over the screen as a flat picture, under its overlay', () => {
    const stops = [{ color: { ...black, a: 0.8 } }, { color: { ...black, a: 0 } }]
    const resource = { alt: 'A red bicycle', baseColor: '#fe0101' }
    const { elements } = storyPageToDesign({
      elements: [
        {
          type: 'image',
          isBackground: true,
          x: 1,
          y: 1,
          width: 1,
          height: 1,
          resource,
          overlay: { type: 'linear', stops, rotation: 0.5 },
        },
      ],
    })
    expect(elements.slice(1)).toMatchObject([
      { kind: 'image', x: 0, y: 0, width: 412, height: 732, caption: 'red bicycle' },
      { kind: 'rect', height: 732, fill: { fromOpacity: 0.8, toOpacity: 0, angle: 270 } },
    ])
    const href = (elements[1] as ImageElement).href!
    expect(isFlatPicture(href)).toBe(true)
    expect(new TextDecoder().decode(fromDataUri(href))).toContain('#ff0000')
  })

  it('reads style from inline HTML, and gives filled text its box', () => {
    const { elements } = storyPageToDesign({
      elements: [
        {
          type: 'text',
          x: 40,
          y: 100,
          width: 200,
          height: 70,
          content:
            '<span style="font-weight: 700; color: #fff; text-transform: uppercase">Bread &amp; butter pudding</span>',
          font: { family: 'Roboto', metrics: { upm: 1000, hAsc: 900, hDes: -300, lGap: 0 } },
          fontSize: 20,
          lineHeight: 1.3,
          textAlign: 'center',
          padding: { horizontal: 10, vertical: 10 },
          backgroundTextMode: 'FILL',
          backgroundColor: { color: black },
        },
      ],
    })
    expect(elements.slice(1)).toMatchObject([
      { kind: 'rect', x: 40, y: 157, width: 200, height: 70, fill: '#000000' },
      { lines: ['BREAD & BUTTER', 'PUDDING'], x: 140, y: 185, anchor: 'middle', fontWeight: 700, fill: '#ffffff' },
    ])
  })
})
