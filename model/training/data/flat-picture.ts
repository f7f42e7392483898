import { formatHex, rgb } from 'culori'
import type { Color } from '../../markup/design'

const START = 'data:image/svg+xml;base64,'
const SVG_START = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" width="8" height="8"><path d="M0 0h8v8H0z"'
const LEVELS = 11

/** Stands in for a photo of which only the mean colour is known. Colours are rounded, so that few files are distinct. */
export function flatPicture(color: Color): string {
  const { r, g, b } = rgb(color)!
  const round = (channel: number) => Math.round(channel * LEVELS) / LEVELS
  return (
    START + btoa(`${SVG_START} fill="${formatHex({ mode: 'rgb', r: round(r), g: round(g), b: round(b) })}"/></svg>`)
  )
}

// Base64 works in threes, so only whole threes of the start encode alike in every file.
const FLAT_START = START + btoa(SVG_START.slice(0, SVG_START.length - (SVG_START.length % 3)))

export const isFlatPicture = (href: string) => href.startsWith(FLAT_START)
