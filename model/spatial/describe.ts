// What the descriptions of elements and of candidates share.
import type { Element, Field } from '../markup/design'
import { colorTraits } from '../tokenizer/colors'
import { ANCHORS } from '../tokenizer/encode-field'
import { unitOf } from '../tokenizer/scales'
import { COLOR_STEP, PLACE_STEPS, RATIO_STEP, SCORED_FIELDS, type Question, type Value } from './candidates'
import { fontNumber } from './traits'

/** Rows of numbers, end to end. */
export interface Table {
  values: Float32Array
  columns: number
}

export const GATED: Field[] = ['x', 'y', 'fontSize', 'fill', 'fontFamily', 'fontWeight', 'height']

/** The element with a neutral value in each unknown field, so that nothing hidden can show through. */
export function neutralize(
  element: Element,
  unknown: readonly Field[],
  canvas: { width: number; height: number },
): Element {
  const unit = unitOf(canvas)
  const neutral: Partial<Record<Field, object>> = {
    x: { x: canvas.width / 2 },
    y: { y: canvas.height / 2 },
    width: { width: unit / 5 },
    height: { height: unit / 5 },
    fill: { fill: '#808080' },
    fontSize: { fontSize: unit / 25 },
    fontFamily: { fontFamily: 'Inter', widthInEms: undefined },
    fontWeight: { fontWeight: 400, widthInEms: undefined },
    anchor: { anchor: 'middle' },
  }
  return Object.assign({ ...element }, ...unknown.map((field) => neutral[field])) as Element
}

/** The canvas's shape, which fields are known, and which is asked for. */
export function askedOf({ scene, field, unknown }: Question): number[] {
  const unit = unitOf(scene.design)
  return [
    scene.design.width / unit,
    scene.design.height / unit,
    ...GATED.map((gated) => Number(!unknown.includes(gated))),
    ...SCORED_FIELDS.map((scored) => Number(scored === field)),
  ]
}

/**
 * Values as points, in the units of `valueDistance`. Gives the first coordinate, which is NaN for a length that cannot
 * be. Only colours have two more, which `tintOf` gives.
 */
export function pointsFor({ field, scene: { design } }: Question): (value: Value) => number {
  const unit = unitOf(design)
  const ratioTo = (usual: number) => (value: Value) => Math.log((value as number) / usual) / RATIO_STEP
  switch (field) {
    case 'x':
    case 'y': {
      const whole = design[field === 'x' ? 'width' : 'height']
      return (value) => ((value as number) / whole - 0.5) * PLACE_STEPS
    }
    case 'width':
    case 'height':
      return ratioTo(unit / 5)
    case 'fontSize':
      return ratioTo(unit / 25)
    case 'fill':
      return (value) => (colorTraits(value as string).l - 0.5) / COLOR_STEP
    case 'fontFamily':
      return (value) => fontNumber(value as string) / 500 - 100
    case 'fontWeight':
      return (value) => ((value as number) - 500) / 25
    case 'anchor':
      return (value) => ((ANCHORS as Value[]).indexOf(value) - 1) * 20
  }
}

export function tintOf(color: string): [number, number] {
  const { a, b } = colorTraits(color)
  return [a / COLOR_STEP, b / COLOR_STEP]
}

/** From -1 to 1, and half way at `near`. */
export const squash = (distance: number, near: number) => distance / (Math.abs(distance) + near)

/** 1 where there is no distance, and a half at `near`. */
export const spike = (distance: number, near: number) => near / (Math.abs(distance) + near)
