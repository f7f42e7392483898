// Holds the model's choice of layer to its own description of it.
import { differenceEuclidean } from 'culori'
import { bottom, centerX, centerY, right } from '../markup/box'
import type { Color, Element } from '../markup/design'
import type { Scene } from '../tokenizer/scene'
import { hueName } from './color-names'
import { textOf, type Instruction } from './encode-instruction'
import {
  BACKGROUND_COVER,
  factsAbout,
  factsOf,
  mainColorOf,
  most,
  prefer,
  sizeOf,
  wordsOf,
  type LayerFacts,
  type Test,
} from './layer-facts'
import { layersOfKind } from './layers-of-kind'
import { meansAll, type Clause, type Reference } from './plan'
import { colorIn } from './read-values'
import { keysOf } from './split-instruction'
import type { Qualifier } from './symbols'

type Description = Omit<Reference, 'layers'>

/** The layers that fit a description, bottom first. */
export function findLayers(scene: Scene, instruction: Instruction, description: Description): Element[] {
  const { noun, qualifier } = description
  const isSelected: Test = ({ element }) => instruction.selected.includes(element.id)
  let layers = noun === 'this' ? factsOf(scene).filter(isSelected) : layersOfKind(scene, noun, !!qualifier)
  if (qualifier) layers = narrow(scene, instruction, layers, qualifier)
  if (!meansAll(description)) {
    layers = prefer(layers, isSelected)
    layers = prefer(layers, ({ element }) => !element.locked)
    layers = prefer(layers, ({ element }) => scene.layers.includes(element))
  }
  return layers.map(({ element }) => element)
}

function narrow(
  scene: Scene,
  instruction: Instruction,
  layers: LayerFacts[],
  qualifier: Clause<Qualifier>,
): LayerFacts[] {
  const { width, height } = scene.design
  const content = prefer(layers, ({ cover }) => cover < BACKGROUND_COVER)
  switch (qualifier.symbol) {
    case 'all':
      return content
    case 'named':
      return named(scene, layers, textOf(instruction, qualifier.span!))
    case 'inColor': {
      const color = colorIn(instruction, qualifier.span!)
      return color ? inColor(layers, color) : []
    }
    case 'largest':
      return most(content, (layer) => Math.log(sizeOf(layer)), 0.01)
    case 'smallest':
      return most(content, (layer) => -Math.log(sizeOf(layer)), 0.01)
    case 'topmost':
      return most(content, ({ box }) => -box.y, 1)
    case 'bottommost':
      return most(content, ({ box }) => bottom(box), 1)
    case 'leftmost':
      return most(content, ({ box }) => -centerX(box), 1)
    case 'rightmost':
      return most(content, ({ box }) => centerX(box), 1)
    case 'middlemost':
      return most(content, ({ box }) => -Math.hypot(centerX(box) - width / 2, centerY(box) - height / 2), 1)
    case 'under':
    case 'over': {
      const [anchor] = qualifier.references![0]!.layers
      if (!anchor) return []
      const from = factsAbout(scene, anchor).box
      const distance = ({ box }: LayerFacts) =>
        qualifier.symbol === 'under' ? box.y - centerY(from) : centerY(from) - bottom(box)
      const beyond = prefer(
        content.filter((layer) => distance(layer) > 0),
        ({ box }) => box.x < right(from) && right(box) > from.x,
      )
      return most(beyond, (layer) => -distance(layer), 1)
    }
  }
}

/** Layers with exactly these words, else with these among theirs, else with most of them. */
function named(scene: Scene, layers: LayerFacts[], name: string): LayerFacts[] {
  const keys = keysOf(name)
  const run = ` ${keys.join(' ')} `
  const fit = (layer: LayerFacts) => {
    const source =
      layer.partner?.kind === 'text' && !layers.some(({ element }) => element === layer.partner)
        ? factsAbout(scene, layer.partner)
        : layer
    const { wording } = source
    if (wordsOf(source) === name) return 5
    if (!keys.length) return wordsOf(source).includes(name) ? 2 : 0
    if (wording === run) return source.element.kind === 'text' ? 4 : 3.5
    if (wording.includes(run)) return (source.element.kind === 'text' ? 2.5 : 2) + run.length / wording.length
    // Scripts without spaces, and words that a line break has split.
    if (/[^ -~]/.test(run) && wording.replaceAll(' ', '').includes(keys.join(''))) return 1.5
    const telling = keys.filter((key) => !/^(the|an?|of|and)$/.test(key))
    const isHeld = (key: string) =>
      wording.includes(` ${key} `) ||
      (key.length > 3 && wording.includes(` ${key.slice(0, -1)}`)) ||
      wording.includes(` ${key}s `)
    return telling.filter(isHeld).length / (telling.length || 1)
  }
  return most(
    layers.filter((layer) => fit(layer) > 0.7),
    fit,
  )
}

const colorDistance = differenceEuclidean('oklab')

function inColor(layers: LayerFacts[], color: Color): LayerFacts[] {
  const hue = hueName(color)
  const distance = ({ element, wording }: LayerFacts) => {
    if (element.kind === 'image') return wording.includes(` ${hue} `) ? 0.19 : Infinity
    const own = mainColorOf(element)
    return own ? colorDistance(own, color) * (hueName(own) === hue ? 0.4 : 1.6) : Infinity
  }
  return most(
    layers.filter((layer) => distance(layer) < 0.2),
    (layer) => -distance(layer),
    0.01,
  )
}
