import { boundsOf } from '../../../../markup/bounds-of'
import type { Design, Element, TextElement } from '../../../../markup/design'
import { fontCategory } from '../../../../markup/fonts'
import { isText } from '../../suite'
import { adds, addsWords, edits, says, SIZE } from '../checks'
import { isColor } from '../colors'
import { isIn } from '../places'
import { phrasings, type Scene } from '../scene'
import { sizeOf, travel } from './edit-layout'

type Refinement<Refined> = (after: Refined, before: Refined, scene: { design: Design; color: string }) => boolean

/** After a text was added. Its words must stay. */
const ofText = (test: Refinement<TextElement>, lines: string) =>
  phrasings(
    'follow-up',
    (scene) => {
      const words = scene.quote()
      scene.first = `Add the text "${words}"`
      const asked = { design: scene.design, color: scene.color() }
      return (result) => {
        const before = result.earlier?.added.find(isText)
        return !!before && addsWords(words, (after) => test(after, before, asked))(result)
      }
    },
    lines,
  )

const ofCircle = (test: Refinement<Element>, lines: string) =>
  phrasings(
    'follow-up',
    (scene) => {
      scene.first = 'Add a circle'
      const asked = { design: scene.design, color: scene.color() }
      return adds(
        'ellipse',
        (after, _, { earlier }) => earlier?.added[0]?.kind === 'ellipse' && test(after, earlier.added[0], asked),
      )
    },
    lines,
  )

/** After the title was made bigger, which must not be lost. */
const ofEdit = (test: Refinement<TextElement>, lines: string) =>
  phrasings(
    'follow-up',
    (scene: Scene) => {
      const text = scene.targetText((text) => boundsOf(text).width < 0.5 * scene.design.width)
      scene.first = `Make "${text.lines.join(' ')}" bigger`
      const asked = { design: scene.design, color: scene.color(text.fill) }
      return (result) => {
        const before = result.earlier?.design.elements.find(({ id }) => id === text.id) as TextElement | undefined
        return (
          !!before &&
          edits(
            text,
            [...SIZE, 'fill'],
            (after) => after.fontSize > text.fontSize && test(after, before, asked),
          )(result)
        )
      }
    },
    lines,
  )

const reword = phrasings(
  'follow-up',
  (scene) => {
    scene.first = 'Add the text "Opening soon"'
    const words = scene.quote()
    return adds('text', (text) => says(text, words))
  },
  `actually make it say {quote}`,
)

const grows: Refinement<Element> = (after, before) => sizeOf(after) >= 1.05 * sizeOf(before)
const shrinks: Refinement<Element> = (after, before) => sizeOf(after) <= 0.95 * sizeOf(before)
const recolors: Refinement<Element> = (after, before, { color }) =>
  'fill' in after && isColor(after.fill, color) && sizeOf(after) === sizeOf(before)

export const FOLLOW_UPS = [
  ofText(
    grows,
    `
    bigger
    a bit larger please`,
  ),
  ofText(
    shrinks,
    `
    smaller
    hmm, too big`,
  ),
  ofText(
    recolors,
    `
    now in {color}
    {color} instead
    same but {color}`,
  ),
  ofText(({ fontWeight }, before) => fontWeight >= 600 && fontWeight >= before.fontWeight, `and make it bold`),
  ofText(({ italic }) => italic, `try italic`),
  ofText(({ fontFamily }) => fontCategory(fontFamily) === 'script', `what about a script font`),
  ofText((after, before) => travel(boundsOf(before), boundsOf(after), 'up').along >= 2, `higher`),
  ofText((after, _, { design }) => isIn(boundsOf(after), 'bottom', design), `no, at the bottom`),
  reword,
  ofCircle(grows, `make it much bigger`),
  ofCircle(recolors, `ok but {color}`),
  ofCircle((after, before) => travel(boundsOf(before), boundsOf(after), 'left').along >= 2, `a little to the left`),
  ofEdit(
    grows,
    `
    even bigger
    more`,
  ),
  ofEdit(recolors, `and {color} too`),
]
