import { writeFields } from '../generate/write-fields'
import type { Writing } from '../generate/writing'
import { elementOf } from '../markup/changed-elements'
import type { Change, Element } from '../markup/design'
import { askedLayers } from './asked-values'
import { textOf } from './encode-instruction'
import { BACKGROUND_COVER, factsAbout, factsOf } from './layer-facts'
import { alignLayers, moveLayers } from './move-layers'
import { withButton } from './place-layers'
import { meansAll, type Reference } from './plan'
import { recolorBackground, recolorLayers } from './recolor-layers'
import { resizeLayers } from './resize-layers'
import { restyleLayer } from './restyle-layer'
import { fitButton, rewordText } from './reword-text'
import { decline, shortSide, type Situation } from './situation'
import { isOneOf, NUDGES } from './symbols'
import { boxOf, moveBy } from './transform-layers'

export function* editLayers(situation: Situation, target: Reference): Writing<Change[]> {
  const { also, amount, ...asked } = situation.traits
  const changes = new Map<string, Change>()
  for (const reference of [target, ...(also?.references ?? [])]) {
    const made =
      reference.noun === 'background'
        ? yield* editBackground(situation, reference)
        : yield* editNamed(situation, reference)
    for (const change of made) changes.set(elementOf(change).id, change)
  }
  const shown = [...changes.values()].filter((change) => change.type !== 'update' || !isSame(change.from, change.to))
  if (shown.length) return shown
  decline(
    Object.keys(asked).length ? 'It is already like that, so nothing was changed.' : 'Say what should change about it.',
  )
}

const isSame = (a: Element, b: Element) => JSON.stringify(a) === JSON.stringify(b)

function* editBackground(situation: Situation, reference: Reference): Writing<Change[]> {
  const { scene, traits } = situation
  if (traits.color) return yield* recolorBackground(situation)
  const picture = factsOf(scene).find(({ element, cover }) => element.kind === 'image' && cover >= BACKGROUND_COVER)
  if (picture) return yield* editNamed(situation, { ...reference, layers: [picture.element] })
  if (!traits.action) decline('The background can only be recoloured or removed.')
  return yield* editNamed(situation, reference)
}

function* editNamed(situation: Situation, reference: Reference): Writing<Change[]> {
  const { traits } = situation
  const groups = groupsOf(situation, reference).filter((group) => !group.some(({ locked }) => locked))
  if (!groups.length) decline('That layer is locked, or part of something that cannot be edited here.')
  if (groups.length > 1 && (traits.words || (traits.action && !meansAll(reference)))) {
    decline('More than one layer fits. Select one, or quote its words.')
  }
  const originals = groups.flat()
  if (traits.action?.symbol === 'remove') return originals.map((element) => ({ type: 'remove', element }))

  const isMixed = originals.some(({ kind }) => kind !== 'image')
  const restyled: Element[][] = []
  for (const group of groups)
    restyled.push(
      isMixed && traits.color && group[0]!.kind === 'image' && group.length === 1
        ? group
        : yield* restyle(situation, group, reference),
    )
  let layers = restyled.flat()
  if (traits.place?.symbol === 'elsewhere') layers = yield* moveElsewhere(situation, layers)
  else if (traits.place) layers = moveLayers(situation, layers, traits.place)
  const { align } = traits
  if (align)
    layers = restyled.flatMap((group) =>
      alignLayers(
        situation,
        layers.filter(({ id }) => group.some((layer) => layer.id === id)),
        align.symbol,
      ),
    )
  return layers.map((to) => ({ type: 'update', from: factsAbout(situation.scene, to).element, to }))
}

/** The named layers. A button's shape and label are one group where the button is meant, or where one would leave the other. */
function groupsOf(situation: Situation, reference: Reference): Element[][] {
  const { place, action } = situation.traits
  const layers = askedLayers(situation, reference)
  const travels =
    (place && !isOneOf(NUDGES, place.symbol)) || (action?.symbol === 'remove' && situation.variant % 2 === 1)
  const groups = layers.map((layer) => {
    const pair = withButton(situation, layer)
    const isWhole = pair.every((part) => layers.includes(part)) || ['button', 'action'].includes(reference.noun)
    return isWhole || (travels && pair[0]!.kind === 'rect') ? pair : [layer]
  })
  return groups.filter((group, index) => groups.findIndex((other) => other[0] === group[0]) === index)
}

/** Everything but a change of place. */
function* restyle(situation: Situation, group: Element[], reference: Reference): Writing<Element[]> {
  const { scene, instruction, traits } = situation
  let layers = group
  if (traits.words || traits.action) {
    const layer = group.at(-1)!
    let reworded: Element
    if (layer.kind === 'image') {
      const given = traits.words && { caption: textOf(instruction, traits.words.span!) }
      reworded = yield* writeFields(scene, layer, ['caption', 'href'], { given })
    } else if (layer.kind !== 'text') decline('A shape has no words to change.')
    else if (traits.words) reworded = rewordText(situation, layer, reference)
    else
      reworded = yield* writeFields(scene, layer, ['text'], {
        allows: { text: (text) => text.kind === 'text' && text.lines.join(' ') !== layer.lines.join(' ') },
      })
    layers = [...group.slice(0, -1), reworded]
  }
  for (const clause of [traits.weight, traits.slant, traits.case, traits.font, traits.finish]) {
    if (!clause) continue
    const styled: (Element | undefined)[] = []
    // A button's weight is its label's.
    for (const layer of layers)
      styled.push(
        clause === traits.weight && layer !== layers.at(-1) ? undefined : yield* restyleLayer(situation, layer, clause),
      )
    if (!styled.some(Boolean) && askedLayers(situation, reference).length <= group.length)
      decline(`That change does not apply to ${KIND_NAMES[layers[0]!.kind]}.`)
    layers = layers.map((layer, index) => styled[index] ?? layer)
  }
  if (layers.length > 1) layers = [fitButton(layers[0]!, group[1]!, layers[1]!), layers[1]!]
  if (traits.color) layers = yield* recolorLayers(situation, layers)
  return traits.size ? resizeLayers(situation, layers, traits.size) : layers
}

const KIND_NAMES = { text: 'text', rect: 'a shape', ellipse: 'a shape', image: 'a picture' }

/** The model chooses the place. */
function* moveElsewhere(situation: Situation, layers: Element[]): Writing<Element[]> {
  const [lead] = layers as [Element]
  const isFar = ({ y }: Element) =>
    Math.abs(y - lead.y) > Math.max(shortSide(situation) * 0.08, boxOf(layers).height / 2)
  const moved = yield* writeFields(situation.scene, lead, ['x', 'y'], {
    allows: { y: isFar },
    region: situation.region,
  })
  return moveBy(layers, moved.x - lead.x, moved.y - lead.y)
}
