import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import type { Pretrained } from '../network/config'

/** Reads a stream in pieces of any length. Nothing read may be trusted until `finish` has passed. */
export class CheckedReader {
  private readonly source: ReadableStreamDefaultReader<Uint8Array>
  private readonly hash = sha256.create()
  private unread: Uint8Array = new Uint8Array()
  private position = 0

  constructor(
    readonly name: string,
    stream: ReadableStream<Uint8Array>,
    private readonly expected: Pretrained['files'][string],
    private readonly onBytes: (count: number) => void,
  ) {
    this.source = stream.getReader()
  }

  /** The next `length` bytes, in a buffer of their own. */
  async read(length: number): Promise<Uint8Array<ArrayBuffer>> {
    if (this.position + length > this.expected.bytes) throw this.damaged('it is shorter than its header says')
    const bytes = new Uint8Array(length)
    for (let filled = 0; filled < length;) {
      if (!this.unread.length && !(await this.receive())) throw this.damaged('it ends early')
      const piece = this.unread.subarray(0, length - filled)
      bytes.set(piece, filled)
      filled += piece.length
      this.unread = this.unread.subarray(piece.length)
    }
    this.position += length
    this.hash.update(bytes)
    this.onBytes(length)
    return bytes
  }

  /** Throws unless what was read is the whole file, with the right checksum. */
  async finish(): Promise<void> {
    if (this.unread.length || (await this.receive())) throw this.damaged('it is too long')
    if (bytesToHex(this.hash.digest()) !== this.expected.sha256) throw this.damaged('its checksum is wrong')
  }

  /** Ends the download, if it is still going. */
  close(): Promise<void> {
    return this.source.cancel().catch(() => {})
  }

  damaged(how: string): Error {
    return new Error(`${this.name} is damaged, or is another model's: ${how}.`)
  }

  private async receive(): Promise<boolean> {
    while (!this.unread.length) {
      const { value } = await this.source.read().catch((cause) => {
        throw new Error(`Reading ${this.name} was interrupted.`, { cause })
      })
      if (!value) return false
      this.unread = value
    }
    return true
  }
}
