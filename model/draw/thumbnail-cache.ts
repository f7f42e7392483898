import { toDataUri } from '../markup/data-uri'
import { drawImage } from './draw-image'
import { encodePng } from './picture'

type Source = string | Uint8Array

/** Counts the sources as well as the thumbnails, since a key keeps its picture in memory. */
const MAX_CACHED_BYTES = 48_000_000
const MAX_SIDE = 4096

/** In order of last use. */
const cache = new Map<Source, { bytes: number; bySize: Map<string, string | null> }>()
let cachedBytes = 0

/** A picture at the size it is drawn, as a data URI that is quick to decode. Null if it cannot be decoded. */
export function thumbnailOf(source: Source, width: number, height: number, once = false): string | null {
  const entry = cache.get(source) ?? { bytes: source.length, bySize: new Map<string, string | null>() }
  const wasCached = cache.delete(source)
  if (wasCached) cachedBytes -= entry.bytes
  const [across, down] = [width, height].map((side) => Math.min(MAX_SIDE, Math.ceil(side))) as [number, number]
  const size = `${across}x${down}`
  let thumbnail = entry.bySize.get(size)
  if (thumbnail === undefined) {
    thumbnail = drawThumbnail(source, across, down)
    entry.bySize.set(size, thumbnail)
    entry.bytes += thumbnail?.length ?? 0
  }
  if (once && !wasCached) return thumbnail
  for (const [oldest, { bytes }] of cache) {
    if (cachedBytes + entry.bytes <= MAX_CACHED_BYTES) break
    cache.delete(oldest)
    cachedBytes -= bytes
  }
  cache.set(source, entry)
  cachedBytes += entry.bytes
  return thumbnail
}

function drawThumbnail(source: Source, width: number, height: number): string | null {
  try {
    return toDataUri(encodePng(drawImage(source, width, height), 0), 'image/png')
  } catch {
    // The picture keeps its place as a plain box. Telling the user is the job of whoever reads it for the model.
    return null
  }
}
