import { boundsOf } from '../../../../markup/bounds-of'
import { bottom, canvasOf, centerX, centerY, right, shareInside } from '../../../../markup/box'
import type { Box, Design, Element } from '../../../../markup/design'
import { bare, isText, wordsOf } from '../../suite'
import { edits, PLACE, SIZE } from '../checks'
import { isAt, isIn, type Region } from '../places'
import { phrasings } from '../scene'

export type Direction = 'up' | 'down' | 'left' | 'right'

/** How far a box has gone that way, and how far across it, in pixels. */
export function travel(from: Box, to: Box, direction: Direction) {
  const [dx, dy] = [centerX(to) - centerX(from), centerY(to) - centerY(from)]
  const along = { up: -dy, down: dy, left: -dx, right: dx }[direction]
  return { along, across: Math.abs(direction === 'up' || direction === 'down' ? dx : dy) }
}

const roomToGo = (box: Box, direction: Direction, { width, height }: Design) =>
  ({ up: box.y, down: height - bottom(box), left: box.x, right: width - right(box) })[direction]

const staysOn = (box: Box, design: Design) => shareInside(box, canvasOf(design)) >= 0.9

const nudge = (direction: Direction, lines: string, pixels?: number) =>
  phrasings(
    'move',
    (scene) => {
      const { design } = scene
      const element = scene.target(
        (element) => roomToGo(boundsOf(element), direction, design) > Math.max(60, design.width / 8),
      )
      return edits(element, PLACE, (_, box) => {
        const { along, across } = travel(boundsOf(element), box, direction)
        return (
          (pixels ? Math.abs(along - pixels) <= 1 : along >= 2) &&
          across <= Math.max(1, along / 3) &&
          staysOn(box, design)
        )
      })
    },
    lines,
  )

const moveTo = (region: Region, lines: string) =>
  phrasings(
    'move',
    (scene) => {
      const { design } = scene
      const isMovable = (box: Box) =>
        !isIn(box, region, design) && box.width < 0.7 * design.width && box.height < 0.4 * design.height
      const element = scene.target((element) => isMovable(boundsOf(element)))
      return edits(element, PLACE, (_, box) => isIn(box, region, design) && staysOn(box, design))
    },
    lines,
  )

const moveBeneath = phrasings(
  'move',
  (scene) => {
    const element = scene.target()
    const isBeneath = (box: Box, other: Element) => isAt(box, 'below', boundsOf(other), scene.design)
    const hasRoom = (other: Element) => roomToGo(boundsOf(other), 'down', scene.design) > 2 * boundsOf(element).height
    const other = scene.name(
      'other',
      (text) => text !== element && !isBeneath(boundsOf(element), text) && hasRoom(text),
    )
    return edits(element, PLACE, (_, box) => isBeneath(box, other))
  },
  `
  move {layer} below {other}
  {this:this} should sit under {other}`,
)

export const sizeOf = (element: Element) =>
  isText(element) ? element.fontSize : Math.sqrt(element.width * element.height)

const resize = (test: (ratio: number, size: number) => boolean, lines: string) =>
  phrasings(
    'resize',
    (scene) => {
      const canGrow = (box: Box) => box.width < 0.7 * scene.design.width
      const element = scene.target((element) => canGrow(boundsOf(element)) && !test(1, sizeOf(element)))
      const content = (of: Element) => isText(of) && bare(wordsOf(of))
      return edits(
        element,
        SIZE,
        (to) => test(sizeOf(to) / sizeOf(element), sizeOf(to)) && content(to) === content(element),
      )
    },
    lines,
  )

/** `offset` is how far a box is from being aligned, which must come within 1% of the canvas. */
const align = (offset: (box: Box, other: Box) => number, lines: string) =>
  phrasings(
    'align',
    (scene) => {
      const { design } = scene
      const other = scene.has('other') ? scene.name('other', () => true) : undefined
      const miss = (box: Box) => Math.abs(offset(box, other ? boundsOf(other) : canvasOf(design))) / design.width
      const element = scene.target((element) => element !== other && miss(boundsOf(element)) > 0.04)
      return edits(element, PLACE, (_, box) => miss(box) <= 0.01)
    },
    lines,
  )

/** Either the lines are set flush to that side, or the layer goes to that margin. */
const flush = (anchor: 'start' | 'end', lines: string) =>
  phrasings(
    'align',
    (scene) => {
      const margin = (box: Box) =>
        roomToGo(box, anchor === 'start' ? 'left' : 'right', scene.design) / scene.design.width
      const text = scene.targetText((text) => text.anchor !== anchor && margin(boundsOf(text)) > 0.15)
      return edits(
        text,
        ['x', 'anchor'],
        (to, box) => margin(box) >= 0 && (margin(box) <= 0.13 || (to.anchor === anchor && to.lines.length > 1)),
      )
    },
    lines,
  )

export const EDIT_LAYOUT = [
  nudge(
    'up',
    `
    move {headline:the title} up
    nudge {this:this} up a bit
    {layer} needs to be higher`,
  ),
  nudge(
    'down',
    `
    move {layer} down a little
    bring {headline:the headline} lower`,
  ),
  nudge('left', `shift {this:it} to the left a touch`),
  nudge('right', `scoot {layer} right slightly`),
  nudge('down', `move {this:this} down 40px`, 40),
  nudge('left', `push {layer} 20 pixels left`, 20),
  moveTo('top', `move {layer} to the top`),
  moveTo(
    'bottom',
    `
    send {headline:the heading} to the bottom of the page
    {this:this} belongs at the bottom`,
  ),
  moveTo('top right', `mvoe {layer} to the top right corner`),
  moveTo('bottom left', `Could you relocate {picture:the picture} to the bottom left?`),
  moveBeneath,

  resize(
    (ratio) => ratio >= 1.05,
    `
    make {headline:the title} bigger
    {layer} larger
    enlarge {this:this}
    bump up the size of {headline:the headline}
    {layer} is too small
    scale up {picture:the image}`,
  ),
  resize(
    (ratio) => ratio <= 0.95,
    `
    make {layer} smaller
    shrink {headline:the heading} a bit
    {this:this} is way too big
    reduce the size of {picture:the picture}
    smaler font on {layer}`,
  ),
  resize((ratio) => Math.abs(ratio - 2) < 0.1, `double the size of {this:this}`),
  resize((ratio) => Math.abs(ratio - 0.5) < 0.03, `make {layer} half the size`),
  resize(
    (_, size) => size === 32,
    `
    set {headline:the title} to 32px
    font size 32 for {this:this}`,
  ),

  align(
    (box, canvas) => centerX(box) - centerX(canvas),
    `
    center {headline:the title}
    centre {layer} horizontally
    {this:this} should be centered on the page
    {headline:the heading} is off centre, fix it
    cneter {layer}`,
  ),
  align((box, canvas) => centerY(box) - centerY(canvas), `vertically center {this:this}`),
  align(
    (box, other) => box.x - other.x,
    `
    line up {layer} with the left edge of {other}
    left align {this:this} with {other}`,
  ),
  align((box, other) => right(box) - right(other), `align the right edge of {layer} to {other}`),
  flush(
    'start',
    `
    left align {headline:the title}
    align {layer} left
    {this:this} flush left please`,
  ),
  flush(
    'end',
    `
    right-align {layer}
    align {headline:the headline} to the right`,
  ),
]
