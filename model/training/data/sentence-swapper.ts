import MiniSearch from 'minisearch'
import { withLines } from '../../instruct/reword-text'
import type { Element, TextElement } from '../../markup/design'
import { breakLines } from '../../markup/measure-text'
import type { Random } from '../../random'
import { textOf } from '../../tokenizer/encode-field'
import { allCopy } from './copy/write-copy'
import type { Sample } from './sample'

/** These have too few sentences to teach grammar. A small model recites them, and splices them into nonsense. */
const SMALL_SOURCES: Sample['source'][] = ['templates', 'slides', 'infographics', 'stories']
const SENTENCE_WORDS = 5
/** The rest stay as context, so that the model goes on reading real words. */
const SWAPPED_SHARE = 0.65
const LENGTH_SLACK = 0.15
const CHOICES = 3
const SHORTEST_TERM = 4

const isSentence = (words: string) => words.split(/\s+/).length >= SENTENCE_WORDS

/** Gives a function that swaps a real design's sentences for model-written ones of like length that share its words. */
export function createSentenceSwapper(): (sample: Sample, random: Random) => Sample {
  const sentences = [...new Set(allCopy().filter(isSentence))]
  const index = new MiniSearch({
    fields: ['words'],
    processTerm: (term) => term.length >= SHORTEST_TERM && term.toLowerCase(),
  })
  index.addAll(sentences.map((words, id) => ({ id, words })))

  function nearest(words: string, setting: string): string[] {
    const fits = ({ id }: { id: number }) => Math.abs(sentences[id]!.length / words.length - 1) <= LENGTH_SLACK
    const found = index.search(`${words} ${words} ${setting}`, { filter: fits })
    return found.slice(0, CHOICES).map(({ id }) => sentences[id]!)
  }

  return (sample, random) => {
    if (!SMALL_SOURCES.includes(sample.source)) return sample
    const { design } = sample
    const contextOnly = new Set(sample.contextOnly)
    const texts = design.elements.filter((element) => element.kind === 'text')
    const setting = texts.flatMap((text) => (contextOnly.has(text.id) ? [] : textOf(text))).join(' ')
    const used = new Set<string>()

    function swap(text: TextElement): TextElement {
      const words = textOf(text)
      if (!isSentence(words)) return text
      const choices = random.chance(SWAPPED_SHARE) ? nearest(words, setting).filter((own) => !used.has(own)) : []
      if (!choices.length) {
        contextOnly.add(text.id)
        return text
      }
      const own = random.pick(choices)
      used.add(own)
      contextOnly.delete(text.id)
      const cased = words === words.toUpperCase() ? own.toUpperCase() : own
      return withLines(text, breakLines(cased, text, text.lines.length))
    }

    const elements = design.elements.map((element): Element => (element.kind === 'text' ? swap(element) : element))
    return { ...sample, design: { ...design, elements }, contextOnly: [...contextOnly] }
  }
}
