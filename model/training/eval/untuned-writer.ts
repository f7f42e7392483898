// The baseline for copy: the model that `base` starts from, with no adapter, going on from the design's other lines.
import { join } from 'node:path'
import { cacheFolder } from '../../cli/cache-folder'
import { diskStore } from '../../cli/disk-store'
import { nodeRuntime } from '../../cli/node-runtime'
import { readPretrained } from '../../cli/prepare-package'
import { readBytes } from '../../cli/read-bytes'
import { BASE_FOLDER } from '../../cli/weights-folder'
import { argmax, sampleTopP } from '../../generate/sample'
import type { Design, TextElement } from '../../markup/design'
import { loadDecoder } from '../../network/decoder'
import { filesFromHub } from '../../pretrained/hub-files'
import { prepare } from '../../pretrained/prepare'
import { isPreparedFile, keyOf, PreparedCopy } from '../../pretrained/prepared-copy'
import type { Random } from '../../random'
import { readSubwords } from '../../tokenizer/subwords'
import { spelled } from '../../tokenizer/vocabulary'
import { isText, repeatsAnother, wordsOf } from './suite'

/** A safetensors file with no tensors. */
const NO_ADAPTER = Uint8Array.of(2, 0, 0, 0, 0, 0, 0, 0, ...Buffer.from('{}'))
const MOST_PIECES = 24
const TRIES = 4

/** Like the engine, it starts with its likeliest line, and samples again while that is a repeat. */
export async function loadUntunedWriter(random: Random) {
  const pretrained = (await readPretrained(BASE_FOLDER))!
  const copy = new PreparedCopy(diskStore(join(cacheFolder(), 'models', 'untuned')), keyOf(pretrained, NO_ADAPTER))
  if (!(await copy.isWhole())) await prepare(copy, { pretrained, adapter: NO_ADAPTER, files: filesFromHub(pretrained) })
  const readFile = (name: string) => (isPreparedFile(name) ? copy.read(name) : readBytes(join(BASE_FOLDER, name)))
  const decoder = await loadDecoder({ ...(await nodeRuntime()), readFile: (path) => readFile(path.slice(1)) }, '')
  const { tokens, spell, decode } = readSubwords(
    Buffer.from(await readFile('tokenizer.json')).toString(),
    decoder.config.subwords,
  )

  return async (design: Design, hidden: TextElement): Promise<TextElement | undefined> => {
    // The lines after the hidden one come first, so that it follows the line that it follows in the design.
    const texts = design.elements.filter(isText)
    const at = texts.indexOf(hidden)
    const lines = [...texts.slice(at + 1), ...texts.slice(0, at)].map((text) => `- ${wordsOf(text).slice(0, 100)}\n`)
    const prompt = spell([spelled([0], `The lines of text on a graphic design:\n${lines.slice(-30).join('')}-`)])
    const prefix = await decoder.readPrefix(prompt.slice(0, -1))
    for (let tried = 0; tried < TRIES; tried++) {
      const written: number[] = []
      for (
        let after = prefix;
        written.length < MOST_PIECES && !decode([prompt.at(-1)![0]!, ...written]).includes('\n');
      ) {
        const positions = [written.length ? written.slice(-1) : prompt.at(-1)!]
        const { slot, logits } = (await decoder.advance([{ after, positions, wanted: tokens }]))[0]!
        written.push(tokens[tried ? sampleTopP(logits, 0.8, random) : argmax(logits)]!)
        after = slot
      }
      const text = { ...hidden, lines: [decode(written).split('\n')[0]!.trim()] }
      if (text.lines[0] && !repeatsAnother(text, design)) return text
    }
    return undefined
  }
}
