import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fromDataUri } from '../../../model/markup/data-uri'
import type { ImageElement } from '../../../model/markup/design'
import { parseDesign } from '../../../model/markup/parse-design'
import { readSvg } from '../../../model/markup/read/read-svg'
import { outline, sample, SAMPLE_NAMES, svg } from './samples'

const elementsOf = (body: string) => parseDesign(svg(body)).elements
const artworkIn = (body: string) => new TextDecoder().decode(fromDataUri((elementsOf(body)[0] as ImageElement).href!))

describe('files as editors save them', () => {
  const clean = parseDesign(sample('clean'))

  test('the clean sample is read in full', () => {
    expect(clean.elements.map(({ kind }) => kind).join()).toBe('rect,image,text,text,rect,text,ellipse,rect')
    expect(clean.elements[2]).toMatchObject({
      lines: ['Café & cake', 'every Sunday'],
      lineHeight: 1.2,
      fontWeight: 700,
    })
  })

  test.each(SAMPLE_NAMES)('%s is the same design, also with a byte order mark and CRLF', (name) => {
    expect(parseDesign(sample(name))).toEqual(clean)
    expect(parseDesign(`\ufeff\n${sample(name).replaceAll('\n', '\r\n')}`)).toEqual(clean)
  })

  test('tags may have a namespace prefix', () => {
    expect(
      parseDesign(
        sample('clean')
          .replace(/<(\/?)/g, '<$1s:')
          .replace('xmlns=', 'xmlns:s='),
      ),
    ).toEqual(clean)
  })
})

describe('styles', () => {
  test('specificity, order, style and !important decide', () => {
    const rect = (attributes: string) => `<rect width="9" height="9" fill="#000001" ${attributes}/>`
    const css = '#a{fill:#000002} g>.b{fill:#000003} .b{fill:#000004} .c{fill:#000005!important} p::x{fill:red}'
    const body = `<style>${css}</style><g>${rect('id="a" class="b"')}${rect('class="b"')}</g>${rect('class="b" style="fill:var(--x, #000006)"')}${rect('class="c" style="fill:red"')}`
    expect(elementsOf(body)).toMatchObject(['#000002', '#000003', '#000006', '#000005'].map((fill) => ({ fill })))
  })

  test('a gradient keeps its direction through links and user space', () => {
    const body = `<linearGradient id="a"><stop stop-color="red"/><stop offset="1" style="stop-color:blue;stop-opacity:.5"/></linearGradient>
      <linearGradient id="b" href="#a" gradientUnits="userSpaceOnUse" x2="10" gradientTransform="rotate(90)"/>
      <rect width="200" height="10" fill="url(#b)"/>`
    expect(elementsOf(body)).toMatchObject([{ fill: { from: '#ff0000', to: '#0000ff', toOpacity: 0.5, angle: 90 } }])
  })

  test('a symbol is fitted to each use, and its parts are locked', () => {
    const symbol = '<symbol id="s" viewBox="0 0 10 10"><rect width="5" height="5"/><circle r="1"/></symbol>'
    const [square] = elementsOf(`${symbol}<use href="#s" x="100" width="40" height="20"/>`)
    expect(square).toMatchObject({ x: 110, y: 0, width: 10, height: 10, locked: true })
  })
})

describe('lines', () => {
  const linesOf = (...places: string[]) =>
    elementsOf(places.map((place) => `<text font-size="10" ${place}>a</text>`).join('')).map((text) =>
      text.kind === 'text' ? text.lines.length : 0,
    )

  test('an even step in one style is a paragraph', () => {
    expect(linesOf('y="10"', 'y="22"', 'y="35"', 'y="52"')).toEqual([3, 1])
    expect(linesOf('y="10"', 'y="29"', 'y="36"')).toEqual([1, 1, 1])
    expect(linesOf('y="10"', 'y="22" x="5"', 'y="34" x="5" fill="red"')).toEqual([1, 1, 1])
  })

  test('data-layer joins and separates', () => {
    expect(linesOf('y="10" data-layer="a"', 'y="40" data-layer="a"', 'y="52" data-layer="b"')).toEqual([2, 1])
  })

  test('a line with a mask stands alone', () => {
    expect(linesOf('y="10"', 'y="22"', 'y="34" fill="[MASK]"', 'y="46"')).toEqual([2, 1, 1])
  })
})

describe('artwork', () => {
  test('a path is a picture of its own box, captioned if its name says something', () => {
    const paths = '<path id="Vector 12" d="M10 10l20 0l0 40z"/><path id="oak_leaf_2" d="M0 0Q50 100 100 0"/>'
    expect(outline(elementsOf(paths))).toEqual([
      { kind: 'image', x: 10, y: 10, width: 20, height: 40, href: expect.stringMatching(/^data:image\/svg/) },
      { kind: 'image', x: 0, y: 0, width: 100, height: 50, caption: 'oak leaf', href: expect.any(String) },
    ])
  })

  test('a clipped group is one picture, which brings its styles and definitions', () => {
    const body = `<style>.a{fill:teal}</style><clipPath id="c"><circle cx="20" cy="20" r="10"/></clipPath>
      <g clip-path="url(#c)"><rect class="a" width="99" height="20"/><rect y="20" width="99" height="20"/></g>`
    expect(elementsOf(body)).toMatchObject([{ kind: 'image', x: 10, y: 10, width: 20, height: 20 }])
    expect(artworkIn(body)).toMatch(/<clipPath id="c">.*fill="teal"/)
  })

  test('no address or script gets into a design', () => {
    const { design, warnings } = readSvg(svg('<image width="9" height="9" href="https://example.com/a.png"/>'))
    expect(design.elements[0]).not.toHaveProperty('href')
    expect(warnings).toEqual([expect.stringContaining('https://example.com/a.png')])
    const group = `<filter id="f"/><g filter="url(#f)" onload="go()"><script>go()</script><use href="https://example.com/a.svg#a"/>
      <image width="9" height="9" href="https://example.com/a.png"/><path d="M0 0L9 9L0 5" fill="url(https://example.com/#p) red"/></g>`
    expect(artworkIn(group)).not.toMatch(/example|go\(\)/)
  })
})

describe('masks', () => {
  test('each becomes a gap, and an escaped one stays text', () => {
    const { design, gaps, strayMasks } = readSvg(
      svg(`<text x="[MASK]" style="fill: [MASK]">[MASK]</text><text y="99">&#91;MASK]</text><!-- [MASK] -->
        <image xmlns:l="http://www.w3.org/1999/xlink" l:href="[MASK]" width="[MASK]" height="9"/>`),
    )
    expect(gaps).toEqual([
      { id: 'layer-1', fields: ['x', 'text', 'fill'] },
      { id: 'layer-3', fields: ['href', 'width'] },
    ])
    expect(design.elements[1]).toMatchObject({ lines: ['[MASK]'] })
    expect(strayMasks).toEqual([])
  })

  test('one that cannot be filled is listed', () => {
    const { strayMasks } = readSvg(svg('<path d="[MASK]"/><text>Save [MASK]%</text>'))
    expect(strayMasks.map(({ name }) => name)).toEqual(['d', 'part of the text'])
  })
})

describe('bad input', () => {
  const doubling = Array.from(
    { length: 30 },
    (_, n) => `<g id="g${n + 1}"><use href="#g${n}"/><use href="#g${n}"/></g>`,
  )
  const entities = Array.from({ length: 30 }, (_, n) => `<!ENTITY e${n + 1} "&e${n};&e${n};">`)
  test.each([
    ['an empty file', '', /is empty/],
    ['an open tag', svg('\n<g>'), /line 2/],
    ['a web page', '<html/>', /Not an SVG.*<html>/],
    ['no size', svg('', ''), /no size/],
    ['a bad length', svg('<rect width="wide"/>'), /<rect>: width is "wide"/],
    ['a bad colour', svg('<text fill="blurple">a</text>'), /fill is "blurple"/],
    ['deep nesting', svg('<g>'.repeat(500)), /200 levels of nesting/],
    ['a use of itself', svg('<g id="a"><use href="#a"/></g>'), /levels of nesting/],
    ['too many tags', svg('<g/>'.repeat(100_001)), /100,000 tags/],
    ['uses that multiply', svg(`<defs>${doubling.join('')}</defs><use href="#g30"/>`), /100,000 tags/],
    ['entities that multiply', `<!DOCTYPE svg [<!ENTITY e0 "a">${entities.join('')}]>${svg('')}`, /from entities/],
    ['an external entity', `<!DOCTYPE svg [<!ENTITY e SYSTEM "notes.txt">]>${svg('&e;')}`, /undefined entity/],
  ])('%s is refused by name', (_, source, message) => {
    expect(() => parseDesign(source)).toThrow(message)
  })

  test('a damaged file gives a sound design or a plain error', () => {
    const junk = fc.constantFrom(
      '',
      '0',
      '-1',
      '1e999',
      'none',
      '%',
      '[MASK]',
      'url(#dot)',
      '#dot',
      'scale(0)',
      '<',
      '(',
      ';',
    )
    const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(junk, fc.string())), { minLength: 1, maxLength: 4 })
    fc.assert(
      fc.property(fc.constantFrom(...SAMPLE_NAMES.map(sample)), damage, (source, edits) => {
        for (const [at, text] of edits) {
          const values = [...source.matchAll(/(?<=="|:)[^";]*/g)]
          const { index, 0: value } = values[at % values.length]!
          source = source.slice(0, index) + text + source.slice(index + value.length)
        }
        let design
        try {
          design = parseDesign(source)
        } catch (error) {
          expect((error as Error).message).toMatch(/^(Line \d+, <|Not well-formed|The SVG is past)/)
          return
        }
        JSON.stringify(design, (_, value: unknown) => {
          if (typeof value === 'number') expect(Number.isFinite(value)).toBe(true)
          return value
        })
      }),
      { seed: 1, numRuns: 1500 },
    )
  })
})
