export type AttributeValues = Record<string, string | number | undefined>

// `[` is escaped so that a layer which says [MASK] is not taken for a gap.
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '[': '&#91;' }
const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

const escapeWith = (special: RegExp) => (text: string) =>
  text.replace(NOT_IN_XML, '').replace(special, (character) => ESCAPES[character] ?? `&#${character.charCodeAt(0)};`)

export const escapeText = escapeWith(/[&<>[\r]/g)
export const escapeAttribute = escapeWith(/[&<>["\t\n\r]/g)

export const roundTo = (value: number, decimals = 4) => Number(value.toFixed(decimals)) + 0

export const formatValue = (value: string | number) => String(typeof value === 'number' ? roundTo(value) : value)

/** Leaves out attributes that are undefined. `content` is markup, already escaped. */
export function writeTag(name: string, attributes: AttributeValues, content?: string): string {
  let tag = `<${name}`
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${escapeAttribute(formatValue(value))}"`
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`
}
