import { readFileSync } from 'node:fs'
import * as v from 'valibot'

const KEY = /^[a-z]+_\d+_(\w+)_(\d+)$/
const File = v.pipe(v.string(), v.parseJson(), v.record(v.pipe(v.string(), v.regex(KEY)), v.string()))

/** Every entry stands for a dropped element, but many are worded as an edit, which would teach the wrong thing. */
const ASKS_TO_ADD = /^(add|insert|place|include|overlay|put)\b/i

/** Reads Crello-Instruct's `crello_instructions.json`: by template id and element index, the sentence that asks for it. */
export function readCrelloInstructions(file: string): Map<string, Map<number, string>> {
  const parsed = v.safeParse(File, readFileSync(file, 'utf8').trim(), { abortEarly: true })
  if (!parsed.success) throw new Error(`${file} is not a Crello-Instruct file: ${parsed.issues[0].message}`)
  const templates = new Map<string, Map<number, string>>()
  for (const [key, sentence] of Object.entries(parsed.output)) {
    if (!ASKS_TO_ADD.test(sentence)) continue
    const [, id, index] = KEY.exec(key) as unknown as [string, string, string]
    templates.set(id, (templates.get(id) ?? new Map<number, string>()).set(Number(index), sentence))
  }
  return templates
}
