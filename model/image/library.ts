import MiniSearch from 'minisearch'
import { svgDataUri } from '../markup/data-uri'
import type { Color } from '../markup/design'
import type { Runtime } from '../runtime'
import { subjectOf, termsOf } from './caption-terms'

export interface LibraryItem {
  name: string
  keywords: string
  group: string
  /** An illustration has its own colours. An icon takes any colour, and so does an abstract shape. */
  style: 'illustration' | 'icon' | 'shape'
  credit: string
  /** The view box. */
  x: number
  y: number
  width: number
  height: number
  body: string
}

export interface Match {
  item: LibraryItem
  /** From 0 to 1. */
  score: number
}

export interface Library {
  items: LibraryItem[]
  /** Artwork of what a caption is about, best first. Empty when the library has none. */
  search(caption: string): Match[]
}

export const LIBRARY_FILE = 'library/artwork.json'

export async function loadLibrary(runtime: Pick<Runtime, 'readFile'>): Promise<Library> {
  const items: LibraryItem[] = JSON.parse(new TextDecoder().decode(await runtime.readFile(LIBRARY_FILE)))
  const index = new MiniSearch({ fields: ['name', 'keywords'], tokenize: termsOf })
  index.addAll(items.map(({ name, keywords }, id) => ({ id, name, keywords })))

  function search(caption: string): Match[] {
    const terms = new Set(termsOf(caption))
    const subject = subjectOf(caption)
    return index
      .search(caption)
      .map(({ id, match }) => ({ item: items[id]!, score: scoreMatch(items[id]!, match, terms.size, subject) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
  }
  return { items, search }
}

/** An item must show the caption's subject, or be named in full: "soft backdrop" is no reason for soft ice cream. */
function scoreMatch(item: LibraryItem, found: Record<string, string[]>, termCount: number, subject: string): number {
  const name = termsOf(item.name)
  const named = name.filter((term) => Object.hasOwn(found, term)).length / name.length
  const showsSubject = Object.hasOwn(found, subject)
  if (!showsSubject && named < 1) return 0
  const covered = Object.keys(found).length / termCount
  return 0.35 * named + 0.3 * covered + (showsSubject ? 0.25 : 0) + (name.at(-1) === subject ? 0.1 : 0)
}

/** The item as an SVG data URI. The colour paints an icon or a shape. */
export function artworkHref({ x, y, width, height, body }: LibraryItem, color: Color = '#000000'): string {
  const box = `width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}" preserveAspectRatio="none"`
  return svgDataUri(`<svg xmlns="http://www.w3.org/2000/svg" ${box}>${body.replaceAll('currentColor', color)}</svg>`)
}
