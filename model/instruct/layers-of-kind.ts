// Which layers a noun can mean.
import { bottom, centerY, right, shareInside } from '../markup/box'
import type { Element } from '../markup/design'
import type { Scene } from '../tokenizer/scene'
import { BACKGROUND_COVER, factsOf, most, prefer, sizeOf, wordsOf, type LayerFacts, type Test } from './layer-facts'
import { isOneOf, TEXT_NOUNS, type Noun } from './symbols'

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

export const CALL =
  /^(shop|buy|order|book|get|join|sign|learn|read|start|try|call|visit|register|subscribe|download|apply|contact|discover|explore|swipe|rsvp|see|find|view|claim|grab|save|enrol|enroll|watch|listen|follow|request|plan|donate|reserve)\b/i

const isLine = ({ box }: LayerFacts) => Math.max(box.width, box.height) > 12 * Math.min(box.width, box.height)

/** A noun that is `qualified`, as in "the red rectangle", casts a wider net. */
export function layersOfKind(scene: Scene, noun: Noun, qualified: boolean): LayerFacts[] {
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
  const subjects = prefer(pictures, ({ partner, cover }) => !partner && cover > 0.02)
  const foreground = prefer(subjects, (layer) => !isBackground(layer))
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
      return qualified ? pictures : most(orElse(captioned(/ photo/), foreground), ({ cover }) => cover)
    case 'picture':
    case 'illustration':
      return qualified
        ? pictures
        : most(
            prefer(foreground, ({ wording }) => !!wording.trim()),
            ({ cover }) => cover,
          )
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
