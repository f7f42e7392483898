import { expect, test } from 'vitest'
import { nodeRuntime } from '../../../../model/cli/node-runtime'
import { loadLibrary } from '../../../../model/image/library'
import type { Design, Element, ImageElement, TextElement } from '../../../../model/markup/design'
import type { Engine } from '../../../../model/request'
import { guessPictures, measureTextColor, scorePictures } from '../../../../model/training/image/measure-completion'
import { disc } from '../../image/pictures'

const library = await loadLibrary(await nodeRuntime())
const picture = (id: string, x: number, color: string): ImageElement => ({
  id,
  kind: 'image',
  x,
  y: 0,
  width: 100,
  height: 100,
  href: disc(color),
  caption: id,
  credit: id,
})
const [target, near, far] = [
  picture('target', 0, '#000033'),
  picture('near', 100, '#00ff00'),
  picture('far', 300, '#0000ff'),
]
const text: TextElement = {
  id: 'text',
  kind: 'text',
  lines: ['Hi'],
  x: 50,
  y: 55,
  anchor: 'middle',
  fontFamily: 'Inter',
  fontSize: 20,
  fontWeight: 400,
  italic: false,
  lineHeight: 1.2,
  fill: '#ffffff',
}
const design: Design = { width: 400, height: 100, elements: [target, far, near, text] }

/** An engine that answers a gap from the design that it was shown. */
function engineThat(answer: (from: Element, shown: Design) => Element): Engine {
  let shown: Design
  return {
    read: async (design) => ((shown = design), []),
    async complete({ task }) {
      const from = shown.elements.find(({ id }) => task.kind === 'fill' && id === task.gaps[0]!.id)!
      return { alternatives: [{ label: '', changes: [{ type: 'update', from, to: answer(from, shown) }] }] }
    },
  }
}

test('hides the true pixels and credit, and the caption unless it is given', async () => {
  const echo = engineThat((from) => {
    const { href, caption, credit } = from as ImageElement
    return { ...from, href: [href, caption, credit].join('') }
  })
  const guesses = await guessPictures(echo, library, [{ design, target }])
  expect(guesses).toMatchObject({
    'no caption, first alternative': [''],
    'true caption, first alternative': ['target'],
    'nearest image in the frame': [near.href],
  })
})

test('scores a missing answer, and does not skip it', () => {
  const { method } = scorePictures({ method: ['a', undefined] }, ['a', 'b'], (a, b) => Number(a === b))
  expect(method).toMatchObject({ cosine: 0.5, answered: 0.5 })
})

test('judges a text colour against the true picture, whether or not the engine saw it', async () => {
  const seeing = engineThat((from, shown) =>
    (shown.elements[0] as ImageElement).href ? { ...text, fill: '#fefefe' } : from,
  )
  expect(await measureTextColor(seeing, [{ design, target: text }])).toEqual({
    'pictures read': { right: 1, readable: 1 },
    'pictures blanked': { right: 0, readable: 0 },
    'true colour': { right: 1, readable: 1 },
  })
})
