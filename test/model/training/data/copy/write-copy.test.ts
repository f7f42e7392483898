import { icons as illustrations } from '@iconify-json/fluent-emoji-flat'
import { icons } from '@iconify-json/lucide'
import { describe, expect, it } from 'vitest'
import { createRandom } from '../../../../../model/random'
import { COPY_KINDS, parseSheet, POOLS, splitLine, TOPICS } from '../../../../../model/training/data/copy/sheets'
import { allCopy, createCopywriter, topicNames } from '../../../../../model/training/data/copy/write-copy'
import { TEXT_ROLES, type TextRole } from '../../../../../model/training/data/sample'

const SCARCE_ROLES: TextRole[] = ['email', 'website', 'handle']
const OWN_SECTIONS =
  'kind prices brand headline subhead eyebrow body item pair label action stat photo illustration icon'
const writerFor = (topic: string, seed = 1) => createCopywriter(createRandom(seed), { topic })

describe('the copywriter', () => {
  it.each(topicNames())('serves every role of %s without a repeat', (topic) => {
    const copy = writerFor(topic)
    const lines = TEXT_ROLES.filter((role) => role !== 'brand').flatMap((role) =>
      Array.from({ length: SCARCE_ROLES.includes(role) ? 4 : 10 }, () => copy.line(role)),
    )
    lines.push(copy.brand, copy.secondaryAction(), ...copy.navigation(5))
    lines.push(...Object.values(copy.pair()), ...Object.values(copy.stat()))
    lines.push(...[...copy.fields(3), ...copy.tabs(4)].map(({ label }) => label))
    expect(new Set(lines.map((line) => line.toLowerCase())).size).toBe(lines.length)
    expect(lines.filter((line) => !line || /[{}=]/.test(line))).toEqual([])
  })

  it.each(COPY_KINDS)('picks a topic that suits a %s', (kind) => {
    for (let seed = 0; seed < 20; seed++) {
      expect(TOPICS.get(createCopywriter(createRandom(seed), { kind }).topic)!.kind).toContain(kind)
    }
  })

  it('keeps one brand, and gives only fictional contact details', () => {
    for (const [seed, topic] of topicNames().entries()) {
      const copy = writerFor(topic, seed)
      expect([copy.line('brand'), copy.line('brand')]).toEqual([copy.brand, copy.brand])
      expect(copy.line('phone')).toMatch(/555.01\d\d$/)
      expect(copy.line('email')).toMatch(/[@.]example(\.com)?$/)
      expect(copy.line('website')).toMatch(/\bexample(\.com)?(\/\w+)?$/)
    }
  })

  it('keeps to a length, or gives the shortest line', () => {
    expect(writerFor('coffee').line('headline', { maxLength: 12 }).length).toBeLessThanOrEqual(12)
    expect(writerFor('coffee').line('action', { maxLength: 1 })).toBe('Go')
  })

  it('keeps a form in order', () => {
    expect(writerFor('sign-in').fields(2)).toMatchObject([{ label: 'Email' }, { label: 'Password' }])
  })

  it('names an unknown topic and a role that has run dry', () => {
    expect(() => writerFor('knitting')).toThrow('Unknown topic "knitting"')
    expect(() => writerFor('coffee').tabs(100)).toThrow('no unused tab')
  })
})

describe('the data files', () => {
  it('give every topic its own lines', () => {
    const missing = [...TOPICS].flatMap(([topic, sheet]) =>
      Object.entries(sheet)
        .filter(([section, lines]) => OWN_SECTIONS.split(' ').includes(section) && lines.length === 0)
        .map(([section]) => `${topic}: ${section}`),
    )
    expect(missing).toEqual([])
  })

  it('name only artwork that exists', () => {
    const sheets = [...TOPICS.values(), ...POOLS.values()]
    const absent = (names: string[], set: typeof icons) => names.filter((name) => !set.icons[name.replaceAll(' ', '-')])
    const iconNames = sheets.flatMap((sheet) => [...sheet.icon, ...sheet.tab.map((tab) => splitLine(tab)[1])])
    const illustrationNames = sheets.flatMap((sheet) => sheet.illustration)
    expect([...absent(iconNames, icons), ...absent(illustrationNames, illustrations)]).toEqual([])
  })

  it('are all listed, with placeholders filled', () => {
    const lines = allCopy()
    expect(lines).toEqual(expect.arrayContaining(['Freshly brewed', 'Roasted here every week.', 'Agenda']))
    expect(lines.filter((line) => /[{}=]/.test(line))).toEqual([])
  })

  it('may have Windows line ends, and are refused with the place of a mistake', () => {
    expect(parseSheet('[item]\r\nTea\r\n', 'tea.txt').item).toEqual(['Tea'])
    expect(() => parseSheet('[items]', 'tea.txt')).toThrow('tea.txt, line 1: unknown section [items]')
    expect(() => parseSheet('[pair]\nTea', 'tea.txt')).toThrow('tea.txt, line 2')
  })
})
