import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyChanges } from '../../../model/markup/apply-changes'
import type { Change, Design, Element } from '../../../model/markup/design'
import { parseDesign } from '../../../model/markup/parse-design'
import { readSvg } from '../../../model/markup/read/read-svg'
import { writeChanges } from '../../../model/markup/write/write-changes'
import { anyElement, elementsByKind, outline, sample, SAMPLE_NAMES, svg } from './samples'

function update(source: string, index: number, values: object): string {
  const document = readSvg(source)
  const from = document.design.elements[index]!
  return writeChanges(document, [{ type: 'update', from, to: { ...from, ...values } }])
}

/** Line by line, since lines in separate tags may be grouped another way when they are read again. */
function drawn({ elements }: Design) {
  const split = elements.flatMap((element): Element[] => {
    if (element.kind === 'image') return [element]
    if (element.kind !== 'text') {
      // Half a turn of a shape is the same as half a turn of its gradient.
      const { fill, rotation = 0 } = element
      if (rotation >= 0) return [element]
      const turned = fill && typeof fill === 'object' ? { ...fill, angle: (fill.angle + 180) % 360 } : fill
      return [{ ...element, rotation: rotation + 180, fill: turned }]
    }
    const angle = ((element.rotation ?? 0) * Math.PI) / 180
    return element.lines.map((line, index) => {
      const down = index * element.lineHeight * element.fontSize
      const place = { x: element.x - down * Math.sin(angle), y: element.y + down * Math.cos(angle) }
      return { ...element, ...place, lines: [line.trim().replace(/ +/g, ' ')], lineHeight: 1 }
    })
  })
  return outline(split) as object[]
}

const closeTo = (value: unknown): unknown => {
  if (typeof value === 'number') return expect.closeTo(value, 0)
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, /opacity/i.test(key) ? member : closeTo(member)]),
  )
}

describe.each(SAMPLE_NAMES)('in the %s sample', (name) => {
  const source = sample(name)
  const document = readSvg(source)
  const { design } = document
  const expectDrawn = (changes: Change[]) => {
    expect(drawn(parseDesign(writeChanges(document, changes)))).toEqual(
      drawn(applyChanges(design, changes)).map(closeTo),
    )
  }

  test('no change leaves every byte', () => {
    expect(writeChanges(document, [])).toBe(source)
  })

  test('any layer can be removed', () => {
    for (const element of design.elements) expectDrawn([{ type: 'remove', element }])
  })

  test('any values of any layer can be changed, and nothing else changes', () => {
    const change = fc.constantFrom(...design.elements).chain((from) =>
      fc.tuple(elementsByKind[from.kind], fc.infiniteStream(fc.boolean())).map(([other, coins]): Change => {
        const taken = Object.entries(other).filter(([key]) => key !== 'id' && coins.next().value)
        return { type: 'update', from, to: { ...from, ...Object.fromEntries(taken) } }
      }),
    )
    fc.assert(
      fc.property(change, (made) => expectDrawn([made])),
      { seed: 1, numRuns: 400 },
    )
  })

  test('a new element is one insertion, as a child of the root', () => {
    fc.assert(
      fc.property(anyElement, fc.constantFrom(null, design.elements.at(-1)!.id), (element, above) => {
        const changes: Change[] = [{ type: 'add', element: { ...element, id: 'new' }, above }]
        const written = writeChanges(document, changes)
        expectDrawn(changes)
        expect(
          written.replace(
            /\s*(<linearGradient.*?<\/linearGradient>|<[^<]*data-layer="new"([^<]*<\/text>|[^<]*\/>))/g,
            '',
          ),
        ).toBe(source)
        const { origins, root } = readSvg(written)
        expect(origins.get('new')!.scope.node.parent).toBe(root.node)
      }),
      { seed: 1, numRuns: 100 },
    )
  })

  test('an underlay goes beneath its text even inside groups', () => {
    const element: Element = { kind: 'rect', id: 'new', x: 90, y: 410, width: 150, height: 40, fill: '#000000' }
    expectDrawn([{ type: 'add', element, above: design.elements[4]!.id }])
  })
})

describe('an update touches only its own span', () => {
  test.each([
    ['clean', 3, { fill: '#010203' }, 'fill="#775533"', 'fill="#010203"'],
    ['figma', 5, { lines: ['A<B'] }, '>Book now<', '>A&lt;B<'],
    ['figma', 4, { x: 70 }, 'fill="#CC5500"/>', 'fill="#CC5500" x="10"/>'],
    ['illustrator', 3, { fontSize: 30 }, 'class="st4">', 'class="st4" style="font-size:30px">'],
    ['inkscape', 5, { fontSize: 30 }, 'font-size:10px', 'font-size:15px'],
    ['inkscape', 0, { fill: '#010203' }, 'fill:#fff8ee', 'fill:#010203'],
  ])('%s, layer %i, %j', (name, index, values, before, after) => {
    expect(update(sample(name), index, values)).toBe(sample(name).replace(before, after))
  })

  test('artwork moves by a transform', () => {
    const source = svg('<g transform="scale(2)"><path d="M0 0L9 9L0 5"/></g>')
    expect(update(source, 0, { x: 20 })).toBe(source.replace('5"/>', '5" transform="translate(10,0)"/>'))
  })
})

test('a new element is safe from the style sheet and the root', () => {
  const document = readSvg(
    svg('<style>text{fill:red;font-size:9px}</style>', 'viewBox="0 0 400 300" stroke="blue" font-weight="bold"'),
  )
  const element = { ...parseDesign(sample('clean')).elements[3]!, id: 'new' }
  const written = writeChanges(document, [{ type: 'add', element, above: null }])
  expect(parseDesign(written).elements).toEqual([element])
  expect(written).toContain('stroke="none"')
})

test('an empty root is opened', () => {
  const element: Element = { kind: 'ellipse', id: 'new', x: 1, y: 1, width: 4, height: 2, fill: '#000000' }
  const written = writeChanges(readSvg('<svg viewBox="0 0 9 9"/>'), [{ type: 'add', element, above: null }])
  expect(parseDesign(written).elements).toEqual([element])
})

describe('a mask is replaced by its value, in the units of its attribute', () => {
  test.each([
    ['<text x="[MASK]" y="9">a</text>', { x: 120, y: 1 }, '120'],
    ['<g transform="translate(20) scale(2)"><text x="[MASK]" dx="5">a</text></g>', { x: 120 }, '45'],
    ['<text transform="scale(2)" style="font-size:[MASK];fill:red">a</text>', { fontSize: 30 }, '15px'],
    ["<text font-family='[MASK]'>a</text>", { fontFamily: 'Exo 2' }, '&apos;Exo 2&apos;'],
    ['<text>\n [MASK]\n</text>', { lines: ['[MASK] & co'] }, '&#91;MASK] &amp; co'],
    ['<g fill="[MASK]"><text>a</text></g>', { fill: '#010203' }, '#010203'],
    ['<circle cx="[MASK]" r="10"/>', { x: 50 }, '60'],
    ['<rect width="40" height="20" transform="[MASK]"/>', { rotation: 15 }, 'rotate(15 20 10)'],
    [
      '<image width="9" height="9" href="[MASK]"/>',
      { href: 'data:image/png;base64,AA==' },
      'data:image/png;base64,AA==',
    ],
  ])('%s', (body, values, written) => {
    expect(update(svg(body), 0, values)).toBe(svg(body.replace('[MASK]', () => written)))
  })
})
