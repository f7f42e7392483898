import { hueName } from '../../instruct/color-names'
import { BACKGROUND_COVER, factsOf, mainColorOf } from '../../instruct/layer-facts'
import { ZONES, type Noun, type Trait } from '../../instruct/symbols'
import { boundsOf } from '../../markup/bounds-of'
import { area, bottom, canvasOf, centerX, centerY, right, shareInside } from '../../markup/box'
import type { Box, Element } from '../../markup/design'
import { fontCategory } from '../../markup/fonts'
import type { Draft } from './draft'
import type { Wish } from './phrase-addition'
import { fillClause, type FilledClause } from './phrase-clause'
import { describeLayer, NOUN_OF_ROLE } from './phrase-layer'

/** Says some true things about an element, or a button's two, that the design has lost. */
export function describeElement(draft: Draft, elements: readonly Element[]): Wish {
  const { random, scene } = draft
  const element = elements[0]!
  const box = boundsOf(element)
  const share = area(box) / area(canvasOf(scene.design))
  const noun = elements.length > 1 ? 'button' : nounOf(draft, element, share)
  const clauses: FilledClause[] = []
  const maybe = (chance: number, symbol: Trait | false, value?: string) => {
    if (symbol && random.chance(chance)) clauses.push(fillClause(draft, symbol, value))
  }

  const relation = random.chance(noun === 'underlay' ? 0.9 : 0.45) ? relationOf(draft, element, box) : undefined
  if (relation) clauses.push(relation)
  else maybe(0.6, share < 0.5 && zoneOf(draft, box))
  const color = mainColorOf(element)
  if (color) maybe(0.3, 'colored', random.chance(0.15) ? color : hueName(color))
  if (element.kind === 'text') {
    const size = element.fontSize / Math.sqrt(scene.design.width * scene.design.height)
    maybe(0.2, size > 0.06 ? 'bigger' : size < 0.025 && 'smaller')
    maybe(0.15, element.fontWeight >= 700 && 'bold')
    maybe(0.4, element.italic && 'italic')
    maybe(0.1, fontCategory(element.fontFamily))
  } else maybe(0.2, share > 0.2 ? 'bigger' : share < 0.015 && 'smaller')

  const text = elements.find((part) => part.kind === 'text')
  const isSaid = random.chance(noun === 'text' ? 0.9 : noun === 'button' ? 0.6 : 0.25)
  const caption =
    element.kind === 'image'
      ? element.caption
          ?.replace(/^(an?|the) /i, '')
          .split(' ')
          .slice(0, 8)
          .join(' ')
      : undefined
  return { noun, clauses, words: (text ? (isSaid ? text.lines.join(' ').trim() : '') : caption) || undefined }
}

function nounOf({ random, sample }: Draft, element: Element, share: number): Noun {
  const role = NOUN_OF_ROLE[sample.roles[element.id]!]
  if (element.kind === 'text') return role && random.chance(0.7) ? role : 'text'
  if (element.kind === 'image') return role && random.chance(0.6) ? role : 'picture'
  if (element.kind === 'ellipse') return 'circle'
  if (element.height > element.width * 12) return 'verticalLine'
  if (element.width > element.height * 12) return 'line'
  if (!element.fill && share > 0.4) return 'border'
  if (element.fill && typeof element.fill === 'object') return 'gradient'
  return role === 'underlay' ? role : Math.abs(element.width / element.height - 1) < 0.05 ? 'square' : 'rectangle'
}

function zoneOf({ scene, random }: Draft, box: Box): Trait {
  const third = (value: number, whole: number) => Math.min(2, Math.max(0, Math.floor((3 * value) / whole)))
  const row = third(centerY(box), scene.design.height)
  return ZONES[row * 3 + (row !== 1 && random.chance(0.3) ? 1 : third(centerX(box), scene.design.width))]!
}

function relationOf(draft: Draft, element: Element, box: Box): FilledClause | undefined {
  const { scene, random } = draft
  const others = factsOf(scene).filter(
    (layer) => layer.cover < BACKGROUND_COVER && scene.layers.includes(layer.element),
  )
  const reach = Math.min(scene.design.width, scene.design.height) * 0.15
  const nearest = (gap: (other: Box) => number, isInLine: (other: Box) => boolean) =>
    others
      .filter((other) => isInLine(other.box) && gap(other.box) > -2 && gap(other.box) < reach)
      .sort((a, b) => gap(a.box) - gap(b.box))[0]?.element
  const inColumn = (other: Box) => other.x < right(box) && right(other) > box.x
  const inRow = (other: Box) => other.y < centerY(box) && bottom(other) > centerY(box)
  const over = nearest((other) => box.y - bottom(other), inColumn)
  const under = nearest((other) => other.y - bottom(box), inColumn)
  const onLeft = nearest((other) => box.x - right(other), inRow)
  const onRight = nearest((other) => other.x - right(box), inRow)
  const held =
    element.kind === 'rect' || element.kind === 'ellipse'
      ? others.find((other) => other.element.kind === 'text' && shareInside(other.box, box) > 0.9)
      : undefined
  const options: [Trait, ...(Element | undefined)[]][] = held
    ? [['behind', held.element]]
    : [
        ['below', over],
        ['below', over],
        ['above', under],
        ['between', over, under],
        ['rightOf', onLeft],
        ['leftOf', onRight],
        ['beside', onLeft ?? onRight],
      ]
  const [symbol, ...anchors] = random.shuffle(options).find((option) => option.every(Boolean)) ?? []
  const phrases = anchors.flatMap((anchor) => describeLayer(draft, anchor!) ?? [])
  if (!symbol || phrases.length < anchors.length) return undefined
  return {
    clause: { symbol, references: phrases.map(({ meaning }) => meaning) },
    fillers: { '^': phrases.map(({ text }) => text) },
  }
}
