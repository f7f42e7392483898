// `btoa` and `atob` are missing from Figma's sandbox, which has no use for this module.
import { strFromU8, strToU8 } from 'fflate'

export function toDataUri(bytes: Uint8Array, mediaType: string): string {
  return `data:${mediaType};base64,${btoa(strFromU8(bytes, true))}`
}

export const svgDataUri = (svg: string) => toDataUri(strToU8(svg), 'image/svg+xml')

export function fromDataUri(uri: string): Uint8Array {
  const header = /^data:[^,]*,/i.exec(uri)?.[0]
  if (!header) throw new Error('The picture is not a data URI.')
  const body = uri.slice(header.length).replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent)
  return /;base64,$/i.test(header) ? strToU8(atob(body), true) : strToU8(body)
}
