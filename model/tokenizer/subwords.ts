// A pretrained model reads the same sequence as `small`, but for text, which it reads in its own pieces.
import { Tokenizer } from '@huggingface/tokenizers'
import { ALL_TOKENS, isIn, RANGES, symbol, type Position, type Token } from './vocabulary'
import { CASINGS } from './words'

export type Subwords = ReturnType<typeof readSubwords>

const isSubword = (token: Token) => token >= ALL_TOKENS

/** The sequence as `small` reads it. */
export const withoutSubwords = (positions: Position[]) =>
  positions.filter(([token]) => !isSubword(token!) && token !== symbol('cue'))

const MARKS = (['text?', 'caption?', 'more'] as const).map(symbol)

/** A spelled-out sequence for a model that writes only words. It is far shorter, and reads like plain text. */
export const wordsAlone = (positions: Position[]) =>
  positions.filter(([token]) => isSubword(token!) || MARKS.includes(token!) || isIn(RANGES.aspect, token!))

const CASING_TOKENS = CASINGS.map(symbol)
const isWordLevel = (token: Token) =>
  isIn(RANGES.word, token) || isIn(RANGES.unknownWord, token) || CASING_TOKENS.includes(token)

/** Reads a hub model's `tokenizer.json`. Its `count` pieces take the tokens after ours. */
export function readSubwords(json: string, count: number) {
  const tokenizer = new Tokenizer(JSON.parse(json), {})
  const encode = (text: string) =>
    tokenizer.encode(text, { add_special_tokens: false }).ids.map((id) => ALL_TOKENS + id)
  return {
    tokens: Int32Array.from({ length: count }, (_, id) => ALL_TOKENS + id),
    /** The line break that ends a text. */
    end: encode('\n').at(-1)!,
    /** Digits are pieces of their own, so all numbers, prices and handles begin with these few. */
    signs: [' ', ' $', ' €', ' £', ' @'].map((sign) => encode(sign).at(-1)!),
    decode: (tokens: Token[]) =>
      tokenizer.decode(
        tokens.map((token) => token - ALL_TOKENS),
        { skip_special_tokens: true, clean_up_tokenization_spaces: false },
      ),
    /** A word with no spelling is one that the model has just written itself, piece by piece. */
    spell: (positions: Position[]): Position[] =>
      positions.flatMap((position) => {
        const [token, ...tags] = position
        if (position.spelling) return encode(position.spelling).map((piece) => [piece, ...tags])
        return isWordLevel(token!) ? [] : [position]
      }),
  }
}
