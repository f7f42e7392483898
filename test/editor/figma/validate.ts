import * as v from 'valibot'
import { check, copyPlain } from './strict'

const finite = v.pipe(v.number(), v.finite())
const unit = v.pipe(finite, v.minValue(0), v.maxValue(1))
const size = v.pipe(finite, v.minValue(0))
const rgb = { r: unit, g: unit, b: unit }
const row = v.strictTuple([finite, finite, finite])
const transform = v.strictTuple([row, row])
const opacity = v.optional(unit)
const paints = v.array(
  v.variant('type', [
    v.object({ type: v.literal('SOLID'), color: v.strictObject(rgb), opacity }),
    v.object({ type: v.literal('IMAGE'), scaleMode: v.string(), imageHash: v.string(), opacity }),
    v.object({
      type: v.picklist(['GRADIENT_LINEAR', 'GRADIENT_RADIAL', 'GRADIENT_ANGULAR', 'GRADIENT_DIAMOND']),
      gradientTransform: transform,
      gradientStops: v.array(v.object({ position: unit, color: v.strictObject({ ...rgb, a: unit }) })),
      opacity,
    }),
  ]),
)
const units = v.picklist(['PIXELS', 'PERCENT'])

const SCHEMAS: Record<string, v.GenericSchema> = {
  x: finite,
  y: finite,
  size: v.pipe(finite, v.minValue(0.01)),
  relativeTransform: transform,
  name: v.string(),
  characters: v.string(),
  opacity: unit,
  fills: paints,
  strokes: paints,
  strokeWeight: size,
  cornerRadius: size,
  fontName: v.object({ family: v.string(), style: v.string() }),
  fontSize: v.pipe(finite, v.minValue(1)),
  letterSpacing: v.strictObject({ unit: units, value: finite }),
  lineHeight: v.union([v.strictObject({ unit: v.literal('AUTO') }), v.strictObject({ unit: units, value: size })]),
}

/** A copy of the value, if Figma would accept it for the property. */
export function validate<T>(property: string, value: T): T {
  check(value !== undefined, `Property "${property}" failed validation: Required value missing`)
  const issue = SCHEMAS[property] && v.safeParse(SCHEMAS[property], value).issues?.[0]
  check(!issue, `Property "${property}" failed validation: ${issue?.message}`)
  return copyPlain(value)
}
