import { formatHex } from 'culori'
import type { Color } from '../markup/design'
import { CHANNELS, type Planes } from './planes'

/** Root mean square differences at which two sketches have nothing in common. */
const UNLIKE = 0.3
const UNLIKE_RELATIVE = 1

/** From 0 to 1. The difference also counts relative to the ink, or all faint line art would look alike. */
export function likeness(a: Float32Array, b: Float32Array): number {
  const difference = rootMeanSquare(a.map((value, at) => value - b[at]!))
  const ink = (rootMeanSquare(a) + rootMeanSquare(b)) / 2 + 0.02
  return Math.max(0, 1 - Math.max(difference / UNLIKE, difference / ink / UNLIKE_RELATIVE))
}

export function planeOf({ values, side }: Planes, channel: number): Float32Array {
  return values.subarray(channel * side * side, (channel + 1) * side * side)
}

export const coverageOf = (planes: Planes) => planeOf(planes, CHANNELS - 1)

/** The mean colour of the ink. */
export function inkColorOf(planes: Planes): Color {
  const ink = Math.max(1e-3, sum(coverageOf(planes)))
  const mean = (channel: number) => sum(planeOf(planes, channel)) / ink
  return formatHex({ mode: 'rgb', r: mean(0), g: mean(1), b: mean(2) })
}

const sum = (values: Float32Array) => values.reduce((total, value) => total + value, 0)
const rootMeanSquare = (values: Float32Array) => Math.sqrt(sum(values.map((value) => value * value)) / values.length)
