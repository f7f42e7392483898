import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Pretrained } from '../network/config'
import { writeWhole, type Store } from './store'

/** Raise it when preparing would give other bytes. */
const RECIPE = 1
export const WEIGHTS = 'pretrained.safetensors'
export const TOKENIZER = 'tokenizer.json'
/** Written last, with the lengths of the other two. */
const RECEIPT = 'receipt.txt'

export const isPreparedFile = (name: string) => name === WEIGHTS || name === TOKENIZER

/** Changes with anything that the prepared files are made from. */
export function keyOf(pretrained: Pretrained, adapter: Uint8Array): string {
  const hash = sha256.create().update(utf8ToBytes(JSON.stringify([RECIPE, pretrained])))
  return bytesToHex(hash.update(adapter).digest()).slice(0, 20)
}

/** The prepared files of one package in a store. */
export class PreparedCopy {
  constructor(
    private readonly store: Store,
    private readonly key: string,
  ) {}

  async isWhole(): Promise<boolean> {
    const lengths = await this.store.list()
    if (!lengths.has(this.nameOf(RECEIPT))) return false
    return new TextDecoder().decode(await this.read(RECEIPT)) === this.receiptFor(lengths)
  }

  read(file: string): Promise<Uint8Array> {
    return this.store.read(this.nameOf(file))
  }

  write(file: string, fill: Parameters<typeof writeWhole>[2]): Promise<void> {
    return writeWhole(this.store, this.nameOf(file), fill)
  }

  /** Marks the files as checked, and removes any drafts that a crash left. */
  async seal(): Promise<void> {
    const receipt = utf8ToBytes(this.receiptFor(await this.store.list()))
    await this.write(RECEIPT, (draft) => draft.write(receipt, 0))
    const own = [WEIGHTS, TOKENIZER, RECEIPT].map((file) => this.nameOf(file))
    await this.removeWhere((name) => !own.includes(name))
  }

  /** Removes what was prepared for another adapter or revision. */
  removeOthers(): Promise<void> {
    return this.removeWhere((name) => !name.startsWith(this.key))
  }

  remove(): Promise<void> {
    return this.removeWhere(() => true)
  }

  private async removeWhere(isUnwanted: (name: string) => boolean): Promise<void> {
    for (const name of (await this.store.list()).keys()) if (isUnwanted(name)) await this.store.remove(name)
  }

  private receiptFor(lengths: Map<string, number>): string {
    return [WEIGHTS, TOKENIZER].map((file) => `${file} ${lengths.get(this.nameOf(file))}\n`).join('')
  }

  private nameOf(file: string): string {
    return `${this.key}.${file}`
  }
}
