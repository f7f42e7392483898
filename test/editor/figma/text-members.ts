import type * as F from '@figma/plugin-typings/plugin-api-standalone'
import { layOut, moveTo } from './lay-out'
import { MIXED, PLAIN_TEXT, type CharacterStyle, type NodeData } from './node-data'
import { setType, weightOf } from './set-type'
import { check, copyPlain, join, syncForbidden } from './strict'
import { validate } from './validate'
import { fontKey, hasFont, type World } from './world'

/** Gives an auto-resizing text the size of its lines. It grows away from the side that it is aligned to. */
export function fitText({ document, metrics }: World, id: string) {
  const node = document.get(id)
  const set = setType(node, metrics)
  if (node.textAutoResize === 'WIDTH_AND_HEIGHT') {
    const [[a, , x], [b, , y]] = node.relativeTransform
    const width = Math.ceil(set.width)
    const shift = (node.width - width) * { LEFT: 0, JUSTIFIED: 0, CENTER: 0.5, RIGHT: 1 }[node.textAlignHorizontal]
    moveTo(document, node, x + a * shift, y + b * shift)
    document.set(id, { width })
  }
  if (node.textAutoResize !== 'NONE') document.set(id, { height: set.height })
  layOut(document, node.parentId)
}

export function needFonts(world: World, fonts: F.FontName[]) {
  const unloaded = fonts.find((font) => !world.byUser && !world.loadedFonts.has(fontKey(font)))
  check(!unloaded, `Cannot write to node with unloaded font "${unloaded && fontKey(unloaded)}"`)
}

export function textMembers(world: World, id: string): object {
  const data = () => world.document.get(id)
  const range = (start: number, end: number) => {
    check(start >= 0 && start < end && end <= data().styles.length, 'Range outside of available characters')
    return data().styles.slice(start, end)
  }
  const fontsOf = (styles: readonly CharacterStyle[]) => [
    ...new Map(styles.map(({ fontName }) => [fontKey(fontName), copyPlain(fontName)])).values(),
  ]

  function write(values: Partial<NodeData>) {
    world.document.set(id, values)
    fitText(world, id)
  }

  /** A new font need be the only one loaded, and paint needs none. */
  function restyle(start: number, end: number, values: Partial<CharacterStyle>) {
    const styles = range(start, end)
    if (!values.fills) needFonts(world, values.fontName ? [values.fontName] : fontsOf(styles))
    const detached = values.fills ? { fillStyleId: '' } : { textStyleId: '' }
    const changed = new Map(styles.map((style) => [style, { ...style, ...detached, ...values }]))
    write({ styles: data().styles.map((style, at) => (at >= start && at < end ? changed.get(style)! : style)) })
  }
  const restyleAll = (values: Partial<CharacterStyle>) => restyle(0, data().styles.length, values)

  function splice(start: number, end: number, text: string, style: CharacterStyle) {
    const { characters: old, styles, autoRename, name } = data()
    check(start >= 0 && start <= end && end <= old.length, 'Range outside of available characters')
    needFonts(world, fontsOf(styles))
    const characters = old.slice(0, start) + text + old.slice(end)
    const next = [...styles.slice(0, start), ...Array<CharacterStyle>(text.length).fill(style)]
    next.push(...styles.slice(end, old.length))
    write({ characters, styles: next.length ? next : [style], name: autoRename ? characters : name })
  }

  const valueOf = (style: CharacterStyle, field: string) =>
    field === 'fontWeight' ? weightOf(style) : style[field as keyof CharacterStyle]

  function styleOf(styleId: string) {
    check(world.styles.has(styleId), `Cannot find style ${styleId}`)
    return world.styles.get(styleId)!
  }

  const perCharacter = {}
  for (const field of [...Object.keys(PLAIN_TEXT), 'fontWeight'].filter((field) => field !== 'boundVariables')) {
    const set = (value: unknown) =>
      field.endsWith('StyleId') ? syncForbidden(`set ${field}`) : restyleAll({ [field]: validate(field, value) })
    Object.defineProperty(perCharacter, field, {
      enumerable: true,
      configurable: true,
      get() {
        const values = [...new Set(data().styles)].map((style) => JSON.stringify(valueOf(style, field)))
        return new Set(values).size > 1 ? MIXED : JSON.parse(values[0]!)
      },
      set: field === 'fontWeight' ? undefined : set,
    })
  }
  for (const field of ['textAlignHorizontal', 'textAlignVertical', 'textAutoResize', 'paragraphSpacing'] as const) {
    Object.defineProperty(perCharacter, field, {
      enumerable: true,
      configurable: true,
      get: () => data()[field],
      set(value) {
        needFonts(world, fontsOf(data().styles))
        write({ [field]: validate(field, value) })
      },
    })
  }

  return join(perCharacter, {
    get characters() {
      return data().characters
    },
    set characters(text) {
      splice(0, data().characters.length, validate('characters', text), data().styles[0]!)
    },
    get hasMissingFont() {
      return fontsOf(data().styles).some((font) => !hasFont(world, font))
    },
    insertCharacters(start, text, useStyle = 'BEFORE') {
      const { styles } = data()
      splice(start, start, text, styles[useStyle === 'BEFORE' ? start - 1 : start] ?? styles.at(start && -1)!)
    },
    deleteCharacters: (start, end) => splice(start, end, '', range(start, end)[0]!),
    getRangeAllFontNames: (start, end) => fontsOf(range(start, end)),
    setRangeFontName: (start, end, font) => restyle(start, end, { fontName: validate('fontName', font as F.FontName) }),
    setRangeFontSize: (start, end, size) => restyle(start, end, { fontSize: validate('fontSize', size) }),
    setRangeLineHeight: (start, end, value) => restyle(start, end, { lineHeight: validate('lineHeight', value) }),
    setRangeLetterSpacing: (start, end, value) =>
      restyle(start, end, { letterSpacing: validate('letterSpacing', value) }),
    setRangeFillStyleIdAsync: async (start, end, fillStyleId) =>
      restyle(start, end, { ...styleOf(fillStyleId), fillStyleId }),
    setRangeFills: (start, end, fills) => restyle(start, end, { fills: validate('fills', fills) }),
    setTextStyleIdAsync: async (textStyleId) => restyleAll({ ...styleOf(textStyleId), textStyleId }),
    setFillStyleIdAsync: async (fillStyleId) => restyleAll({ ...styleOf(fillStyleId), fillStyleId }),
    setBoundVariable(field: string, variable: F.Variable | string | null) {
      if (typeof variable === 'string') syncForbidden('setBoundVariable with an id')
      const { boundVariables, textStyleId } = data().styles[0]!
      const alias = variable ? { type: 'VARIABLE_ALIAS', id: variable.id } : undefined
      restyleAll({ boundVariables: { ...boundVariables, [field]: alias }, textStyleId })
    },
    getStyledTextSegments(fields) {
      const { characters, styles } = data()
      const segments: Record<string, unknown>[] = []
      const pick = (at: number) => Object.fromEntries(fields.map((field) => [field, valueOf(styles[at]!, field)]))
      for (let start = 0, end = 1; start < characters.length; end++) {
        const same = () => styles[end] === styles[start] || JSON.stringify(pick(end)) === JSON.stringify(pick(start))
        if (end < characters.length && same()) continue
        segments.push({ ...copyPlain(pick(start)), start, end, characters: characters.slice(start, end) })
        start = end
      }
      return segments as never
    },
  } satisfies Partial<F.TextNode>)
}
