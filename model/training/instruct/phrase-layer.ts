import { hueName } from '../../instruct/color-names'
import type { Instruction } from '../../instruct/encode-instruction'
import { findLayers } from '../../instruct/find-layers'
import { factsAbout, mainColorOf } from '../../instruct/layer-facts'
import type { Clause, Reference } from '../../instruct/plan'
import { isOneOf, PICTURE_NOUNS, TEXT_NOUNS, type Noun, type Qualifier } from '../../instruct/symbols'
import type { Element } from '../../markup/design'
import type { Sample } from '../data/sample'
import type { Draft, Phrase } from './draft'
import { ALL_OF, FIXTURES, NAMED, NOUN_NAMES, QUALIFIED } from './phrasings/nouns'
import { inventColor, inventSubject, inventWords, phraseWords } from './phrase-values'

/** What an edit can be asked of. */
export type Family = 'text' | 'shape' | 'picture'

export const NOUN_OF_ROLE: Partial<Record<Sample['roles'][string], Noun>> = {
  headline: 'title',
  subhead: 'subtitle',
  eyebrow: 'caption',
  label: 'caption',
  quote: 'quotation',
  card: 'underlay',
  ornament: 'illustration',
  ...Object.fromEntries(
    `body action date time price offer brand name phone email website handle address button underlay line border gradient photo illustration icon backdrop`
      .split(' ')
      .map((role) => [role, role]),
  ),
}

const NOUNS_BY_FAMILY: Record<Family, Noun[]> = {
  text: [
    ...TEXT_NOUNS,
    ...Array<Noun>(10).fill('title'),
    'subtitle',
    'subtitle',
    'subtitle',
    'body',
    'date',
    'text',
    'text',
    'button',
  ],
  shape: [
    'button',
    'button',
    'button',
    'shape',
    'rectangle',
    'rectangle',
    'square',
    'circle',
    'circle',
    'line',
    'border',
    'gradient',
    'underlay',
    'verticalLine',
  ],
  picture: [...PICTURE_NOUNS, 'picture', 'photo', 'logo'],
}
const EXTREMES = ['largest', 'smallest', 'topmost', 'bottommost', 'leftmost', 'rightmost', 'middlemost'] as const
const NO_INSTRUCTION: Instruction = { text: '', words: [], selected: [], positions: [] }

const familyOf = ({ kind }: Element): Family => (kind === 'text' ? 'text' : kind === 'image' ? 'picture' : 'shape')

const reference = (noun: Noun, qualifier?: Clause<Qualifier>): Reference => ({
  noun,
  ...(qualifier && { qualifier }),
  layers: [],
})

export const anyFamily = ({ random }: Draft): Family =>
  random.pick(['text', 'text', 'text', 'text', 'shape', 'picture'])

export function phraseNoun({ say }: Draft, noun: Noun): Phrase<Reference> {
  return {
    text: say(`{the|the|the|the|the|the|the|the|the||{my|that|this|our}} {${NOUN_NAMES[noun]}}`),
    meaning: reference(noun),
  }
}

/** Names a layer in any way. The design may not have it. */
export function inventLayer(draft: Draft, family: Family, { nested = false } = {}): Phrase<Reference> {
  const { random, scene, say } = draft
  const layers = scene.layers.filter((layer) => familyOf(layer) === family)
  const layer = layers.length && random.chance(0.85) ? random.pick(layers) : undefined
  const way = random.next()
  if (way < (family === 'shape' ? 0.04 : 0.3)) return byWords(draft, family, layer)
  const noun = random.pick(NOUNS_BY_FAMILY[family])
  if (way < 0.8) return withRole(draft, phraseNoun(draft, noun))

  const plain = family === 'text' && random.chance(0.8) ? 'text' : noun
  const fillers = { '#': say(NOUN_NAMES[plain]) }
  if (way < 0.87) {
    const own = layer && mainColorOf(layer)
    const color = draft.mark(own ? hueName(own) : inventColor(draft))
    const text = 'the ' + say(QUALIFIED.inColor, { ...fillers, '%': color.text })
    return { text, meaning: reference(plain, { symbol: 'inColor', span: color.meaning }) }
  }
  if (way < 0.985 || nested) {
    const symbol = random.pick([...EXTREMES, ...EXTREMES.slice(0, 4)])
    return { text: 'the ' + say(QUALIFIED[symbol], fillers), meaning: reference(plain, { symbol }) }
  }
  const symbol = random.pick(['under', 'under', 'over'] as const)
  const anchor = phraseNoun(draft, random.pick(['title', 'title', 'picture', 'button', 'logo']))
  return {
    text: 'the ' + say(QUALIFIED[symbol], { ...fillers, '^': anchor.text }),
    meaning: reference(plain, { symbol, references: [anchor.meaning] }),
  }
}

export function inventAll(draft: Draft, family: Family): Phrase<Reference> {
  const nouns: Noun[] = family === 'text' ? ['text'] : (Object.keys(ALL_OF) as Noun[])
  const noun = draft.random.pick(nouns)
  return { text: draft.say(ALL_OF[noun]!), meaning: reference(noun, { symbol: 'all' }) }
}

/** "This", with a layer selected or, now and then, none. */
export function inventSelection(draft: Draft, family: Family): Phrase<Reference> {
  const { random, scene, say } = draft
  const layers = scene.layers.filter((layer) => familyOf(layer) === family)
  if (layers.length && random.chance(0.95)) select(draft, random.pick(layers))
  const noun = random.chance(0.5) ? family : random.pick(NOUNS_BY_FAMILY[family])
  const isPointed = draft.selected.length > 0 && random.chance(0.2)
  const text = say(isPointed ? `{this|this|that|the selected} {${NOUN_NAMES[noun]}}` : NOUN_NAMES.this)
  return { text, meaning: reference('this') }
}

export function select({ scene, selected, random }: Draft, layer: Element) {
  const { partner } = factsAbout(scene, layer)
  selected.push(layer.id, ...(partner && random.chance(0.5) ? [partner.id] : []))
}

/** Names this very layer, if it can be told from the others. */
export function describeLayer(draft: Draft, layer: Element): Phrase<Reference> | undefined {
  const { random, scene, sample, say } = draft
  const family = familyOf(layer)
  const role = NOUN_OF_ROLE[sample.roles[layer.id]!]
  const isOnly = (meaning: Reference) => {
    const fitting = findLayers(scene, NO_INSTRUCTION, meaning)
    return fitting.includes(layer) && (fitting.length === 1 || (meaning.noun === role && !meaning.qualifier))
  }
  const nouns: Noun[] =
    family === 'text' ? ['title'] : family === 'picture' ? ['picture'] : ['button', 'circle', 'line', 'rectangle']
  const noun = [...(role ? [role] : []), ...nouns].find((name) => isOnly(reference(name)))
  let phrase: Phrase<Reference> | undefined
  if (noun && random.chance(0.7)) phrase = phraseNoun(draft, noun)
  else if (factsAbout(scene, layer).wording.trim() && random.chance(0.85)) phrase = byWords(draft, family, layer)
  else {
    const symbol = EXTREMES.find((name) => isOnly(reference(family, { symbol: name })))
    if (symbol)
      phrase = {
        text: 'the ' + say(QUALIFIED[symbol], { '#': say(NOUN_NAMES[family]) }),
        meaning: reference(family, { symbol }),
      }
  }
  if (phrase) draft.intended.set(phrase.meaning, layer)
  return phrase
}

/** Where several layers fit a noun, the one with that role is meant. */
function withRole(draft: Draft, phrase: Phrase<Reference>): Phrase<Reference> {
  const { scene, sample, selected, intended } = draft
  const meant = findLayers(scene, NO_INSTRUCTION, phrase.meaning).find(
    ({ id }) => NOUN_OF_ROLE[sample.roles[id]!] === phrase.meaning.noun,
  )
  if (meant && !selected.length) intended.set(phrase.meaning, meant)
  return phrase
}

function byWords(draft: Draft, family: Family, layer: Element | undefined): Phrase<Reference> {
  const { random, say, scene } = draft
  let noun: Noun
  let name
  if (family === 'picture') {
    const words = layer
      ? factsAbout(scene, layer)
          .wording.split(' ')
          .filter((word) => word.length > 3 && !/photo|image|icon|illus|background|with/.test(word))
      : []
    name = draft.mark(random.chance(0.15) ? say(FIXTURES) : words.length ? random.pick(words) : inventSubject(draft))
    noun = random.pick(['layer', 'layer', 'layer', 'picture', 'photo', 'illustration', 'icon'])
  } else {
    const words = (layer?.kind === 'text' ? layer.lines.join(' ') : inventWords(draft)).trim().split(/\s+/)
    const isWhole = words.length <= 6 && random.chance(0.8)
    const start = isWhole || random.chance(0.7) ? 0 : random.integer(0, words.length - 1)
    name = phraseWords(draft, (isWhole ? words : words.slice(start, start + random.integer(1, 4))).join(' '), 0.6)
    noun =
      family === 'shape'
        ? 'button'
        : random.pick(['layer', 'layer', 'layer', 'layer', 'layer', 'text', 'text', 'text', 'title', 'caption'])
  }
  const template =
    noun === 'layer'
      ? family === 'picture'
        ? 'the %'
        : NAMED.bare
      : isOneOf(PICTURE_NOUNS, noun)
        ? NAMED.picture
        : NAMED.text
  return {
    text: say(template, { '%': name.text, '#': say(NOUN_NAMES[noun]) }),
    meaning: reference(noun, { symbol: 'named', span: name.meaning }),
  }
}
