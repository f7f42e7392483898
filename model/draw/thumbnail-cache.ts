import { fromDataUri } from '../markup/data-uri'
import { contentKeyOf } from './content-key'
import { decodeBitmap, decodeVector, isVector } from './decode-picture'
import type { Pixels } from './picture'
import { resizePixels } from './resize-pixels'

type Source = string | Uint8Array

interface Entry {
  /** Counts a data URI as well as the pixels, since as a key it stays in memory. */
  bytes: number
  master?: Pixels
  bySize: Map<string, Pixels>
  failure?: Error
}

/** A bitmap is decoded once, at up to this size, and every size within it is made from that. */
const MASTER_SIDE = 256

/** In order of last use. */
const cache = new Map<string, Entry>()
let cachedBytes = 0
let budget = 24_000_000

export function setThumbnailBudget(bytes: number): void {
  budget = bytes
}

/**
 * A picture stretched to a size in whole pixels, premultiplied. The pixels are shared, and must not be changed.
 * Throws if it cannot be decoded. With `once`, a picture that is not yet cached stays out of the cache.
 */
export function thumbnailOf(source: Source, width: number, height: number, once = false): Pixels {
  const key = typeof source === 'string' ? source : contentKeyOf(source)
  const entry: Entry = cache.get(key) ?? { bytes: key.length, bySize: new Map() }
  const wasCached = cache.delete(key)
  if (wasCached) cachedBytes -= entry.bytes
  const size = `${width}x${height}`
  try {
    if (!entry.failure && !entry.bySize.has(size)) {
      entry.bySize.set(size, drawThumbnail(entry, source, width, height))
      entry.bytes += 4 * width * height
    }
  } catch (cause) {
    entry.failure = new Error(`The picture cannot be decoded: ${(cause as Error).message}`, { cause })
  }
  if (wasCached || !once) keep(key, entry)
  if (entry.failure) throw entry.failure
  return entry.bySize.get(size)!
}

function drawThumbnail(entry: Entry, source: Source, width: number, height: number): Pixels {
  const isSmall = width <= MASTER_SIDE && height <= MASTER_SIDE
  if (isSmall && entry.master) return resizePixels(entry.master, width, height)
  const bytes = typeof source === 'string' ? fromDataUri(source) : source
  if (isVector(bytes)) return decodeVector(bytes, width, height)
  if (!isSmall) return resizePixels(decodeBitmap(bytes, width, height), width, height)
  entry.master = decodeBitmap(bytes, MASTER_SIDE, MASTER_SIDE)
  entry.bytes += entry.master.rgba.length
  return resizePixels(entry.master, width, height)
}

function keep(key: string, entry: Entry): void {
  if (entry.bytes > budget) return
  for (const [oldest, { bytes }] of cache) {
    if (cachedBytes + entry.bytes <= budget) break
    cache.delete(oldest)
    cachedBytes -= bytes
  }
  cache.set(key, entry)
  cachedBytes += entry.bytes
}
