import type { Pretrained } from '../network/config'
import { unpackWeights } from '../network/safetensors'
import { CheckedReader } from './checked-reader'
import { totalBytes, type HubFiles } from './hub-files'
import { TOKENIZER, WEIGHTS, type PreparedCopy } from './prepared-copy'
import { readTensors } from './read-tensors'
import { WeightsWriter } from './write-weights'

export interface Preparation {
  pretrained: Pretrained
  /** The package's `adapter.safetensors`. */
  adapter: Uint8Array
  files: HubFiles
  /** From 0 to 1, in whole hundredths. */
  onProgress?(done: number): void
  signal?: AbortSignal
}

/** Streams a hub model through its adapter into `copy`. Nothing is stored unless every checksum is right. */
export async function prepare(copy: PreparedCopy, preparation: Preparation): Promise<void> {
  const { pretrained, adapter } = preparation
  if (!pretrained.files[TOKENIZER]) throw new Error(`The model's config lists no ${TOKENIZER}.`)
  const readChecked = createChecker(preparation)
  await copy.removeOthers()
  const tokenizer = await readChecked(TOKENIZER, (file) => file.read(pretrained.files[TOKENIZER]!.bytes))
  await copy.write(WEIGHTS, async (draft) => {
    const writer = new WeightsWriter(draft, unpackWeights(adapter))
    for (const shard of Object.keys(pretrained.files).filter((name) => name.endsWith('.safetensors'))) {
      await readChecked(shard, async (file) => {
        for (const tensor of await readTensors(file)) await writer.add(tensor)
      })
    }
    await writer.finish()
  })
  await copy.write(TOKENIZER, (draft) => draft.write(tokenizer, 0))
  await copy.seal()
}

function createChecker({ pretrained, files, onProgress, signal }: Preparation) {
  const total = totalBytes(pretrained)
  let received = 0
  const percent = () => Math.floor((100 * received) / total)
  function count(bytes: number) {
    const before = percent()
    received += bytes
    if (percent() > before) onProgress?.(percent() / 100)
  }

  return async <Result>(name: string, read: (file: CheckedReader) => Promise<Result>): Promise<Result> => {
    signal?.throwIfAborted()
    const file = new CheckedReader(name, await files(name, signal), pretrained.files[name]!, count)
    const close = () => void file.close()
    signal?.addEventListener('abort', close)
    try {
      const result = await read(file)
      await file.finish()
      return result
    } finally {
      signal?.removeEventListener('abort', close)
      await file.close()
      // A cancelled download looks like a short one, and must not be reported as such.
      signal?.throwIfAborted()
    }
  }
}
