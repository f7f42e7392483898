import { readFile } from 'node:fs/promises'
import { icons as lucide } from '@iconify-json/lucide'
import type { Color } from '../../../markup/design'
import { artworkHref, loadLibrary, type LibraryItem } from '../../../image/library'
import type { Picture } from './pictures'

export type LibraryPictures = Awaited<ReturnType<typeof loadLibraryPictures>>

/** Icons and illustrations by name. One that the library lacks is a caption alone. */
export async function loadLibraryPictures() {
  const { items } = await loadLibrary({
    readFile: (path) => readFile(new URL(`../../../weights/${path}`, import.meta.url)),
  })
  const byName = new Map([...lucideIcons(), ...items].map((item) => [`${item.style} ${item.name}`, item]))
  const made = new Map<string, Picture & { aspect: number }>()

  return (style: LibraryItem['style'], name: string, color?: Color) => {
    const key = `${style} ${name} ${color}`
    if (!made.has(key)) {
      const item = byName.get(`${style} ${name}`)
      const caption = style === 'icon' ? `${name} icon` : name
      made.set(
        key,
        item ? { caption, href: artworkHref(item, color), aspect: item.width / item.height } : { caption, aspect: 1 },
      )
    }
    return made.get(key)!
  }
}

/** The copy names its icons as Lucide does, and the library has only some under those names. */
function lucideIcons(): LibraryItem[] {
  const common = {
    style: 'icon',
    keywords: '',
    group: '',
    credit: 'Lucide, ISC',
    x: 0,
    y: 0,
    width: 24,
    height: 24,
  } as const
  return Object.entries(lucide.icons).map(([name, { body }]) => ({ ...common, name: name.replaceAll('-', ' '), body }))
}
