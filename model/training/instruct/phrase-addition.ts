import type { AddPlan, Clause, Span } from '../../instruct/plan'
import {
  FONT_KINDS,
  isOneOf,
  PICTURE_NOUNS,
  RELATIONS,
  TEXT_NOUNS,
  ZONES,
  type Noun,
  type Trait,
} from '../../instruct/symbols'
import type { Draft, Phrase } from './draft'
import { fillClause, slotOf, toTraits, type FilledClause } from './phrase-clause'
import { inventSubject, inventWords, phraseWords } from './phrase-values'
import {
  ADD_ANYTHING,
  ADDING_VERBS,
  ADDITIONS,
  GRADIENT_START,
  LETTERING,
  PURPOSES,
  SECOND_COLOR,
  WITH_WORDS,
} from './phrasings/additions'
import { NEW_TEXT, NOUN_NAMES, PRAISE } from './phrasings/nouns'
import { ANYWHERE, AROUND_CANVAS, PLACES } from './phrasings/places'

/** What is to be asked for. `words` are a text's or a label's, or a picture's subject. */
export interface Wish {
  noun: Noun
  words?: string
  clauses: FilledClause[]
}

const NOUN_FREQUENCIES: [weight: number, nouns: readonly Noun[]][] = [
  [22, ['text']],
  [22, ['title', 'subtitle', 'action', 'phone', 'date', ...TEXT_NOUNS.filter((noun) => noun !== 'buttonLabel')]],
  [9, ['button']],
  [
    27,
    [
      'rectangle',
      'rectangle',
      'circle',
      'circle',
      'line',
      'line',
      'border',
      'border',
      'gradient',
      'gradient',
      'underlay',
      'underlay',
      'square',
      'shape',
      'verticalLine',
    ],
  ],
  [18, ['picture', 'picture', 'picture', 'photo', 'illustration', 'icon', 'icon', ...PICTURE_NOUNS]],
  [1, ['background', 'layer']],
]
const TEXT_TRAITS: Trait[] = [
  'bold',
  'bold',
  'bold',
  'italic',
  'thin',
  'regular',
  'upperCase',
  'sized',
  'fontNamed',
  'fontOf',
  'centerX',
  'alignLeft',
  'alignRight',
  'colorOf',
  ...FONT_KINDS,
]
const SHAPE_TRAITS: Trait[] = [
  'rounded',
  'outlined',
  'faded',
  'wider',
  'taller',
  'fullWidth',
  'darker',
  'lighter',
  'colorOf',
  'sized',
]

export function inventAddition(draft: Draft): Phrase<AddPlan> {
  const { random, say } = draft
  if (random.chance(0.06)) return phraseAddingVerb(draft)
  const noun = random.pick(random.weighted(NOUN_FREQUENCIES, ([weight]) => weight)[1])
  if (noun === 'layer') return { text: say(ADD_ANYTHING), meaning: { verb: 'add', noun, traits: {} } }
  const isText = isOneOf(TEXT_NOUNS, noun)
  const isPicture = isOneOf(PICTURE_NOUNS, noun)
  const symbols: Trait[] = []
  const maybe = (chance: number, options: readonly Trait[]) => {
    const symbol = random.pick(options)
    if (random.chance(chance) && !symbols.some((other) => slotOf(other) === slotOf(symbol))) symbols.push(symbol)
  }
  if (noun === 'background') maybe(1, ['colored'])
  else {
    maybe(noun === 'underlay' ? 0.85 : isText || noun === 'button' ? 0 : 0.1, ['behind'])
    if (noun !== 'border' && noun !== 'backdrop')
      maybe(
        0.65,
        random.chance(0.5) ? ZONES : [...RELATIONS.filter((name) => name !== 'behind'), 'below', 'below', 'above'],
      )
    maybe(isPicture ? 0 : isText ? 0.3 : 0.55, ['colored'])
    maybe(0.18, ['bigger', 'smaller'])
    maybe(isPicture ? 0 : 0.3, isText ? TEXT_TRAITS : /line|border/i.test(noun) ? ['bold', 'thin'] : SHAPE_TRAITS)
    maybe(isText ? 0.08 : 0, TEXT_TRAITS)
    if (symbols.includes('colored')) maybe(noun === 'gradient' ? 0.5 : noun === 'button' ? 0.15 : 0, ['secondColor'])
  }
  const wordsRate =
    noun === 'text' ? 0.95 : isText ? 0.3 : noun === 'button' ? 0.75 : noun === 'logo' ? 0.1 : isPicture ? 0.92 : 0
  const words = random.chance(wordsRate)
    ? isPicture
      ? inventSubject(draft)
      : inventWords(draft, noun === 'button' ? 'action' : undefined)
    : undefined
  return phraseAddition(draft, { noun, words, clauses: symbols.map((symbol) => fillClause(draft, symbol)) })
}

export function phraseAddition(draft: Draft, { noun, words, clauses }: Wish): Phrase<AddPlan> {
  const { random, say } = draft
  const before = random.chance(0.1) ? [say(PRAISE)] : []
  const after: string[] = []
  let place = ''
  const lettering: string[] = []
  const isLettered = isOneOf(TEXT_NOUNS, noun) && random.chance(0.3)
  const second = clauses.find(({ clause }) => clause.symbol === 'secondColor')
  const isBare = words !== undefined && noun === 'text' && random.chance(0.55)
  for (const { clause, fillers } of random.shuffle(clauses)) {
    const wording = ADDITIONS[clause.symbol]
    if (slotOf(clause.symbol) === 'place') place = say(PLACES[clause.symbol as Trait<'place'>]!, fillers)
    else if (clause.symbol === 'colored' && second && noun === 'gradient') {
      const ending = say(SECOND_COLOR.gradient, second.fillers)
      if (random.chance(0.5)) before.push(`${say('%', fillers)} ${ending}`)
      else after.push(`${say(GRADIENT_START, fillers)} ${ending}`)
    } else if (wording?.before && isLettered) lettering.push(say(wording.before, fillers))
    else if (wording?.before && random.chance(isBare ? 0.1 : 0.7)) before.push(say(wording.before, fillers))
    else if (wording) after.push(say(wording.after, fillers))
  }
  if (lettering.length) after.push(say(LETTERING, { '%': lettering.join(say(' | |, ')) }))
  if (second && noun === 'button') after.push(say(SECOND_COLOR.button, second.fillers))
  if (!place && random.chance(noun === 'border' ? 0.5 : 0.08)) place = say(noun === 'border' ? AROUND_CANVAS : ANYWHERE)
  if (random.chance(0.07)) after.push(say(PURPOSES))

  // The place may come first, before the words, or among what follows them.
  const order = random.next()
  const [leading, inner] = [order < 0.08 ? place : '', order > 0.85 && !isBare ? place : '']
  if (!leading && !inner) after.splice(random.chance(0.6) ? 0 : after.length, 0, place)
  const thing = phraseThing(draft, noun, before.join(' '), inner, words, isBare)
  // "Put the title at the top" asks to move it.
  const couldMove = words === undefined && /^(the|our|my|your) /.test(thing.text)
  const verbs = couldMove ? 'add|add|insert|include' : isBare && random.chance(0.7) ? '$write' : '$add'
  const verb = !couldMove && random.chance(0.14) && (thing.hasNoun || place) ? '' : say(verbs)
  const all: Clause<Trait>[] = [
    ...clauses.map(({ clause }) => clause),
    ...(thing.span ? [{ symbol: 'saying' as const, span: thing.span }] : []),
  ]
  const text = [
    leading && leading + say('[,]'),
    verb,
    verb ? thing.text : thing.text.replace(random.chance(0.5) ? /^(the|a) / : /^the /, say('|||new ')),
    ...after,
  ].join(' ')
  return { text, meaning: { verb: 'add', noun: thing.noun, traits: toTraits(all) } }
}

function phraseThing(
  draft: Draft,
  noun: Noun,
  adjectives: string,
  place: string,
  words: string | undefined,
  isBare: boolean,
): { text: string; noun: Noun; hasNoun: boolean; span?: Span } {
  const { random, say } = draft
  const name = say(
    noun === 'text' ? 'text|text|text|{copy|words|line of text|message|text layer|text box}' : NOUN_NAMES[noun],
  )
  const article = say(
    isOneOf(TEXT_NOUNS, noun) ? 'a|a|a|a|a|a|the|{our|my|your|some|another}' : 'a|a|a|a|a|a|a|a|{some|another|one}',
  )
  const named = noun === 'text' && !adjectives ? say(NEW_TEXT) : `${article} ${adjectives} ${name}`
  if (words === undefined)
    return { text: `${named.replace(/^the (words|phrase|line|word)/, 'text')} ${place}`, noun, hasNoun: true }

  if (isOneOf(PICTURE_NOUNS, noun)) {
    const { text: subject, meaning: span } = phraseWords(draft, words, 0.03)
    const way = random.next()
    if (noun === 'picture' && way < 0.5)
      return { text: `${article} ${adjectives} ${subject} ${place}`, noun, hasNoun: false, span }
    if (way > (noun === 'icon' ? 0.4 : 0.75))
      return { text: `${article} ${adjectives} ${subject} ${name} ${place}`, noun, hasNoun: true, span }
    return { text: `${say(WITH_WORDS.picture, { '#': named, '%': subject })} ${place}`, noun, hasNoun: true, span }
  }
  const { text: said, meaning: span } = phraseWords(draft, words, isBare ? 0.85 : 0.7)
  if (isBare) return { text: `${adjectives && say('[a] ')}${adjectives} ${said}`, noun, hasNoun: false, span }
  if (random.chance(noun === 'button' ? 0.3 : 0.08))
    return { text: `${article} ${adjectives} ${said} ${name} ${place}`, noun, hasNoun: true, span }
  const template = place ? '# $saying %' : noun === 'button' ? WITH_WORDS.button : WITH_WORDS.text
  return { text: say(template, { '#': `${named} ${place}`, '%': said }), noun, hasNoun: true, span }
}

function phraseAddingVerb(draft: Draft): Phrase<AddPlan> {
  const { random, say } = draft
  const [template, noun, symbol] = random.pick<[string, Noun, Trait?]>([
    [ADDING_VERBS.frame, 'border'],
    [ADDING_VERBS.urge, 'action'],
    [ADDING_VERBS.enclose, 'underlay', 'behind'],
    [ADDING_VERBS.fade, 'gradient', random.pick(['top', 'bottom'])],
    [ADDING_VERBS.underline, 'line', 'below'],
    [ADDING_VERBS.separate, 'line', 'between'],
    [ADDING_VERBS.enclose, 'underlay', 'behind'],
    [ADDING_VERBS.enclose, 'underlay', 'behind'],
    [ADDING_VERBS.outline, 'border', 'behind'],
  ])
  const place = symbol && fillClause(draft, symbol)
  const color = random.chance(0.3) ? fillClause(draft, 'colored') : undefined
  const text = `${say(template, { ...place?.fillers, '%': symbol ?? '' })} ${color ? say('in %', color.fillers) : ''}`
  const clauses = [place, color].flatMap((filled) => filled?.clause ?? [])
  return { text, meaning: { verb: 'add', noun, traits: toTraits(clauses) } }
}
