import { closeSync, openSync, writeSync } from 'node:fs'
import { PREFIX_LENGTHS } from '../../image/scales'
import type { Random } from '../../random'
import type { Part } from '../../tokenizer/encode-document'
import type { Words } from '../../tokenizer/words'
import type { Sample } from '../data/sample'
import type { ImageCodes } from './image-codes'
import { makeExample, type Example } from './make-example'

/** What losses are reported by, and how much each counts. */
export const TOPICS = [
  { name: 'document', weight: 0.5 },
  { name: 'values', weight: 1.5 },
  { name: 'words', weight: 1.3 },
  { name: 'pixels', weight: 0.3 },
  { name: 'plans', weight: 2 },
] as const

const COLUMNS = 7
const NO_TARGET = -1

/** Writes examples until they hold `tokens` positions, as rows of: token, two tags, place, branch, target, topic. */
export async function writeExamples(
  file: string,
  tokens: number,
  { nextSample, words, images, random }: { nextSample: () => Sample; words: Words; images: ImageCodes; random: Random },
): Promise<void> {
  const out = openSync(file, 'w')
  for (let written = 0; written < tokens;) {
    const sample = nextSample()
    await images.learn(sample)
    // Fine image tokens are many and say little, so most pictures stop early.
    const length = random.pick([1, 2, 2, 3].map((scale) => PREFIX_LENGTHS[scale]!))
    const codesOf = (href: string) => images.codesOf(href)?.slice(0, length)
    const rows = toRows(makeExample(sample, { words, codesOf }, random), sample)
    writeSync(out, rows)
    written += rows.length / COLUMNS
  }
  closeSync(out)
}

export function toRows({ document, requests }: Example, sample: Sample): Int16Array {
  const rows: number[][] = []
  let documentLength = 0
  ;[document, ...requests].forEach((parts, branch) => {
    let place = documentLength
    for (const part of parts) {
      const topic = topicOf(part, branch, sample)
      if (part.says === 'href' && branch > 0 && !topic) continue
      for (const [token, first = 0, second = 0] of part.positions) {
        if (topic)
          rows.at(-1)!.splice(
            5,
            2,
            token!,
            TOPICS.findIndex(({ name }) => name === topic),
          )
        rows.push([token!, first, second, place++, branch, NO_TARGET, 0])
      }
    }
    if (branch === 0) documentLength = place
  })
  return Int16Array.from(rows.flat())
}

function topicOf({ says, element }: Part, branch: number, sample: Sample): (typeof TOPICS)[number]['name'] | undefined {
  if (says === 'given') return undefined
  if (says === 'plan') return 'plans'
  const isContextOnly = sample.contextOnly.includes(element!.id.split('#')[0]!)
  if (says === 'href') return isContextOnly ? undefined : 'pixels'
  if (says === 'text' && isContextOnly) return undefined
  if (says === 'caption' && !(element!.kind === 'image' && element!.caption)) return undefined
  // Generated copy is clean and belongs together, so it counts in full even inside a document.
  if (branch === 0 && !(says === 'text' && sample.source === 'generated')) return 'document'
  return says === 'text' || says === 'caption' ? 'words' : 'values'
}
