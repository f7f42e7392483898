import type { Runtime } from '../runtime'
import { readSubwords } from '../tokenizer/subwords'
import { readWords, type Words } from '../tokenizer/words'
import type { Topic } from './config'
import { loadDecoder, type Decoder } from './decoder'
import { pairDecoders } from './pair-decoders'

export type ModelName = 'small' | 'base'

/** A language model, and the words that it writes in. `writes` overrides what the package gives to `base`. */
export async function loadModel(
  runtime: Runtime,
  name: ModelName,
  writes?: readonly Topic[],
): Promise<{ decoder: Decoder; words: Words }> {
  const readText = async (path: string) => new TextDecoder().decode(await runtime.readFile(path))
  const words = readWords(await readText('small/vocabulary.json'))
  const small = await loadDecoder(runtime, 'small')
  if (name === 'small') return { decoder: small, words }
  const base = await loadDecoder(runtime, name)
  const subwords = readSubwords(await readText(`${name}/tokenizer.json`), base.config.subwords)
  return { decoder: pairDecoders(small, base, subwords, writes ?? base.config.writes), words: { ...words, subwords } }
}
