import type { TextPart } from '../read/split-text'

/** Gives a part new lines by replacing only the characters that differ, so that the rest keep their styles. */
export function editWords(node: TextNode, part: TextPart, lines: string[]) {
  if (!lines.length) {
    const isFirst = !node.characters.slice(0, part.start).trim()
    const after = /^\s*/.exec(node.characters.slice(part.end))![0].length
    const before = /\s*$/.exec(node.characters.slice(0, part.start))![0].length
    return isFirst
      ? node.deleteCharacters(part.start, part.end + after)
      : node.deleteCharacters(part.start - before, part.end)
  }
  // By code point, so that no emoji is cut in half.
  const old = Array.from(joinLines(part.lines, part.separators))
  const next = Array.from(joinLines(lines, separatorsFor(part, lines)))
  const shorter = Math.min(old.length, next.length)
  let head = 0
  let tail = 0
  while (head < shorter && old[head] === next[head]) head++
  while (head + tail < shorter && old[old.length - 1 - tail] === next[next.length - 1 - tail]) tail++

  const start = part.start + old.slice(0, head).join('').length
  const removed = old.slice(head, old.length - tail).join('')
  const inserted = next.slice(head, next.length - tail).join('')
  if (inserted) node.insertCharacters(start, inserted, removed || !head ? 'AFTER' : 'BEFORE')
  if (removed) node.deleteCharacters(start + inserted.length, start + inserted.length + removed.length)
}

const joinLines = (lines: string[], separators: string[]) =>
  lines.map((line, index) => line + (separators[index] ?? '')).join('')

/** A text that wraps by itself goes on doing so, and one with line breaks keeps them. */
function separatorsFor(part: TextPart, lines: string[]): string[] {
  const wraps = part.separators.filter((separator) => !/[\n\u2028]/.test(separator))
  const usual = 2 * wraps.length > part.separators.length ? wraps[0]! : '\n'
  return lines.slice(0, -1).map((line) => part.separators[part.lines.indexOf(line)] ?? usual)
}
