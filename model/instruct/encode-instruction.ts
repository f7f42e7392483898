import { familyKey } from '../markup/fonts'
import { remember } from '../remember'
import type { Scene } from '../tokenizer/scene'
import { spelled, type Position, type Token } from '../tokenizer/vocabulary'
import { colorNamed } from './color-names'
import { factsOf } from './layer-facts'
import { mendSpelling } from './mend-spelling'
import type { Span } from './plan'
import { keysOf, splitInstruction, type Piece } from './split-instruction'
import { MAX_LITERALS, MAX_WORDS, symbolToken, type LiteralKind, type Mark } from './symbols'

/** What the model reads as one position: a word, or a whole literal. */
export interface Word extends Piece {
  /** A quote, colour, number or font. The model reads only its symbol, and `value` is kept aside. */
  literal?: { kind: LiteralKind; value: string; token: Token }
  guessed?: boolean
}

export interface Instruction {
  text: string
  words: Word[]
  selected: readonly string[]
  positions: Position[]
}

const MAX_CHARACTERS = 2000
const LONGEST_NAME = 4

/** Marks what is literal in an instruction, and says nothing about what it means. */
export function encodeInstruction(scene: Scene, text: string, selected: readonly string[] = []): Instruction {
  if (text.length > MAX_CHARACTERS) throw new Error(`An instruction can have at most ${MAX_CHARACTERS} characters.`)
  const words = markLiterals(
    scene,
    text,
    splitInstruction(text).map((piece) => mend(scene, piece)),
  )
  if (words.length > MAX_WORDS) {
    throw new Error(`An instruction can have at most ${MAX_WORDS} words. Put long text in quotation marks.`)
  }
  const matches = markMatches(scene, text, words)
  const positions = words.map((word, index) => {
    const isCapital = index > 0 && /\p{Lu}/u.test(text[word.from]!)
    const mark = matches[index] ?? (isCapital ? 'capital' : word.guessed ? 'guessed' : undefined)
    const position = [tokenOf(scene, word), symbolToken(`word${index}`), ...(mark ? [symbolToken(mark)] : [])]
    return word.literal ? position : spelled(position, /^[,:;]$/.test(word.key) ? word.key : ' ' + word.key)
  })
  positions.push([symbolToken('stop'), symbolToken(`word${words.length}`)])
  for (const layer of scene.layers.filter(({ id }) => selected.includes(id)).slice(0, 2)) {
    positions.push([symbolToken('selected'), scene.labelOf(layer.id)])
  }
  return { text, words, selected, positions }
}

/** The words of a span, exactly as they were typed. */
export function textOf({ text, words }: Instruction, { start, end }: Span): string {
  const [first, last] = [words[start]!, words[end - 1]!]
  if (first === last && first.quoted) return first.key
  // Signs that cling to the ends, as in "$5" and "Hello!", belong to the words. A full stop or a polite "?" does not.
  const before = /[$€£¥@#+(¡¿-]*$/.exec(text.slice(words[start - 1]?.to ?? 0, first.from))![0]
  const after = (/^(can|could|would|will|how about|what about)\b/i.test(text) ? /^[!)+€]*/ : /^[!?)+€]*/).exec(
    text.slice(last.to),
  )![0]
  return (before + text.slice(first.from, last.to) + after).replace(/[,:;]$/, '')
}

function mend({ words }: Scene, piece: Piece): Word {
  const key = piece.quoted ? undefined : mendSpelling(piece.key, words)
  return key && key !== piece.key ? { ...piece, key, guessed: true } : piece
}

function tokenOf({ words }: Scene, { key, literal }: Word): Token {
  if (literal) return literal.token
  if (/^[,:;]$/.test(key)) return words.tokenOf(key)
  return words.lexicon.has(key) || /^(&|3d|h\d)$/.test(key) ? words.tokenOf(' ' + key) : symbolToken('unknown')
}

function markLiterals(scene: Scene, text: string, pieces: Word[]): Word[] {
  const counts = { quote: 0, color: 0, number: 0, font: 0 }
  const words: Word[] = []
  for (let at = 0; at < pieces.length; at++) {
    const found = literalAt(scene, text, pieces, at)
    if (!found || counts[found.kind] === MAX_LITERALS) {
      words.push(pieces[at]!)
      continue
    }
    const { kind, value, length } = found
    const literal = { kind, value, token: symbolToken(`${kind}${counts[kind]++}`) }
    words.push({ ...pieces[at]!, to: pieces[at + length - 1]!.to, literal })
    at += length - 1
  }
  return words
}

function literalAt(scene: Scene, text: string, pieces: Word[], at: number) {
  const { key, quoted, from } = pieces[at]!
  const literal = (kind: LiteralKind, value: string, length = 1) => ({ kind, value, length })
  if (quoted) return literal('quote', key)
  if (/^\d+(\.\d+)?( ?(%|°|x|times|p[a-z]+|deg[a-z]*))?$/.test(key) && key !== '3d') return literal('number', key)
  const fonts = fontsByKey(scene)
  for (let length = Math.min(LONGEST_NAME, pieces.length - at); length > 0; length--) {
    const run = pieces.slice(at, at + length)
    if (run.some((piece) => piece.quoted || /^[,:;&]$/.test(piece.key))) continue
    const color = colorNamed(run.map((piece) => piece.key))
    if (color) return literal('color', color, length)
    const typed = text.slice(from, run.at(-1)!.to)
    const font = fonts.get(familyKey(typed))
    // Many fonts are named by a common word, such as Play or Share: those count only when written as a name.
    const isCommon = length === 1 && scene.words.lexicon.has(typed.toLowerCase()) && (at === 0 || typed !== font)
    if (font && !isCommon) return literal('font', font, length)
  }
  return undefined
}

const fontTable = remember(
  (fonts: readonly string[]) => new Map(fonts.map((font) => [familyKey(font), font] as const).filter(([key]) => key)),
)

export const fontsByKey = ({ fonts }: Scene): Map<string, string> => fontTable(fonts)

/** Marks the runs of words that a layer has too. One short word in common says nothing. */
function markMatches(scene: Scene, text: string, words: Word[]): (Mark | undefined)[] {
  const marks: (Mark | undefined)[] = []
  const worded = factsOf(scene).filter((layer) => layer.wording.trim())
  const keys = words.map((word) => keysOf(word.quoted ? word.key : text.slice(word.from, word.to)).join(' '))
  for (let start = 0; start < words.length; start++) {
    let run = ' '
    let holders = worded
    for (let end = start; end < words.length && keys[start] && (end === start || !words[end]!.quoted); end++) {
      if (keys[end]) run += keys[end] + ' '
      holders = holders.filter((layer) => layer.wording.includes(run))
      if (!holders.length) break
      const texts = holders.filter((layer) => layer.element.kind === 'text')
      const mark = texts.some((layer) => layer.wording === run)
        ? 'wholeText'
        : texts.length
          ? 'partOfText'
          : 'inCaption'
      if (
        keys[end] &&
        (mark === 'wholeText' || words[end]!.quoted || !/^( (\S{1,2}|the|and|for|with|this))+ $/.test(run))
      ) {
        for (let at = start; at <= end; at++) if (marks[at] !== 'wholeText') marks[at] = mark
      }
      if (words[end]!.quoted) break
    }
  }
  return marks
}
