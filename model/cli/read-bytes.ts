import { readFile } from 'node:fs/promises'

/** A plain array and no Buffer, whose `slice` does not copy. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const { buffer, byteOffset, length } = await readFile(path)
  return new Uint8Array(buffer, byteOffset, length)
}
