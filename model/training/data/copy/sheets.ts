import { readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'

export const COPY_KINDS = ['promotion', 'presentation', 'app', 'web'] as const
export type CopyKind = (typeof COPY_KINDS)[number]

/** Sections whose lines are `left = right`. */
const TWO_PART_SECTIONS = ['prices', 'pair', 'stat', 'field', 'tab'] as const
const SECTIONS = [
  ...TWO_PART_SECTIONS,
  ...(['kind', 'brand', 'headline', 'subhead', 'eyebrow', 'body', 'quote', 'item', 'label', 'name'] as const),
  ...(['action', 'secondary', 'offer', 'navigation', 'photo', 'illustration', 'icon'] as const),
]
export type Section = (typeof SECTIONS)[number]

/** The lines of one data file, by section. */
export type Sheet = Record<Section, string[]>

export function splitLine(line: string): [string, string] {
  return line.split(' = ') as [string, string]
}

/** Reads `[section]` headings, each followed by its lines. `name` is for error messages. */
export function parseSheet(text: string, name: string): Sheet {
  const sheet = Object.fromEntries(SECTIONS.map((section) => [section, [] as string[]])) as Sheet
  let section: Section | undefined
  for (const [index, row] of text.split('\n').entries()) {
    const line = row.trim()
    if (!line) continue
    const place = `${name}, line ${index + 1}`
    if (line.startsWith('[')) {
      section = SECTIONS.find((known) => line === `[${known}]`)
      if (!section) throw new Error(`${place}: unknown section ${line}`)
      continue
    }
    if (!section) throw new Error(`${place}: expected a [section] heading first`)
    if (TWO_PART_SECTIONS.some((known) => known === section) && splitLine(line).length !== 2) {
      throw new Error(`${place}: a line of [${section}] has the form "left = right"`)
    }
    sheet[section].push(line)
  }
  return sheet
}

function readSheets(folder: string): Map<string, Sheet> {
  const url = new URL(`${folder}/`, import.meta.url)
  const files = readdirSync(url).filter((file) => file.endsWith('.txt'))
  return new Map(
    files.sort().map((file) => [basename(file, '.txt'), parseSheet(readFileSync(new URL(file, url), 'utf8'), file)]),
  )
}

export const TOPICS = readSheets('topics')
/** Lines that suit any topic: `common`, and one sheet for each kind. */
export const POOLS = readSheets('pools')
