import { sha1 } from '@noble/hashes/legacy.js'
import { bytesToHex } from '@noble/hashes/utils.js'

const keys = new WeakMap<Uint8Array, string>()

/** Equal for equal files. Each reading of a frame brings new copies of the same pictures. */
export function hashContent(bytes: Uint8Array): string {
  keys.set(bytes, bytesToHex(sha1(bytes)))
  return keys.get(bytes)!
}

/** The buffer's last hash, so that drawing a picture again costs nothing for its size. */
export const contentKeyOf = (bytes: Uint8Array) => keys.get(bytes) ?? hashContent(bytes)
