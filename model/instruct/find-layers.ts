// Holds the model's choice of layer to its own description of it.
import { differenceEuclidean } from 'culori'
import { area, bottom, centerX, centerY, right, shareInside } from '../markup/box'
import type { Color, Element } from '../markup/design'
import type { Scene } from '../tokenizer/scene'
import { hueName } from './color-names'
import { textOf, type Instruction } from './encode-instruction'
import { BACKGROUND_COVER, factsAbout, factsOf, type LayerFacts } from './layer-facts'
import { meansAll, type Clause, type Reference } from './plan'
import { colorIn } from './read-values'
import { keysOf } from './split-instruction'
import { isOneOf, TEXT_NOUNS, type Noun, type Qualifier } from './symbols'

type Description = Omit<Reference, 'layers'>
type Test = (layer: LayerFacts) => boolean

/** What a text must hold to be of a kind. */
export const TEXT_FORMS: Partial<Record<Noun, RegExp>> = {
  date: /\b(jan(uary)?|feb(ruary)?|march|april|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|nov(ember)?|dec(ember)?|(mon|tues|wednes|thurs|fri|satur|sun)day|20\d\d)\b|\b(may|mar|apr) \d|\d(st|nd|rd|th)? (may|mar|apr)\b|\b\d\d?[./]\d\d?[./]\d\d/i,
  time: /\d\s?[ap]\.?m\b|\b\d\d?:\d\d|\bnoon\b/i,
  price: /[$€£¥₹]\s?\d|\d\s?([$€£]|usd|eur)/i,
  offer: /\d\s?%|\b(off|discount|free|save|sale|code|deal)\b/i,
  phone: /(\d[\s().-]{0,2}){7}/,
  email: /\S@\S+\.\w/,
  website: /www\.|https?:|(^|\s)[\w.-]+\.(com|org|net|io|co|app|dev|example|shop|site)\b/i,
  handle: /(^|\s)[@#]\w/,
  address: /\b(st|street|ave|avenue|road|rd|lane|blvd|boulevard|drive|square|hall|park|city|plaza|way)\b/i,
  quotation: /^["“«‘]/,
}

const CALL =
  /^(shop|buy|order|book|get|join|sign|learn|read|start|try|call|visit|register|subscribe|download|apply|contact|discover|explore|swipe|rsvp|donate|reserve)\b/i

/** The layers that fit a description, bottom first. */
export function findLayers(scene: Scene, instruction: Instruction, description: Description): Element[] {
  const { noun, qualifier } = description
  const isSelected: Test = ({ element }) => instruction.selected.includes(element.id)
  let layers = noun === 'this' ? factsOf(scene).filter(isSelected) : ofKind(scene, noun, !!qualifier)
  if (qualifier) layers = narrow(scene, instruction, layers, qualifier)
  if (!meansAll(description)) {
    layers = prefer(layers, (layer) => isSelected(layer))
    layers = prefer(layers, ({ element }) => !element.locked)
    layers = prefer(layers, ({ element }) => scene.layers.includes(element))
  }
  return layers.map(({ element }) => element)
}

/** Those that pass, or all of them when none does. */
function prefer(layers: LayerFacts[], test: Test): LayerFacts[] {
  const passing = layers.filter(test)
  return passing.length ? passing : layers
}

/** Those within `tolerance` of the highest measure. */
function most(layers: LayerFacts[], measure: (layer: LayerFacts) => number, tolerance = 0): LayerFacts[] {
  const highest = Math.max(...layers.map(measure))
  return layers.filter((layer) => measure(layer) >= highest - tolerance)
}

const wordsOf = ({ element }: LayerFacts) => (element.kind === 'text' ? element.lines.join(' ') : '')
const sizeOf = ({ element, box }: LayerFacts) => (element.kind === 'text' ? element.fontSize : Math.sqrt(area(box)))
const isLine = ({ box }: LayerFacts) => Math.max(box.width, box.height) > 12 * Math.min(box.width, box.height)

function ofKind(scene: Scene, noun: Noun, qualified: boolean): LayerFacts[] {
  const all = factsOf(scene).filter(({ cover, element }) => cover > 0 || element.kind !== 'image')
  if (isOneOf(TEXT_NOUNS, noun))
    return textsOfKind(
      all.filter(({ element }) => element.kind === 'text'),
      noun,
      qualified,
    )
  const isBackground: Test = ({ element, cover }) =>
    cover >= BACKGROUND_COVER && element.kind !== 'text' && !isOutline(element)
  const shapes = all.filter((layer) => ['rect', 'ellipse'].includes(layer.element.kind) && !isBackground(layer))
  const boxes = shapes.filter(({ element }) => element.kind === 'rect')
  const pictures = all.filter(({ element }) => element.kind === 'image')
  const captioned = (pattern: RegExp) => pictures.filter(({ wording }) => pattern.test(wording))
  const isSquare: Test = ({ box }) => Math.abs(box.width / box.height - 1) < 0.15
  const isRound: Test = (layer) =>
    layer.element.kind === 'ellipse' ||
    (layer.element.kind === 'rect' && isSquare(layer) && (layer.element.radius ?? 0) >= layer.box.width * 0.45)
  const orElse = (layers: LayerFacts[], others: LayerFacts[]) => (layers.length ? layers : others)
  const foreground = prefer(pictures, (layer) => !isBackground(layer))
  switch (noun) {
    case 'background':
      return all.filter(isBackground).slice(0, 1)
    case 'backdrop':
      return pictures.filter(({ cover }) => cover > 0.6).slice(-1)
    case 'button':
      return prefer(
        all.filter(({ element, partner }) => partner && element.kind !== 'text'),
        ({ element }) => qualified || element.kind === 'rect',
      )
    case 'shape':
      return qualified ? shapes : prefer(shapes, ({ partner }) => !partner)
    case 'rectangle':
      return qualified
        ? boxes
        : prefer(
            prefer(boxes, (layer) => !isLine(layer)),
            ({ partner }) => !partner,
          )
    case 'square':
      return prefer(
        boxes.filter((layer) => !isLine(layer)),
        isSquare,
      )
    case 'circle':
      return orElse(shapes.filter(isRound), captioned(/ (circle|ellipse|dot) /))
    case 'line':
    case 'verticalLine':
      return prefer(
        orElse(shapes.filter(isLine), pictures.filter(isLine)),
        ({ box }) => box.width > box.height === (noun === 'line'),
      )
    case 'border':
      return orElse(
        most(
          shapes.filter(({ element }) => 'stroke' in element && element.stroke),
          sizeOf,
        ),
        captioned(/ (border|frame) /),
      )
    case 'gradient':
      return all.filter(({ element }) => element.kind !== 'image' && element.fill && typeof element.fill === 'object')
    case 'underlay':
      return prefer(
        shapes.filter((shape) => all.some((layer) => wordsOf(layer) && shareInside(layer.box, shape.box) > 0.8)),
        ({ partner }) => !partner,
      )
    case 'logo':
      return orElse(
        captioned(/ logo/),
        pictures.filter(({ cover, wording }) => cover < 0.04 && !wording.trim()),
      )
    case 'icon':
      return orElse(
        captioned(/ icon/),
        pictures.filter(({ cover }) => cover < 0.04),
      )
    case 'photo':
      return qualified
        ? pictures
        : most(
            prefer(foreground, ({ wording }) => wording.includes(' photo')).concat(
              pictures.filter(({ wording }) => wording.includes(' photo')),
            ),
            sizeOf,
          ).slice(-1)
    case 'picture':
    case 'illustration':
      return qualified ? pictures : most(foreground, sizeOf)
    default:
      return all.filter((layer) => !isBackground(layer))
  }
}

const isOutline = (element: Element) => element.kind !== 'image' && !element.fill

function textsOfKind(texts: LayerFacts[], noun: Noun, qualified: boolean): LayerFacts[] {
  const form = TEXT_FORMS[noun]
  if (form) {
    const fitting = texts.filter((layer) => form.test(wordsOf(layer)))
    return qualified ? fitting : prefer(fitting, (layer) => wordsOf(layer).length < 40)
  }
  if (noun === 'buttonLabel') return texts.filter(({ partner }) => partner)
  if (noun === 'action')
    return prefer(
      texts.filter((layer) => layer.partner || CALL.test(wordsOf(layer))),
      ({ partner }) => !!partner,
    )
  if (noun === 'text' || qualified) return texts
  const titles = most(
    prefer(texts, (layer) => /\p{L}/u.test(wordsOf(layer))),
    (layer) => Math.log(sizeOf(layer)),
    0.01,
  )
  if (noun === 'title') return titles
  const title = titles[0]
  const others = prefer(
    texts.filter((layer) => layer !== title),
    ({ partner }) => !partner,
  )
  const prose = prefer(
    others,
    (layer) =>
      !['price', 'phone', 'email', 'website', 'handle'].some((kind) => TEXT_FORMS[kind as Noun]!.test(wordsOf(layer))),
  )
  if (noun === 'body') return most(prose, (layer) => wordsOf(layer).length)
  if (noun === 'caption') return most(others, (layer) => -Math.log(sizeOf(layer)), 0.15)
  if (noun === 'subtitle' && title) {
    const nextLargest = most(prose, (layer) => Math.log(sizeOf(layer)), 0.01)
    const gap = ({ box }: LayerFacts) => box.y - bottom(title.box)
    const beneath = prose.filter(
      (layer) =>
        layer.box.y > centerY(title.box) &&
        gap(layer) < sizeOf(title) &&
        layer.box.x < right(title.box) &&
        right(layer.box) > title.box.x,
    )
    const [next] = most(beneath, (layer) => -gap(layer))
    return prose.filter((layer) => layer === next || nextLargest.includes(layer))
  }
  return others.filter((layer) => wordsOf(layer).length < 30)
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

/** The colour that someone would call the layer. */
export function mainColorOf(element: Element): Color | undefined {
  if (element.kind === 'image') return undefined
  if (element.kind === 'text') return element.fill
  return typeof element.fill === 'string' ? element.fill : (element.fill?.from ?? element.stroke?.color)
}
