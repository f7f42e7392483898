import { closeSync, openSync, writeSync } from 'node:fs'
import { PREFIX_LENGTHS } from '../../image/scales'
import { TOPICS } from '../../network/config'
import type { Random } from '../../random'
import type { Scorer } from '../../spatial/scorer'
import { NEW_LAYER, type Part } from '../../tokenizer/encode-document'
import { wordsAlone, type Subwords } from '../../tokenizer/subwords'
import type { Words } from '../../tokenizer/words'
import type { Sample } from '../data/sample'
import type { ImageCodes } from './image-codes'
import { makeExample, type Example, type Tasks } from './make-example'
import { secondOpinions } from './second-opinions'

/** What losses are weighted and reported by. */
export const LOSSES = ['document', 'answers', ...TOPICS] as const
export type Loss = (typeof LOSSES)[number]

interface Material {
  nextSample: () => Sample
  words: Words
  images: ImageCodes
  /** Gives second opinions in drills. */
  scorer?: Scorer
  tasks: Record<'real' | 'generated', Tasks>
  /** The share of examples in which a pretrained model sees words alone. */
  wordsAloneShare: number
  random: Random
}

const WORDING_TASKS: Tasks = {
  shares: { instructions: 0.25, drill: 0, freeSpan: 0.15, gaps: 0.6 },
  wording: 1,
  placed: 0.8,
}
const COLUMNS = 7
const NO_TARGET = -1

/** Writes examples until they hold `tokens` positions, as rows of: token, two tags, place, branch, target, topic. */
export async function writeExamples(
  file: string,
  tokens: number,
  { nextSample, words, images, scorer, tasks, wordsAloneShare, random }: Material,
): Promise<void> {
  const out = openSync(file, 'w')
  for (let written = 0; written < tokens;) {
    const sample = nextSample()
    await images.learn(sample)
    // Fine image tokens are many and say little, so most pictures stop early.
    const length = random.pick([1, 2, 2, 3].map((scale) => PREFIX_LENGTHS[scale]!))
    const codesOf = (href: string) => images.codesOf(href)?.slice(0, length)
    const isWordsAlone = random.chance(wordsAloneShare)
    const origin = sample.source === 'generated' ? 'generated' : 'real'
    const example = makeExample(sample, { words, codesOf }, random, isWordsAlone ? WORDING_TASKS : tasks[origin])
    if (scorer && example.drill && origin === 'real') {
      example.requests.push(...(await secondOpinions(scorer, example.drill.scene, example.drill.gaps, random)))
    }
    const rows = toRows(isWordsAlone ? withWordsAlone(example, words.subwords!) : example, sample, words.subwords)
    writeSync(out, rows)
    written += rows.length / COLUMNS
  }
  closeSync(out)
}

function withWordsAlone({ document, requests }: Example, { spell }: Subwords): Example {
  const shorten = (parts: Part[]) => parts.map((part) => ({ ...part, positions: wordsAlone(spell(part.positions)) }))
  const untilWords = (parts: Part[]) =>
    parts.slice(0, parts.findLastIndex(({ says }) => says === 'text' || says === 'caption') + 1)
  return { document: shorten(document), requests: requests.map(untilWords).map(shorten) }
}

export function toRows({ document, requests, drill }: Example, sample: Sample, subwords?: Subwords): Int32Array {
  const rows: number[][] = []
  let documentLength = 0
  // Real designs are drilled so often that a small model would learn them by heart.
  const isOnlyRead = drill && !subwords && isOtherPeoples(sample)
  ;[document, ...requests].forEach((parts, branch) => {
    let place = documentLength
    for (const part of parts) {
      const topic = branch === 0 && isOnlyRead ? undefined : topicOf(part, branch, sample, Boolean(subwords))
      if (part.says === 'href' && branch > 0 && !topic) continue
      for (const [token, first = 0, second = 0] of subwords?.spell(part.positions) ?? part.positions) {
        if (topic) rows.at(-1)!.splice(5, 2, token!, LOSSES.indexOf(topic))
        rows.push([token!, first, second, place++, branch, NO_TARGET, 0])
      }
    }
    if (branch === 0) documentLength = place
    // Nothing follows a request's last token, so it need not be read.
    else if (place > documentLength) rows.pop()
  })
  return Int32Array.from(rows.flat())
}

const isOtherPeoples = ({ source }: Sample) => source !== 'generated' && source !== 'folder'

function topicOf(
  { says, element, positions }: Part,
  branch: number,
  sample: Sample,
  isPretrained: boolean,
): Loss | undefined {
  if (says === 'given') return undefined
  if (says === 'plan') return 'plans'
  const isContextOnly = sample.contextOnly.includes(element!.id.split('#')[0]!)
  if (says === 'href') return isContextOnly ? undefined : 'pixels'
  if (says === 'text' && isContextOnly) return undefined
  if (says === 'caption' && !(element!.kind === 'image' && element!.caption)) return undefined
  const isWords = says === 'text' || says === 'caption'
  // A small model would spend itself on learning the words of real documents by heart.
  if (branch === 0 && isWords && !isPretrained && isOtherPeoples(sample)) return undefined
  if (branch === 0 && says !== 'text') return 'document'
  if (isWords) return 'words'
  return positions[0]?.[1] === NEW_LAYER ? 'values' : 'answers'
}
