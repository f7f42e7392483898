import { createRandom, type Random } from '../../../random'
import type { TextRole } from '../sample'
import { createFormats, fillPlaceholders, isFormat } from './formats'
import { POOLS, splitLine, TOPICS, type CopyKind, type Section, type Sheet } from './sheets'

export type { CopyKind }
export type Copywriter = ReturnType<typeof createCopywriter>

/**
 * How often a line from the kind's pool is preferred to the topic's own, as with "Agenda" on a slide.
 * Elsewhere neutral lines wait until the topic has nothing left that fits.
 */
const NEUTRAL_SHARES: Record<CopyKind, Partial<Record<Section, number>>> = {
  promotion: { action: 0.2, eyebrow: 0.15, label: 0.1 },
  presentation: { headline: 0.3, action: 0.5, eyebrow: 0.3, label: 0.1 },
  app: {},
  web: { headline: 0.1, action: 0.2, eyebrow: 0.2 },
}
const FORMAT_TRIES = 200

export function topicNames(kind?: CopyKind): string[] {
  return [...TOPICS].filter(([, sheet]) => !kind || sheet.kind.includes(kind)).map(([name]) => name)
}

function sheetOf(topic: string): Sheet {
  const sheet = TOPICS.get(topic)
  if (!sheet) throw new Error(`Unknown topic "${topic}". The topics are: ${topicNames().join(', ')}`)
  return sheet
}

function formatsFor(random: Random, sheet: Sheet) {
  const [lowest, highest] = splitLine(sheet.prices[0]!)
  return createFormats(random, random.pick(sheet.brand), [Number(lowest), Number(highest)])
}

/** Writes the words of one design: one topic, one brand, and no line twice. */
export function createCopywriter(random: Random, options: { kind?: CopyKind; topic?: string } = {}) {
  const topic = options.topic ?? random.pick(topicNames(options.kind))
  const sheet = sheetOf(topic)
  const kind = options.kind ?? (sheet.kind[0] as CopyKind)
  const [kindPool, commonPool] = [POOLS.get(kind)!, POOLS.get('common')!]
  const formats = formatsFor(random, sheet)
  const used = new Set([formats.brand().toLowerCase()])

  /** The first unused candidate whose first part fits, or else the shortest. */
  function take(role: string, candidates: Iterable<string>, maxLength = Infinity): string {
    const partsOf = (line: string) => splitLine(line.toLowerCase())
    const lengthOf = (line: string) => splitLine(line)[0].length
    let best: string | undefined
    for (const line of candidates) {
      if (partsOf(line).some((part) => used.has(part))) continue
      if (best === undefined || lengthOf(line) < lengthOf(best)) best = line
      if (lengthOf(best) <= maxLength) break
    }
    if (best === undefined) throw new Error(`The topic "${topic}" has no unused ${role} left`)
    for (const part of partsOf(best)) used.add(part)
    return best
  }

  // A line is filled once, so that "{percent} off" cannot come back with another figure.
  const filledLines = new Map<string, string>()
  function* written(section: Section, inOrder: boolean) {
    const neutralFirst = random.chance(NEUTRAL_SHARES[kind][section] ?? 0)
    for (const source of neutralFirst ? [kindPool, sheet, commonPool] : [sheet, kindPool, commonPool]) {
      for (const line of inOrder ? source[section] : random.shuffle(source[section])) {
        if (!filledLines.has(line)) filledLines.set(line, fillPlaceholders(line, formats))
        yield filledLines.get(line)!
      }
    }
  }

  const takeWritten = (section: Section, { maxLength = Infinity, inOrder = false } = {}) =>
    take(section, written(section, inOrder), maxLength)

  function* formatted(format: () => string) {
    for (let tries = 0; tries < FORMAT_TRIES; tries++) yield format()
  }

  /** Forms and menus read in a set order, so their lines are not shuffled. */
  const takeRun = (section: Section, count: number) =>
    Array.from({ length: count }, () => takeWritten(section, { inOrder: true }))

  return {
    topic,
    brand: formats.brand(),
    /** Captions of photos, names of `fluent-emoji-flat` artwork and names of `lucide` icons, with spaces for hyphens. */
    subjects: { photos: sheet.photo, illustrations: sheet.illustration, icons: sheet.icon },
    /** The shortest line left stands in when none fits `maxLength`. Only `brand` gives the same words again. */
    line(role: TextRole, { maxLength }: { maxLength?: number } = {}): string {
      if (role === 'brand') return formats.brand()
      if (isFormat(role, formats)) return take(role, formatted(formats[role]), maxLength)
      return splitLine(takeWritten(role, { maxLength }))[0]
    },
    /** The heading and sentence of a card. */
    pair() {
      const [title, body] = splitLine(takeWritten('pair'))
      return { title, body }
    },
    /** A figure and what it counts. */
    stat() {
      const [value, label] = splitLine(takeWritten('stat'))
      return { value, label }
    },
    /** The quiet link or button beside a main one, such as "Not now". */
    secondaryAction: () => takeWritten('secondary'),
    navigation: (count: number) => takeRun('navigation', count),
    fields: (count: number) =>
      takeRun('field', count)
        .map(splitLine)
        .map(([label, placeholder]) => ({ label, placeholder })),
    tabs: (count: number) =>
      takeRun('tab', count)
        .map(splitLine)
        .map(([label, icon]) => ({ label, icon })),
  }
}

/** Every written line and caption, and each topic's sample of every format, for building a vocabulary. */
export function allCopy(): string[] {
  const random = createRandom(0)
  const topics = [...TOPICS.values()]
  return [...topics, ...POOLS.values()].flatMap((sheet) => {
    const formats = formatsFor(random, topics.includes(sheet) ? sheet : random.pick(topics))
    const written = Object.entries(sheet)
      .filter(([section]) => section !== 'kind' && section !== 'prices')
      .flatMap(([, lines]) => lines.flatMap((line) => splitLine(fillPlaceholders(line, formats))))
    return [...written, ...Object.values(formats).flatMap((format) => [format(), format(), format()])]
  })
}
