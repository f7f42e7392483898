import * as additions from './phrasings/additions'
import * as edits from './phrasings/edits'
import * as indirect from './phrasings/indirect'
import * as nouns from './phrasings/nouns'
import * as places from './phrasings/places'
import * as refusals from './phrasings/refusals'
import * as synonyms from './phrasings/synonyms'
import * as values from './phrasings/values'

/** Every template that instructions are drawn from. */
export function allTemplates(): string[] {
  const within = (value: unknown): string[] =>
    typeof value === 'string' ? [value] : Object.values(value as object).flatMap(within)
  return within([additions, edits, indirect, nouns, places, refusals, synonyms, values])
}

/** The words that the phrasings use, as the instruction's tokenizer spells them. */
export function allPhrasingWords(): string[] {
  const text = allTemplates()
    .join(' ')
    .replace(/\$\w+|'s\b/g, ' ')
    .replaceAll("'", '')
  return [...new Set(text.match(/[a-z\d]+/g))].sort()
}
