import type { Random } from '../../random'
import { SYNONYMS } from './phrasings/synonyms'

type Part = string | { options: Part[][] } | { synonym: string }

const parsed = new Map<string, Part[]>()

/**
 * Draws one wording from a template. `a|b` and `{a|b}` are choices, `[a|b]` is a choice that is left out half the time,
 * and `$name` is an entry of `SYNONYMS`.
 */
export function expandTemplate(template: string, random: Random): string {
  let parts = parsed.get(template)
  if (!parts) parsed.set(template, (parts = [{ options: parseOptions(template.split(/([{}[\]|]|\$\w+)/).reverse()) }]))
  return draw(parts, random)
}

function draw(parts: Part[], random: Random): string {
  let text = ''
  for (const part of parts) {
    if (typeof part === 'string') text += part
    else if ('options' in part) text += draw(random.pick(part.options), random)
    else text += expandTemplate(SYNONYMS[part.synonym]!, random)
  }
  return text
}

/** Takes pieces off the end of `stack` up to the bracket that closes the group. */
function parseOptions(stack: string[]): Part[][] {
  const options: Part[][] = [[]]
  for (let piece = stack.pop(); piece !== undefined && piece !== '}' && piece !== ']'; piece = stack.pop()) {
    const parts = options.at(-1)!
    if (piece === '|') options.push([])
    else if (piece === '{') parts.push({ options: parseOptions(stack) })
    else if (piece === '[') parts.push({ options: [[], [{ options: parseOptions(stack) }]] })
    else if (piece.startsWith('$')) {
      if (!(piece.slice(1) in SYNONYMS)) throw new Error(`A phrasing uses ${piece}, which is not among the synonyms.`)
      parts.push({ synonym: piece.slice(1) })
    } else if (piece) parts.push(piece)
  }
  return options
}
