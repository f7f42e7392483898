import { boundsOf } from '../markup/bounds-of'
import { area, canvasOf, centerX, centerY, overlapArea } from '../markup/box'
import type { Box, Design, Element, Field, Gap } from '../markup/design'
import { DEFAULT_FONTS } from '../markup/fonts'
import { createScales, unitOf, type Scales } from './scales'
import { layerToken, MAX_LAYERS, type Token } from './vocabulary'
import type { Words } from './words'

/** A design as the model reads it. */
export interface Scene {
  design: Design
  /** The elements in the model's context, bottom first. */
  layers: Element[]
  /** The label of one of `layers`. */
  labelOf(id: string): Token
  /** The fields of an element that the model must not see. */
  hiddenOf(id: string): readonly Field[]
  /** A picture's first image codes, if it has pixels. */
  codesOf(href: string): readonly number[] | undefined
  /** Image files by the key in `asset:<key>`. */
  assets?: Record<string, Uint8Array>
  scales: Scales
  words: Words
  /** The editor's font families, or common ones where there is no editor. */
  fonts: readonly string[]
  /** Whether new text may use a family. With no editor, it may use any. */
  hasFont(family: string): boolean
}

export interface SceneOptions {
  words: Words
  fonts?: readonly string[]
  gaps?: readonly Gap[]
  codesOf?: Scene['codesOf']
  assets?: Scene['assets']
  /** What a request is about: kept in context, with its surroundings, when the design is too large. */
  focus?: { ids?: readonly string[]; region?: Box }
}

export const COMMON_FONTS = Object.values(DEFAULT_FONTS).flat()

export function createScene(design: Design, { words, fonts, gaps = [], codesOf, assets, focus }: SceneOptions): Scene {
  const layers = chooseLayers(design, [...gaps.map((gap) => gap.id), ...(focus?.ids ?? [])], focus?.region)
  const labels = new Map(layers.map((layer, index) => [layer.id, layerToken(index)]))
  const hidden = new Map(gaps.map((gap) => [gap.id, gap.fields]))
  return {
    design,
    layers,
    labelOf: (id) => labels.get(id)!,
    hiddenOf: (id) => hidden.get(id) ?? [],
    codesOf: codesOf ?? (() => undefined),
    scales: createScales(design),
    assets,
    words,
    fonts: fonts ?? COMMON_FONTS,
    hasFont: (family) => fonts?.includes(family) ?? true,
  }
}

/** Keeps what is most prominent and what is nearest to the focus. */
export function chooseLayers(design: Design, ids: readonly string[], region?: Box, limit = MAX_LAYERS): Element[] {
  if (design.elements.length <= limit) return design.elements
  const canvas = canvasOf(design)
  const wanted = new Set(ids)
  const first = design.elements.find((element) => element.id === ids[0])
  const target = region ?? (first && boundsOf(first))
  const worth = (element: Element) => {
    if (wanted.has(element.id)) return Number.MAX_VALUE
    const box = boundsOf(element)
    const prominence = Math.sqrt(overlapArea(box, canvas) / area(canvas)) * (element.kind === 'text' ? 4 : 1)
    if (!target) return prominence
    const distance = Math.hypot(centerX(box) - centerX(target), centerY(box) - centerY(target)) / unitOf(design)
    return prominence + 0.05 / (0.1 + distance)
  }
  return design.elements
    .map((element, index) => ({ element, index, worth: worth(element) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, limit)
    .sort((a, b) => a.index - b.index)
    .map(({ element }) => element)
}
