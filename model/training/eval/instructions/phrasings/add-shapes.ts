import { boundsOf } from '../../../../markup/bounds-of'
import { area, canvasOf, shareInside } from '../../../../markup/box'
import type { Box, Design, Element, ShapeElement } from '../../../../markup/design'
import { isText } from '../../suite'
import { adds, says, shows } from '../checks'
import { isColor } from '../colors'
import { isAt, isIn, type Region, type Side } from '../places'
import { phrasings, type Check, type Scene } from '../scene'

export interface Where {
  region?: Region
  side?: Side
}

/** The test of where a new element lies. */
export function placed(scene: Scene, { region, side }: Where): (box: Box) => boolean {
  const other = side && boundsOf(scene.reference())
  return (box) => (!region || isIn(box, region, scene.design)) && (!other || isAt(box, side, other, scene.design))
}

/** The test of a new shape's colour, which passes anything if the phrasing names none. */
function colored(scene: Scene): (color: unknown) => boolean {
  const [background] = scene.design.elements
  const asked = (scene.has('color') || scene.has('hex')) && scene.color(background?.kind === 'rect' && background.fill)
  return (color) => !asked || isColor(color, asked)
}

type ShapeTest = (shape: ShapeElement, design: Design) => boolean

const shape =
  (name: string, kind: ShapeElement['kind'], test: ShapeTest) =>
  (where: Where, lines: string, also: ShapeTest = () => true) =>
    phrasings(
      `add a ${name}`,
      (scene) => {
        const [isPlaced, isColored] = [placed(scene, where), colored(scene)]
        const colorsOf = ({ fill, stroke }: ShapeElement) =>
          fill && typeof fill === 'object' ? [fill.from, fill.to] : [fill ?? stroke?.color]
        return adds(
          kind,
          (added, box) =>
            [test, also].every((passes) => passes(added, scene.design)) &&
            isPlaced(box) &&
            colorsOf(added).some(isColored),
        )
      },
      lines,
    )

const thinness = ({ width, height }: Box) => Math.max(width, height) / Math.min(width, height)
const isAbout = (value: number, wanted: number) => Math.abs(value / wanted - 1) < 0.05

const rectangle = shape('rectangle', 'rect', (rect) => thinness(rect) < 30)
const circle = shape('circle', 'ellipse', (ellipse) => isAbout(thinness(ellipse), 1))
const line = shape(
  'line',
  'rect',
  (rect, { width, height }) => thinness(rect) >= 8 && Math.min(rect.width, rect.height) <= Math.max(width, height) / 50,
)
const border = shape(
  'border',
  'rect',
  (rect, design) => !!rect.stroke && rect.fill === null && area(rect) >= 0.6 * area(canvasOf(design)),
)
const gradient = shape(
  'gradient',
  'rect',
  ({ fill }) => !!fill && typeof fill === 'object' && (fill.from !== fill.to || fill.fromOpacity !== fill.toOpacity),
)
const isLevel: ShapeTest = (rect) => boundsOf(rect).width > boundsOf(rect).height

const isBehind = (back: Element, front: Element, { elements }: Design) =>
  elements.indexOf(back) < elements.findIndex(({ id }) => id === front.id) &&
  shareInside(boundsOf(front), boundsOf(back)) >= 0.9

function underlay(scene: Scene): Check {
  const [text, isColored] = [scene.reference(), colored(scene)]
  const isSnug = (box: Box) => area(box) < Math.max(8 * area(boundsOf(text)), 0.25 * area(canvasOf(scene.design)))
  return adds(
    'rect',
    (rect, box, { design }) =>
      rect.fill !== null && isColored(rect.fill) && isBehind(rect, text, design) && isSnug(box),
  )
}

function outlineAround(scene: Scene): Check {
  const inner = boundsOf(scene.reference())
  return adds(
    'rect',
    (rect, box) =>
      !!rect.stroke && rect.fill === null && shareInside(inner, box) >= 0.95 && area(box) < 8 * area(inner),
  )
}

const BUTTON_LABELS = ['Shop now', 'Get tickets', 'Sign up', 'Book a table', 'Start free trial', 'RSVP']

const button = (where: Where, lines: string) =>
  phrasings(
    'add a button',
    (scene) => {
      const [isPlaced, isColored] = [placed(scene, where), colored(scene)]
      const words = (scene.has('quote') || scene.has('unquoted')) && scene.quote(scene.random.pick(BUTTON_LABELS))
      return (result) => {
        const label = result.added.find(isText)
        const rect = result.added.find((element): element is ShapeElement => element.kind === 'rect')
        if (!label || !rect || result.added.length !== 2 || (words && !says(label, words))) return false
        return (
          isBehind(rect, label, result.design) &&
          isPlaced(rect) &&
          isColored(rect.fill ?? rect.stroke?.color) &&
          shows(label, result)
        )
      }
    },
    lines,
  )

export const ADD_SHAPES = [
  rectangle(
    {},
    `
    add a rectangle
    {color} box
    draw a {color} rect
    can I get a block of {color} somewhere
    add a rectangel, fill {hex}`,
  ),
  rectangle(
    {},
    `
    add a {color} square
    little square please`,
    (rect) => isAbout(thinness(rect), 1),
  ),
  rectangle({}, `a rectangle with rounded corners`, ({ radius = 0 }) => radius > 0),
  rectangle(
    { region: 'bottom' },
    `
    put a {color} band across the bottom
    add a box at the bottom`,
  ),
  rectangle({ region: 'top right' }, `small {color} rectangle in the top right corner`),
  rectangle({ side: 'below' }, `add a box under {headline:the title}`),

  circle(
    {},
    `
    add a circle
    {color} circle pls
    draw a {color} dot
    I want a round {color} shape
    cirlce in {hex}
    Would you mind adding a big {color} circle?`,
  ),
  circle({ region: 'top left' }, `circle in the top left`),
  circle(
    { region: 'bottom right' },
    `
    put a {color} circle bottom right
    add a disc in the lower right corner`,
  ),
  circle({ region: 'center' }, `a circle in the centre`),
  circle({ side: 'above' }, `add a small dot above {headline:the headline}`),
  circle({ side: 'beside' }, `put a {color} circle next to {layer}`),

  line(
    {},
    `
    add a line
    thin {color} rule
    needs a divider
    add a separator in {hex}`,
  ),
  line({}, `draw a horizontal line`, isLevel),
  line({}, `add a vertical {color} line`, (rect, design) => !isLevel(rect, design)),
  line(
    { side: 'below' },
    `
    put a line under {headline:the title}
    divider below {layer}
    add a {color} accent rule beneath {this:this}`,
    isLevel,
  ),
  line({ side: 'above' }, `hairline above {layer}`, isLevel),
  line({ region: 'bottom' }, `run a thin line along the bottom`, isLevel),
  line({ region: 'top' }, `{color} line near the top`),

  border(
    {},
    `
    add a border
    put a {color} frame around the whole thing
    thin border round the page
    give the design a {color} outline
    boarder please
    can we frame it with a keyline
    add an inset border in {hex}
    thick {color} border around the edges
    I'd like a border around everything`,
  ),
  phrasings(
    'add a border',
    outlineAround,
    `
    add a border around {headline:the title}
    draw an outline box around {layer}
    put a frame around {this:this}`,
  ),

  gradient(
    {},
    `
    add a gradient
    {color} gradient
    put a soft gradient overlay on it
    add a gradient that fades from {color} to transparent
    could use a subtle {color} fade
    gradiant in {color}
    lay a {color} gradient behind the text
    add a linear gradient, {hex}`,
  ),
  gradient(
    { region: 'bottom' },
    `
    add a dark fade at the bottom
    {color} gradient along the bottom`,
  ),
  gradient({ region: 'top' }, `gradient scrim at the top`),
  gradient(
    {},
    `add a gradient from blue to pink`,
    ({ fill }) => typeof fill === 'object' && isColor(fill?.from, 'blue') && isColor(fill?.to, 'pink'),
  ),

  phrasings(
    'add an underlay',
    underlay,
    `
    put a box behind {headline:the title}
    add a {color} panel behind {layer}
    underlay for {this:this}
    {headline:the headline} is hard to read, put something solid behind it
    give {layer} a {color} backing
    add a background shape behind {this:the selected text}
    highlight {layer} with a {color} block
    can you sit {headline:the heading} on a card
    pill behind {layer}
    stick a {color} rectangle behind {this:it}
    add an underlay to the {words} text
    backing plate behind {headline:title} in {hex}`,
  ),

  button(
    {},
    `
    add a button
    add a {quote} button
    button: {quote}
    {color} button that says {quote}
    we need a CTA button
    make a pill button labelled {quote}
    buton with the text {quote}
    Could you create a {hex} button reading {quote}?
    btn {quote}`,
  ),
  button(
    { region: 'bottom' },
    `
    put a {quote} button at the bottom
    add a {color} call to action button near the bottom`,
  ),
  button({ region: 'top right' }, `{quote} button top right`),
  button(
    { side: 'below' },
    `
    add a button saying {quote} under {headline:the headline}
    below {layer} put a {quote} button`,
  ),
]
