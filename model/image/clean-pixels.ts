import { formatHex, rgb } from 'culori'
import type { Pixels } from '../draw/picture'
import type { Color } from '../markup/design'

/** `backdrop` is opaque, `flat` is one colour, and `empty` has next to no ink. */
export type PixelsKind = 'backdrop' | 'flat' | 'figure' | 'empty'

/** Standard deviations of colour, out of 255, below which variation is the decoder's noise. */
const FLAT_BACKDROP = 5
const FLAT_CUTOUT = 18

/**
 * Removes, in place, what a designer would see as dirt: pinholes in a backdrop, haze around a cut-out, and mottling
 * in a flat colour. `paint` has the last word on a flat colour.
 */
export function cleanPixels({ rgba }: Pixels, paint: (color: Color) => Color): PixelsKind {
  const { coverage, softness, mean, deviation } = measure(rgba)
  if (coverage < 0.01) return 'empty'
  const isOpaque = coverage > 0.985
  // A fade is soft all over, and keeps its alpha. A cut-out is soft only along its edge.
  const [clear, solid] = softness < 0.4 ? [64, 192] : [4, 251]
  for (let at = 3; at < rgba.length; at += 4) {
    rgba[at] = isOpaque ? 255 : Math.max(0, Math.min(255, ((rgba[at]! - clear) * 255) / (solid - clear)))
  }
  if (deviation > (isOpaque ? FLAT_BACKDROP : FLAT_CUTOUT)) return isOpaque ? 'backdrop' : 'figure'
  const [r, g, b] = mean.map((value) => value / 255) as [number, number, number]
  const color = rgb(paint(formatHex({ mode: 'rgb', r, g, b })))!
  const bytes = [color.r, color.g, color.b].map((value) => Math.round(value * 255))
  for (let at = 0; at < rgba.length; at++) if (at % 4 < 3) rgba[at] = bytes[at % 4]!
  return 'flat'
}

function measure(rgba: Uint8Array) {
  const sums = [0, 0, 0]
  let [ink, softInk, squares] = [0, 0, 0]
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3]! / 255
    ink += alpha
    if (alpha < 0.85) softInk += alpha
    for (let channel = 0; channel < 3; channel++) {
      sums[channel]! += alpha * rgba[at + channel]!
      squares += alpha * rgba[at + channel]! ** 2
    }
  }
  const mean = sums.map((sum) => sum / ink)
  const variance = (squares / ink - mean.reduce((total, value) => total + value * value, 0)) / 3
  return {
    coverage: ink / (rgba.length / 4),
    softness: softInk / ink,
    mean,
    deviation: Math.sqrt(Math.max(0, variance)),
  }
}
