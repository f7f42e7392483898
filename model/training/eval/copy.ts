import type { TextElement } from '../../markup/design'
import { createRandom } from '../../random'
import { readSharedDesigns } from '../data/read-shared-designs'
import { loadSimilarity } from './sentence-embedder'
import { ask, drawProbes, isRealCopy, repeatsAnother, replacing, rowOf, wordsOf, type Suite } from './suite'
import { loadUntunedWriter } from './untuned-writer'

export const copy: Suite = async (bench) => {
  const similarity = await loadSimilarity()
  const writeUntuned = bench.isPretrained && (await loadUntunedWriter(createRandom(1)))
  const trainingLines = readSharedDesigns(bench.data, 'train').flatMap((sample) =>
    sample.design.elements.filter((element) => isRealCopy(element, sample)).filter(({ lines }) => lines.length === 1),
  )
  const isOneLine: typeof isRealCopy = (element, sample): element is TextElement =>
    isRealCopy(element, sample) && element.lines.length === 1
  const trials = await bench.each(drawProbes(bench, bench.designs, isOneLine), async ({ design, element }) => {
    const blanked = replacing(design, { ...element, lines: ['Text'], widthInEms: undefined })
    const [first] = (await ask(bench, blanked, { kind: 'fill', gaps: [{ id: element.id, fields: ['text'] }] }, 8))
      .alternatives
    const written = first?.changes.find((change) => change.type === 'update')?.to as TextElement | undefined
    const score = async (text?: TextElement) =>
      !text || repeatsAnother({ ...text, id: element.id }, design) ? 0 : similarity(wordsOf(text), wordsOf(element))
    const continued = writeUntuned ? await writeUntuned(design, element) : undefined
    const trial = {
      ours: await score(written),
      random: await score(bench.random.pick(trainingLines)),
      untuned: await score(continued),
    }
    bench.log({ removed: element.lines, written: written?.lines, continued: continued?.lines, ...trial })
    return trial
  })
  const row = (name: string, key: 'random' | 'untuned') =>
    rowOf('similarity to the removed line', trials, ({ ours }) => ours, [name, (trial) => trial[key]])
  return [row('a random training line', 'random'), ...(writeUntuned ? [row('untuned SmolLM2', 'untuned')] : [])]
}
