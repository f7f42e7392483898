import { area, canvasOf, union } from '../markup/box'
import type { Element, TextElement } from '../markup/design'
import { breakLines } from '../markup/measure-text'
import { askedAmount, askedLayer, askedQuantity } from './asked-values'
import { roomAround } from './place-layers'
import type { Clause } from './plan'
import { withLines, wrapToWidth } from './reword-text'
import { decline, strengthOf, type Situation } from './situation'
import type { Trait } from './symbols'
import { boxOf, keepInside, scaleBy } from './transform-layers'

const STEP = 1.3
const LEAST_STEP = 1.15
const SHRINKING: Trait[] = ['smaller', 'narrower', 'shorter']
const MAX_FACTOR = 100

export function resizeLayers(situation: Situation, layers: Element[], clause: Clause<Trait<'size'>>): Element[] {
  const { symbol } = clause
  const text = layers.length === 1 && layers[0]!.kind === 'text' ? layers[0] : undefined
  const isAcross = ['wider', 'narrower', 'fullWidth'].includes(symbol)
  const isDown = symbol === 'taller' || symbol === 'shorter'
  const box = boxOf(layers)
  const size = isAcross ? box.width : isDown ? box.height : (text?.fontSize ?? box.width)
  const factor = factorFor(situation, layers, clause, size)
  if (!(factor > 1 / MAX_FACTOR && factor < MAX_FACTOR)) decline('That size is out of range.')

  const room = union([canvasOf(situation.scene.design), box])
  if (!text) return keepInside(scaleBy(layers, isDown ? 1 : factor, isAcross ? 1 : factor), room)
  const rebroken = symbol === 'wider' || symbol === 'narrower' ? rebreak(text, symbol === 'wider' ? -1 : 1) : undefined
  // A smaller step that keeps the lines as they are is better than a full one that breaks them.
  const fitting = (room.width * 0.92) / box.width
  const isOpen = symbol === 'bigger' && !situation.traits.amount && situation.variant < 2 && fitting > LEAST_STEP
  const scaled = rebroken ?? (scaleBy(layers, isOpen ? Math.min(factor, fitting) : factor)[0] as TextElement)
  const isTooWide = boxOf([scaled]).width > room.width && !text.rotation
  return keepInside(
    [isTooWide ? wrapToWidth(scaled, scaled.lines.join(' '), roomAround(situation, [scaled]).width) : scaled],
    room,
  )
}

function factorFor(situation: Situation, layers: Element[], clause: Clause<Trait<'size'>>, size: number): number {
  const { symbol } = clause
  if (symbol === 'double') return 2
  if (symbol === 'half') return 0.5
  if (symbol === 'fullWidth') return (situation.scene.design.width * (layers[0]!.kind === 'text' ? 0.9 : 1)) / size
  if (symbol === 'sizeOf') {
    const [own, other] = [layers[0]!, askedLayer(situation, clause)]
    return own.kind === 'text' && other.kind === 'text'
      ? other.fontSize / size
      : Math.sqrt(area(boxOf([other])) / area(boxOf(layers)))
  }
  if (symbol === 'sized') {
    const { value, unit } = askedQuantity(situation, clause)
    return unit === 'times' ? value : value / (unit === 'percent' ? 100 : size)
  }
  const sign = SHRINKING.includes(symbol) ? -1 : 1
  const amount = askedAmount(situation)
  if (!amount) return STEP ** (sign * strengthOf(situation))
  return amount.unit === 'times'
    ? amount.value ** sign
    : 1 + (sign * amount.value) / (amount.unit === 'percent' ? 100 : size)
}

/** The same words in one line more or fewer, if they can be. */
function rebreak(text: TextElement, more: number): TextElement | undefined {
  const lines = breakLines(text.lines.join(' '), text, Math.max(1, text.lines.length + more))
  return lines.length === text.lines.length ? undefined : withLines(text, lines)
}
