// The symbols that instructions and plans are written in. Weights depend on their order: new ones go at the very end.
import { planToken, type Token } from '../tokenizer/vocabulary'

export const MAX_WORDS = 48
/** How many literals of one kind get a symbol of their own. */
export const MAX_LITERALS = 4

export const LITERAL_KINDS = ['quote', 'color', 'number', 'font'] as const
export type LiteralKind = (typeof LITERAL_KINDS)[number]

export const VERBS = ['add', 'edit', 'cannot', 'several'] as const

export const TEXT_NOUNS = [
  'text',
  'title',
  'subtitle',
  'body',
  'quotation',
  'caption',
  'action',
  'date',
  'time',
  'price',
  'offer',
  'brand',
  'name',
  'phone',
  'email',
  'website',
  'handle',
  'address',
  'buttonLabel',
] as const
export const SHAPE_NOUNS = [
  'shape',
  'rectangle',
  'square',
  'circle',
  'line',
  'verticalLine',
  'border',
  'gradient',
  'underlay',
] as const
export const PICTURE_NOUNS = ['picture', 'photo', 'illustration', 'icon', 'logo', 'backdrop'] as const
export const NOUNS = ['this', 'layer', 'background', 'button', ...TEXT_NOUNS, ...SHAPE_NOUNS, ...PICTURE_NOUNS] as const
export type Noun = (typeof NOUNS)[number]

export const ZONES = [
  'topLeft',
  'top',
  'topRight',
  'left',
  'center',
  'right',
  'bottomLeft',
  'bottom',
  'bottomRight',
] as const
export const NUDGES = ['up', 'down', 'leftward', 'rightward'] as const
export const RELATIONS = ['above', 'below', 'leftOf', 'rightOf', 'beside', 'between', 'on', 'behind'] as const
export const FONT_KINDS = ['sans', 'serif', 'slab', 'display', 'script', 'mono'] as const

/** What narrows a noun to one layer, or widens it to all. */
export const QUALIFIERS = [
  'all',
  'named',
  'inColor',
  'largest',
  'smallest',
  'topmost',
  'bottommost',
  'leftmost',
  'rightmost',
  'middlemost',
  'under',
  'over',
] as const
export type Qualifier = (typeof QUALIFIERS)[number]

/** A plan holds at most one symbol of each slot, in this order. */
export const SLOTS = {
  also: ['and'],
  action: ['remove', 'reword'],
  place: [...ZONES, ...NUDGES, ...RELATIONS, 'elsewhere'],
  align: ['alignLeft', 'alignCenter', 'alignRight', 'alignTop', 'alignBottom', 'centerX', 'centerY', 'lineUp'],
  guide: ['with'],
  size: [
    'bigger',
    'smaller',
    'wider',
    'narrower',
    'taller',
    'shorter',
    'fullWidth',
    'double',
    'half',
    'sized',
    'sizeOf',
  ],
  color: ['colored', 'lighter', 'darker', 'otherColor', 'colorOf'],
  secondColor: ['secondColor'],
  weight: ['bold', 'regular', 'thin'],
  slant: ['italic', 'upright'],
  case: ['upperCase', 'lowerCase', 'titleCase'],
  font: [...FONT_KINDS, 'otherFont', 'fontNamed', 'fontOf'],
  finish: [
    'rounded',
    'sharp',
    'outlined',
    'faded',
    'opaque',
    'opacity',
    'rotated',
    'tilted',
    'straight',
    'looseLetters',
    'tightLetters',
    'looseLines',
    'tightLines',
  ],
  amount: ['slightly', 'much', 'by'],
  words: ['saying'],
} as const
export type Slot = keyof typeof SLOTS
export type Trait<S extends Slot = Slot> = (typeof SLOTS)[S][number]
export const SLOT_NAMES = Object.keys(SLOTS) as Slot[]

/** The symbols that are followed by words of the instruction, with the kind of literal that those usually are. */
export const TAKES_WORDS: Partial<Record<Trait | Qualifier, LiteralKind>> = {
  named: 'quote',
  saying: 'quote',
  inColor: 'color',
  colored: 'color',
  secondColor: 'color',
  sized: 'number',
  opacity: 'number',
  rotated: 'number',
  by: 'number',
  fontNamed: 'font',
}

/** The symbols that are followed by references to layers, with how many. */
export const TAKES_LAYERS: Partial<Record<Trait | Qualifier, number>> = {
  ...Object.fromEntries(RELATIONS.map((relation) => [relation, 1])),
  between: 2,
  and: 1,
  with: 1,
  sizeOf: 1,
  colorOf: 1,
  fontOf: 1,
  under: 1,
  over: 1,
}

const MARKS = [
  'end',
  'stop',
  'selected',
  'unknown',
  'guessed',
  'wholeText',
  'partOfText',
  'inCaption',
  'capital',
] as const
export type Mark = (typeof MARKS)[number]

type SymbolName = Mark | (typeof VERBS)[number] | Noun | Qualifier | Trait | `word${number}` | `${LiteralKind}${number}`

const numbered = <Stem extends string>(stem: Stem, count: number) =>
  Array.from({ length: count }, (_, index) => `${stem}${index}` as const)

export const SYMBOLS: readonly SymbolName[] = [
  ...MARKS,
  ...VERBS,
  ...numbered('word', MAX_WORDS + 1),
  ...LITERAL_KINDS.flatMap((kind) => numbered(kind, MAX_LITERALS)),
  ...NOUNS,
  ...QUALIFIERS,
  ...Object.values(SLOTS).flat(),
]

const tokens = new Map(SYMBOLS.map((name, index) => [name, planToken(index)]))

export const symbolToken = (name: SymbolName): Token => tokens.get(name)!

export const isOneOf = <Name extends string>(names: readonly Name[], name: string | undefined): name is Name =>
  names.includes(name as Name)

export const ifText = (noun: Noun) => (isOneOf(TEXT_NOUNS, noun) ? noun : undefined)
