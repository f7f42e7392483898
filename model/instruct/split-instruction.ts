/** A word, number, mark or quoted string of an instruction. */
export interface Piece {
  /** Lower case and without apostrophes, or for a quote, exactly what is quoted. */
  key: string
  quoted: boolean
  /** Where it lies in the instruction. */
  from: number
  to: number
}

/** Opening marks, and the marks that may close them. Keyboards mix straight and curly ones. */
const QUOTATION_MARKS: [opening: string, closing: string][] = [
  ['"“”„‟″＂', '"”“″＂'],
  ["'‘’‚‛", "'’‘"],
  ['«»', '»«'],
  ['‹›', '›‹'],
  ['`', '`'],
  ['「｢', '」｣'],
  ['『', '』'],
  ['《', '》'],
  ['〈', '〉'],
  ['〝', '〞〟'],
]

const NUMBER = String.raw`\d+(?:\.\d+)?(?: ?(?:%|°|(?:px|pt|pixels?|points?|percent|deg|degrees?|x|times)\b))?(?![\p{L}\d])`
const PIECE = new RegExp(String.raw`#[\da-f]{3,8}\b|${NUMBER}|[\p{L}\p{M}\d]+(?:['’]\p{L}+)*|->|[,:;=&→]|\p{So}`, 'iuy')
const LETTER = /[\p{L}\d]/u

export function splitInstruction(text: string): Piece[] {
  const pieces: Piece[] = []
  for (let from = 0; from < text.length;) {
    const piece = quoteAt(text, from) ?? wordAt(text, from)
    if (piece) pieces.push(piece)
    from = piece?.to ?? from + 1
  }
  return pieces
}

/** The words of any text, spelt as an instruction's are. */
export const keysOf = (text: string): string[] => (text.match(/[\p{L}\p{M}\d]+(?:['’]\p{L}+)*/gu) ?? []).map(keyOf)

const keyOf = (word: string) => word.toLowerCase().replace(/['’]s$|['’]/g, '')

function wordAt(text: string, from: number): Piece | undefined {
  PIECE.lastIndex = from
  const word = PIECE.exec(text)?.[0]
  if (!word) return undefined
  return { key: ['->', '→', '='].includes(word) ? 'to' : keyOf(word), quoted: false, from, to: from + word.length }
}

function quoteAt(text: string, from: number): Piece | undefined {
  const marks = QUOTATION_MARKS.find(([opening]) => opening.includes(text[from]!))
  if (!marks) return undefined
  const [opening, closing] = marks
  const mayBeApostrophe = opening.includes("'")
  if (mayBeApostrophe && LETTER.test(text[from - 1] ?? '')) return undefined

  // The last mark before the next quote closes this one, which keeps apostrophes and inch marks inside it.
  let end = -1
  let depth = 0
  for (let at = from + 1; at < text.length; at++) {
    const startsWord = /[\s(]/.test(text[at - 1]!) && /[^\s,.!?]/.test(text[at + 1] ?? ' ')
    if (opening.includes(text[at]!) && (startsWord || !closing.includes(text[at]!))) {
      if (end >= 0) break
      depth++
    } else if (closing.includes(text[at]!) && !(mayBeApostrophe && LETTER.test(text[at + 1] ?? ''))) {
      if (end >= 0 && LETTER.test(text[at + 1] ?? '')) break
      if (depth > 0 && [...text.slice(at + 1)].some((mark) => closing.includes(mark))) depth--
      else end = at
    }
  }
  if (end < 0 && (mayBeApostrophe || LETTER.test(text[from - 1] ?? ''))) return undefined
  if (end < 0) end = text.length
  const key = text.slice(from + 1, end).trim()
  return key ? { key, quoted: true, from, to: Math.min(end + 1, text.length) } : undefined
}
