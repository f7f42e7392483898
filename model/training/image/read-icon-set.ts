import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { svgDataUri } from '../../markup/data-uri'

export interface Icon {
  name: string
  body: string
  /** Of its square view box. */
  side: number
}

const SKIN_TONE = /-(light|medium|dark)(-|$)/

export function readPackageJson<Content>(path: string): Content {
  return JSON.parse(readFileSync(createRequire(import.meta.url).resolve(path), 'utf8'))
}

/** The icons of an Iconify package. Of an emoji in several skin tones, only the yellow one is kept. */
export function readIconSet(set: 'fluent-emoji-flat' | 'noto' | 'ph' | 'lucide'): Icon[] {
  type Icons = { height: number; icons: Record<string, { body: string; width?: number; hidden?: boolean }> }
  const { icons, height } = readPackageJson<Icons>(`@iconify-json/${set}/icons.json`)
  const hasSkinTones = set === 'fluent-emoji-flat' || set === 'noto'
  return Object.entries(icons)
    .filter(([name, icon]) => !icon.hidden && !icon.width && !(hasSkinTones && SKIN_TONE.test(name)))
    .map(([name, { body }]) => ({ name, body, side: height }))
}

export const iconSvg = ({ body, side }: Icon) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">${body}</svg>`

export const iconHref = (icon: Icon, color = '#000000') => svgDataUri(iconSvg(icon).replaceAll('currentColor', color))
