// The grammar of a new element. model/training/language/encode-span.ts teaches the same order.
import type { Opening } from '../gaps/opening'
import { centredOn } from '../gaps/spot'
import { applyChanges } from '../markup/apply-changes'
import { boundsOf, CAP_HEIGHT, DESCENT } from '../markup/bounds-of'
import { centerX, centerY, grow } from '../markup/box'
import type { Change, Element, Field, ShapeElement, TextElement } from '../markup/design'
import { extentTokens, NEW_LAYER, tagged } from '../tokenizer/encode-document'
import { FIELD_ORDER } from '../tokenizer/encode-field'
import { unitOf } from '../tokenizer/scales'
import type { Scene } from '../tokenizer/scene'
import { symbol } from '../tokenizer/vocabulary'
import { layoutAims } from './aim'
import { defined, type Brief } from './brief'
import { narrow, pickFor, type Draft } from './draft'
import { freshId } from './fresh-id'
import { isRagged, layoutsOf } from './layouts-of'
import { fits, safeArea, textBoxesIn } from './limits'
import { writeField } from './write-field'
import { writeStack } from './write-stack'
import { choose, force, type Writing } from './writing'

const KINDS = ['text', 'rect', 'ellipse', 'image', 'button'] as const
const LABEL_FIELDS: Field[] = ['text', 'fontFamily', 'fontWeight', 'fontSize']
const LONGEST_LABEL = 28

export function* writeElement(scene: Scene, brief: Brief): Writing<Change[]> {
  const options = (brief.kinds ?? KINDS).map((value) => ({ token: symbol(value), value }))
  const kind = yield* choose(options, { about: 'kind', tags: [NEW_LAYER] })
  if (kind === 'button') return yield* writeButton(scene, brief)

  const draft = startDraft(scene, kind, brief)
  yield* writeInOrder(draft, FIELD_ORDER[kind])
  const above = yield* writeStack(draft)
  const element = kind === 'image' && !brief.given?.href ? yield* writeField(draft, 'href') : draft.element
  return [{ type: 'add', element, above }]
}

function startDraft(scene: Scene, kind: Element['kind'], brief: Brief, id = freshId(scene.design)): Draft {
  const side = unitOf(scene.design) / 5
  const blank =
    kind === 'text'
      ? {
          lines: [''],
          anchor: 'start',
          fontFamily: 'Inter',
          fontSize: side / 5,
          fontWeight: 400,
          italic: false,
          lineHeight: 1.2,
          fill: '#000000',
        }
      : { width: side, height: side, ...(kind !== 'image' && { fill: '#000000' }) }
  const element = { x: 0, y: 0, ...blank, ...brief.given, id, kind } as Element
  return { scene, design: scene.design, element, brief, tags: [NEW_LAYER, symbol(kind)], unknown: [], tidy: true }
}

function* writeInOrder(draft: Draft, fields: Field[], later: Field[] = []): Writing<void> {
  for (const [index, field] of fields.entries()) {
    draft.unknown = [...fields.slice(index + 1), ...later]
    draft.element = yield* writeField(draft, field)
    const { element } = draft
    if (element.kind !== 'text') continue
    if (field === 'fontSize') draft.element = withKinsStyle(element, draft)
    if (field === 'anchor') draft.element = yield* writeLines({ ...draft, element })
  }
}

/** Text set like some text of the design takes its slant, tracking and leading too. */
function withKinsStyle(text: TextElement, { scene, brief }: Draft): TextElement {
  const kin = [brief.opening?.like, ...scene.layers].find(
    (other): other is TextElement =>
      other?.kind === 'text' &&
      other.fontFamily === text.fontFamily &&
      other.fontWeight === text.fontWeight &&
      other.fontSize === text.fontSize,
  )
  if (!kin) return text
  const {
    italic = kin.italic,
    letterSpacing = kin.letterSpacing,
    lineHeight = kin.lines.length > 1 ? kin.lineHeight : text.lineHeight,
  } = brief.given ?? {}
  return { ...text, italic, letterSpacing, lineHeight }
}

function* writeLines({ scene, element, brief, tags }: Draft<TextElement>): Writing<TextElement> {
  const required = brief.region ? [(text: TextElement) => fits(boundsOf(text), brief.region!)] : []
  const aims = brief.opening ? [(text: TextElement) => !isRagged(text), ...layoutAims(brief.opening)] : []
  const allowed = narrow(layoutsOf(element), required, [
    (text) => fits(boundsOf(text), safeArea(scene.design)),
    ...aims,
  ])
  // No more lines than it takes, and two more.
  const options = allowed
    .filter((text, index) => index === 0 || (index < 3 && !isRagged(text)))
    .map((value) => ({ value, token: extentTokens(scene, value)[0]! }))
  const text = yield* choose(options, { tags, pick: pickFor(brief) })
  yield* force(tagged(extentTokens(scene, text).slice(1), tags))
  return text
}

function* writeButton(scene: Scene, brief: Brief): Writing<Change[]> {
  const { fontFamily, fontWeight, fontSize, italic, fill, radius, stroke, x, y } = brief.given ?? {}
  const bounds = brief.region ?? safeArea(scene.design)
  const leastPadded = (text: Element) =>
    grow(boundsOf(text), (text as TextElement).fontSize * scene.scales.padding.values[1]!)
  const id = freshId(scene.design)
  const labelBrief: Brief = {
    words: brief.words?.replaceAll('\n', ' '),
    noun: 'button',
    opening: brief.opening && labelIn(brief.opening),
    given: defined({ fontFamily, fontWeight, fontSize, italic }),
    allows: {
      ...brief.allows,
      fill: undefined,
      text: (text) => (text as TextElement).lines[0]!.length <= LONGEST_LABEL && (brief.allows?.text?.(text) ?? true),
      fontSize: (text) => fits(leastPadded(text), bounds) && (brief.allows?.fontSize?.(text) ?? true),
    },
  }
  const label = startDraft(scene, 'text', labelBrief, freshId(scene.design, id)) as Draft<TextElement>
  yield* writeInOrder(label, LABEL_FIELDS, ['x', 'y', 'fill'])

  const shapeTags = [NEW_LAYER, symbol('rect')]
  const words = boundsOf(label.element)
  const size = { width: 0, height: 0 }
  for (const side of ['width', 'height'] as const) {
    const options = scene.scales.padding.values
      .map((ems) => ({
        token: scene.scales.padding.token(ems),
        value: Math.round(words[side] + 2 * ems * label.element.fontSize),
      }))
      .filter(({ value }, index) => value <= bounds[side] && (side === 'width' ? index > 0 : index < 3))
    const { opening } = brief
    const isNear = ({ value }: { value: number }) => !opening || Math.abs(Math.log(value / opening.box[side])) < 0.25
    size[side] = yield* choose(narrow(options, [], [isNear]), { tags: shapeTags, pick: pickFor(brief) })
    // Another of a row of buttons is as large as they are, if its label lets it be.
    if (opening?.like && opening.box[side] >= options[0]!.value) size[side] = opening.box[side]
  }

  const shapeBrief: Brief = {
    region: bounds,
    opening: brief.opening,
    given: defined({ ...size, x, y, fill, radius, stroke, opacity: 1 }),
    allows: {
      ...brief.allows,
      width: undefined,
      height: undefined,
      fill: (shape) => brief.allows?.fill?.(shape) ?? true,
      y: (shape) => !textBoxesIn(scene.design, boundsOf(shape), id).length && (brief.allows?.y?.(shape) ?? true),
    },
  }
  const shape = startDraft(scene, 'rect', shapeBrief, id) as Draft<ShapeElement>
  yield* writeInOrder(shape, FIELD_ORDER.rect)

  const top = scene.design.elements.at(-1)?.id ?? null
  // Centred on the capitals and a little of the descenders, which is where the eye puts the middle of a word.
  const baseline = centerY(shape.element) + ((CAP_HEIGHT - DESCENT / 8) * label.element.fontSize) / 2
  label.element = { ...label.element, anchor: 'middle', x: centerX(shape.element), y: Math.round(baseline * 10) / 10 }
  label.design = applyChanges(scene.design, [{ type: 'add', element: shape.element, above: top }])
  yield* writeInOrder(label, ['fill'])
  const above = yield* writeStack(shape, true)
  return [
    { type: 'add', element: shape.element, above },
    { type: 'add', element: label.element, above: id },
  ]
}

/** The gap for a button's label. */
function labelIn(opening: Opening): Opening {
  const { box, likeLabel } = opening
  const room = centredOn(box, box.width * 0.9, box.height * 0.55)
  return { ...opening, box: centredOn(box, box.width * 0.62, box.height * 0.34), room, isExact: false, like: likeLabel }
}
