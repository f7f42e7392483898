// Just before it writes, a pretrained model is told in plain words what lies around the gap. It goes on from the last
// lines that it read far better than from a mark hundreds of tokens back.
import { boundsOf } from '../markup/bounds-of'
import { area, bottom, centerX, centerY, right } from '../markup/box'
import type { Box, Element, TextElement } from '../markup/design'
import { textOf } from './encode-field'
import type { Scene } from './scene'
import { spelled, symbol, type Position } from './vocabulary'
import { calmed } from './words'

/** What is known of where words will go. */
export interface Setting {
  box?: Box
  fontSize?: number
  lineCount?: number
  /** The words should fill the box. */
  fills?: boolean
  /** What an instruction calls the text, such as `phone`. */
  noun?: string
}

const QUOTED_WORDS = 12
/** The area of a usual word, in squared ems. */
const WORD_AREA = 3.6

/** The setting of a layer whose words are hidden. Its width would give them away, so it stands as a square. */
export function settingOf(scene: Scene, element: Element): Setting {
  const hidden = scene.hiddenOf(element.id)
  if (hidden.some((field) => ['x', 'y', 'width', 'height', 'fontSize'].includes(field))) return {}
  if (element.kind !== 'text') return { box: boundsOf(element) }
  const { x, y, fontSize } = element
  return {
    fontSize,
    lineCount: element.lines.length,
    box: { x: x - fontSize / 2, y: y - fontSize, width: fontSize, height: fontSize },
  }
}

export function encodeCue(
  scene: Scene,
  kind: Element['kind'] | 'button',
  { box, fontSize, lineCount, fills, noun }: Setting,
): Position[] {
  if (!scene.words.subwords) return []
  const texts = scene.layers.filter(
    (layer): layer is TextElement => layer.kind === 'text' && !scene.hiddenOf(layer.id).length,
  )
  const [title] = texts.toSorted((a, b) => b.fontSize - a.fontSize)
  const near = box ? texts.toSorted((a, b) => distance(boundsOf(a), box) - distance(boundsOf(b), box)) : []
  const like = near.find((text) => fontSize && Math.abs(Math.log(text.fontSize / fontSize)) < 0.08)
  const quoted = new Set([title, like, near[1], near[0]].filter((text) => text !== undefined))
  const lines = [...quoted].map((text) => {
    const traits = [text === title && 'title', text === like && 'alike', box && sideOf(boundsOf(text), box)]
    const words = calmed(textOf(text).slice(0, 200)).split(/\s+/).slice(0, QUOTED_WORDS)
    return `(${traits.filter(Boolean).join(' ')}) ${words.join(' ')}\n`
  })
  const share = fontSize && title ? fontSize / title.fontSize : undefined
  const traits = [
    share && (share > 1.08 ? 'title' : share > 0.6 ? 'large' : share > 0.3 ? 'medium' : 'small'),
    noun ?? kind,
    lineCount && `in ${lineCount} lines`,
    fills && box && (fontSize ? `of ${Math.ceil(area(box) / fontSize ** 2 / WORD_AREA)} words` : gapOf(box, title)),
  ]
  return [spelled([symbol('cue')], `${lines.join('')}(new ${traits.filter(Boolean).join(' ')})`)]
}

/** Where the size of text is open, the gap's own size keeps small print out of a headline's place. */
function gapOf({ width, height }: Box, title?: TextElement): string {
  const ems = height / (title?.fontSize ?? height)
  const size = ems > 1.6 ? 'huge' : ems > 0.8 ? 'large' : ems > 0.4 ? 'medium' : 'small'
  return `in a ${size} gap, ${Math.min(20, Math.ceil(width / height))} wide`
}

const gapsBetween = (a: Box, b: Box) =>
  [Math.max(0, a.x - right(b), b.x - right(a)), Math.max(0, a.y - bottom(b), b.y - bottom(a))] as const

const distance = (a: Box, b: Box) => Math.hypot(...gapsBetween(a, b))

function sideOf(other: Box, own: Box): string {
  const [across, down] = gapsBetween(other, own)
  if (across > down) return centerX(other) < centerX(own) ? 'left' : 'right'
  return centerY(other) < centerY(own) ? 'above' : 'below'
}
