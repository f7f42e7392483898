import { beforeAll, describe, expect, it } from 'vitest'
import { nodeRuntime } from '../../../model/cli/node-runtime'
import { hueName } from '../../../model/instruct/color-names'
import { encodeInstruction } from '../../../model/instruct/encode-instruction'
import { followInstruction } from '../../../model/instruct/follow-instruction'
import { symbolToken } from '../../../model/instruct/symbols'
import { boundsOf } from '../../../model/markup/bounds-of'
import { bottom, centerX, centerY, overlapArea, right, shareInside } from '../../../model/markup/box'
import type { Change, Element, ShapeElement, TextElement } from '../../../model/markup/design'
import { fontCategory } from '../../../model/markup/fonts'
import { play } from './play'
import { poster, sceneOf, withLayers } from './poster'

beforeAll(() => nodeRuntime())

/** `plan` is the model's part: symbols, and `#id` for a layer. */
function follow(text: string, plan: string, { design = poster, selected = [] as string[], variant = 0 } = {}) {
  const scene = sceneOf(design)
  const script = plan
    .split(' ')
    .map((name) => (name.startsWith('#') ? scene.labelOf(name.slice(1)) : symbolToken(name as 'end')))
  return play(followInstruction(scene, encodeInstruction(scene, text, selected), { variant }), script)
}

function changesOf(...request: Parameters<typeof follow>): Change[] {
  const answer = follow(...request)
  if ('message' in answer) throw new Error(answer.message)
  return answer.changes
}

const resultsOf = <Kind extends Element>(...request: Parameters<typeof follow>) =>
  changesOf(...request).map((change) => (change.type === 'update' ? change.to : change.element)) as [Kind, ...Element[]]
const layer = <Kind extends Element = TextElement>(id: string) =>
  poster.elements.find((element) => element.id === id) as Kind
const boxOf = (id: string) => boundsOf(layer(id))

describe('edits', () => {
  it.each([
    ['make the title red', 'edit title #title colored color0 end', 'title', { fill: '#ff0000' }],
    ['title to “Été”', 'edit title #title saying quote0', 'title', { lines: ['Été'] }],
    [
      'change the title to Summer nights please',
      'edit title #title saying word4 word6',
      'title',
      { lines: ['Summer nights'] },
    ],
    [
      'change "Summer" to "Winter"',
      'edit named quote0 layer #title saying quote1',
      'title',
      { lines: ['Winter Sale'] },
    ],
    ['bold date', 'edit date #date bold end', 'date', { fontWeight: 700 }],
    ['date in caps and italic', 'edit date #date italic upperCase end', 'date', { italic: true, lines: ['12 JUNE'] }],
    ['subtitle in lora', 'edit subtitle #subtitle fontNamed font0 end', 'subtitle', { fontFamily: 'Lora' }],
    ['date down 20px', 'edit date #date down by number0 end', 'date', { y: 620 }],
    ['centre the title', 'edit title #title centerX end', 'title', { anchor: 'middle', x: 500 }],
    ['make the blue circle gold', 'edit inColor color0 circle #moon colored color1 end', 'moon', { fill: '#ffd700' }],
    ['make the button navy', 'edit button #button colored color0 end', 'button', { fill: '#000080' }],
    ['navy background', 'edit background #background colored color0 end', 'background', { fill: '#000080' }],
  ])('%s changes that and nothing else', (text, plan, id, fields) => {
    expect(changesOf(text, plan)).toEqual([{ type: 'update', from: layer(id), to: { ...layer(id), ...fields } }])
  })

  it('removes a picture that is named by its subject', () => {
    expect(changesOf('lose the dog', 'edit named word2 word3 layer #dog remove end')).toEqual([
      { type: 'remove', element: layer('dog') },
    ])
  })

  it('wraps longer words inside the canvas', () => {
    const words = 'The biggest summer clearance that this little shop has held'
    const [title] = resultsOf<TextElement>(`title: "${words}"`, 'edit title #title saying quote0')
    expect(title.lines.join(' ')).toBe(words)
    expect(right(boundsOf(title))).toBeLessThan(1000)
  })

  it('widens a button for a longer label', () => {
    const [shape, label] = resultsOf('button: "Reserve your place today"', 'edit button #button saying quote0')
    expect(shareInside(boundsOf(label!), boundsOf(shape))).toBeCloseTo(1)
  })

  it('moves a button with its label', () => {
    const [shape, label] = resultsOf('button top right', 'edit button #button topRight end')
    expect(boundsOf(shape)).toEqual({ x: 750, y: 50, width: 200, height: 64 })
    expect([label!.x, label!.y]).toEqual([850, 91])
  })

  it('moves a layer below another, clear of the rest', () => {
    const box = boundsOf(resultsOf('date under title', 'edit date #date below title #title end')[0])
    expect(box.x).toBe(100)
    expect(box.y).toBeGreaterThan(bottom(boxOf('title')))
    expect(bottom(box)).toBeLessThan(boxOf('subtitle').y)
  })

  it('follows up on the selection, by another amount in each alternative', () => {
    const sizes = [0, 1, 2].map(
      (variant) =>
        resultsOf<TextElement>('bigger', 'edit this bigger end', { selected: ['date'], variant })[0].fontSize,
    )
    expect(new Set(sizes).size).toBe(3)
    expect(Math.min(...sizes)).toBeGreaterThan(24 * 1.1)
  })

  it('varies the shade of a named colour, and never a hex code', () => {
    const fills = (color: string) =>
      [0, 1, 2, 3].map(
        (variant) =>
          resultsOf<TextElement>(`title ${color}`, 'edit title #title colored color0 end', { variant })[0].fill,
      )
    expect(new Set(fills('red')).size).toBe(4)
    expect(new Set(fills('red').map(hueName))).toEqual(new Set(['red']))
    expect(new Set(fills('#123456'))).toEqual(new Set(['#123456']))
  })

  it('holds a new font to its kind', () => {
    expect(fontCategory(resultsOf<TextElement>('script title', 'edit title #title script end')[0].fontFamily)).toBe(
      'script',
    )
  })

  it('recolours a background above the pictures that cover it', () => {
    const half = (id: string, x: number): Element => ({ kind: 'image', id, x, y: 0, width: 500, height: 1000 })
    const design = withLayers(([first, ...rest]) => [first!, half('west', 0), half('east', 500), ...rest])
    expect(changesOf('navy background', 'edit background #background colored color0 end', { design })).toMatchObject([
      { type: 'add', above: 'east', element: { kind: 'rect', width: 1000, height: 1000, fill: '#000080' } },
    ])
  })
})

describe('additions', () => {
  it('holds text to its words, colour, weight and corner', () => {
    const [added] = resultsOf<TextElement>(
      'add «夏祭り» bottom right in bold teal',
      'add text bottomRight colored color0 bold saying quote0',
    )
    expect(added).toMatchObject({ lines: ['夏祭り'], fill: '#008080', fontWeight: 700 })
    expect(Math.min(centerX(boundsOf(added)), centerY(boundsOf(added)))).toBeGreaterThan(667)
  })

  it('cannot end a plan that leaves quoted words out', () => {
    expect(() => follow('add "Hello"', 'add text end')).toThrow('does not allow')
  })

  it('puts a line between two layers', () => {
    const [line] = resultsOf<ShapeElement>('line between', 'add line between title #title subtitle #subtitle end')
    expect(line.y).toBeGreaterThan(bottom(boxOf('title')))
    expect(bottom(line)).toBeLessThan(boxOf('subtitle').y)
    expect(line.width).toBeGreaterThan(line.height * 12)
  })

  it('makes a circle round, and keeps it off the text', () => {
    const [circle] = resultsOf<ShapeElement>('circle on the left', 'add circle left end')
    expect(circle.width).toBeCloseTo(circle.height)
    for (const id of ['title', 'subtitle', 'date']) expect(overlapArea(circle, boxOf(id))).toBe(0)
  })

  it('puts an underlay directly behind its text', () => {
    const [change] = changesOf('panel behind title', 'add underlay behind title #title end')
    expect(change).toMatchObject({ type: 'add', above: 'dog' })
    expect(shareInside(boxOf('title'), (change as { element: ShapeElement }).element)).toBeCloseTo(1)
  })

  it('draws a border as a stroke, and a gradient beneath the text', () => {
    expect(resultsOf('gold border', 'add border colored color0 end')).toMatchObject([
      { x: 30, width: 940, fill: null, stroke: { color: '#ffd700' } },
    ])
    expect(changesOf('red to blue gradient', 'add gradient colored color0 secondColor color1 end')).toMatchObject([
      { above: 'background', element: { fill: { from: '#ff0000', to: '#0000ff' } } },
    ])
  })

  it('adds a button as a shape with its label', () => {
    const [shape, label] = resultsOf('green button "Go"', 'add button colored color0 saying quote0')
    expect([shape, label]).toMatchObject([{ kind: 'rect', fill: '#008000' }, { lines: ['Go'] }])
    expect(shareInside(boundsOf(label!), boundsOf(shape))).toBeCloseTo(1)
  })

  it('captions a picture with its subject', () => {
    expect(resultsOf('add a red fox on top', 'add picture top saying word2 word4')).toMatchObject([
      { kind: 'image', caption: 'red fox' },
    ])
  })
})

describe('messages', () => {
  const locked = withLayers((layers) => layers.map((element) => ({ ...element, locked: element.id === 'title' })))
  const atTheTop = withLayers((layers) =>
    layers.map((element) => (element.id === 'title' ? { ...element, y: 60 } : element)),
  )

  it.each([
    ['animate it', 'cannot', 'not something this can do', poster],
    ['remove "Winter"', 'edit named quote0 layer remove end', 'Found no layer that matches “Winter”', poster],
    ['remove the price', 'edit price remove end', 'Found no price', poster],
    ['remove the green circle', 'edit inColor color0 circle remove end', 'Found no circle in “green”', poster],
    ['remove the text', 'edit text #title remove end', 'More than one layer fits', poster],
    ['add "Hi" under the logo', 'add text below logo saying quote0', 'Found no logo', poster],
    ['bigger', 'edit this bigger end', 'Nothing is selected', poster],
    ['red photo', 'edit photo #dog colored color0 end', 'picture cannot be recoloured', poster],
    ['title font Nonesuch', 'edit title #title fontNamed word2 word3 end', '“Nonesuch” is not available', poster],
    ['title upright', 'edit title #title upright end', 'already like that', poster],
    ['remove the title', 'edit title #title remove end', 'locked', locked],
    ['add "Hi" above the title', 'add text above title #title saying quote0', 'no room', atTheTop],
  ])('%s', (text, plan, message, design) => {
    expect(follow(text, plan, { design })).toEqual({ message: expect.stringContaining(message) })
  })
})
