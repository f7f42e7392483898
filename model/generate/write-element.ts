// The grammar of a new element. model/training/language/encode-span.ts teaches the same order.
import { applyChanges } from '../markup/apply-changes'
import { boundsOf, CAP_HEIGHT, DESCENT } from '../markup/bounds-of'
import { centerX, centerY, grow, overlapArea } from '../markup/box'
import type { Change, Element, Field, ShapeElement, TextElement } from '../markup/design'
import { extentTokens, NEW_LAYER, tagged } from '../tokenizer/encode-document'
import { FIELD_ORDER } from '../tokenizer/encode-field'
import { unitOf } from '../tokenizer/scales'
import type { Scene } from '../tokenizer/scene'
import { symbol } from '../tokenizer/vocabulary'
import type { Brief } from './brief'
import { narrow, type Draft } from './draft'
import { freshId } from './fresh-id'
import { fits, layoutsOf, safeArea, textBoxes } from './limits'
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
function withKinsStyle(text: TextElement, { design, brief }: Draft): TextElement {
  const kin = design.elements.find(
    (other): other is TextElement =>
      other.kind === 'text' &&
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
  const layouts = layoutsOf(element).map((lines) => ({ ...element, lines }))
  const required = brief.region ? [(text: TextElement) => fits(boundsOf(text), brief.region!)] : []
  const allowed = narrow(layouts, required, [(text) => fits(boundsOf(text), safeArea(scene.design))])
  // No more lines than it takes, and one more: a ragged column of single words is never what was meant.
  const options = allowed
    .filter(({ lines }, index) => index === 0 || (index < 3 && lines.join(' ').length / lines.length >= 7))
    .map((value) => ({ value, token: extentTokens(scene, value)[0]! }))
  const text = yield* choose(options, { tags })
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
    size[side] = yield* choose(options, { tags: shapeTags })
  }

  const others = textBoxes(scene.design, id)
  const shapeBrief: Brief = {
    region: bounds,
    given: defined({ ...size, x, y, fill, radius, stroke, opacity: 1 }),
    allows: {
      ...brief.allows,
      width: undefined,
      height: undefined,
      fill: (shape) => brief.allows?.fill?.(shape) ?? true,
      y: (shape) => others.every((box) => !overlapArea(boundsOf(shape), box)) && (brief.allows?.y?.(shape) ?? true),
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

const defined = <Values extends object>(values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>
