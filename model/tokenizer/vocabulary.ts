// The token ids. Trained weights depend on every number here: spare ids may be taken, but nothing may move.
import { CODES_PER_SCALE, GRIDS } from '../image/scales'

export type Token = number
/** One step of the sequence: a token, then up to two tags whose embeddings are added to it. Token 0 adds nothing. */
export type Position = Token[] & {
  /** The text that a word's token stands for, which a pretrained model reads in its place. */
  spelling?: string
}

export const spelled = (position: Position, spelling: string): Position => Object.assign(position, { spelling })

export const MAX_LAYERS = 48
/** The sides of the image grids that the language model reads and writes, coarse to fine. */
export const IMAGE_GRIDS = GRIDS.slice(0, 4)
/** The scale, column and row of each image token, in order. */
export const IMAGE_CELLS = IMAGE_GRIDS.flatMap((side, scale) =>
  Array.from({ length: side * side }, (_, cell) => ({
    scale,
    side,
    column: cell % side,
    row: Math.floor(cell / side),
  })),
)

export interface Range {
  start: Token
  size: number
}

let allocated = 1
function allocate(size: number): Range {
  allocated += size
  return { start: allocated - size, size }
}

export const RANGES = {
  x: allocate(160),
  y: allocate(160),
  width: allocate(80),
  height: allocate(80),
  fontSize: allocate(72),
  color: allocate(264),
  /** No paint, then a gradient for each of eight directions and three ways to fade. */
  paint: allocate(25),
  aspect: allocate(17),
  fontCategory: allocate(6),
  fontWeight: allocate(9),
  italic: allocate(2),
  anchor: allocate(3),
  lineCount: allocate(8),
  letterSpacing: allocate(8),
  radius: allocate(12),
  strokeWidth: allocate(8),
  opacity: allocate(10),
  rotation: allocate(24),
  padding: allocate(8),
  cell: allocate(IMAGE_CELLS.length),
  symbol: allocate(64),
  layer: allocate(MAX_LAYERS),
  plan: allocate(256),
  unknownWord: allocate(64),
  word: allocate(4864),
}

/** Tokens below this belong to the text head, and image tokens follow them. */
export const TEXT_TOKENS = allocated
export const ALL_TOKENS = TEXT_TOKENS + IMAGE_GRIDS.length * CODES_PER_SCALE

// prettier-ignore
const SYMBOLS = [
  'text', 'rect', 'ellipse', 'image', 'button', 'add', 'region', 'end', 'bottom', 'more',
  'lower', 'sentence', 'title', 'upper',
  'text?', 'x?', 'y?', 'width?', 'height?', 'anchor?', 'fontFamily?', 'fontSize?', 'fontWeight?', 'italic?',
  'letterSpacing?', 'fill?', 'stroke?', 'strokeWidth?', 'radius?', 'opacity?', 'rotation?', 'caption?', 'href?',
  'cue',
] as const

export type SymbolName = (typeof SYMBOLS)[number]
const symbolTokens = new Map(SYMBOLS.map((name, index) => [name, RANGES.symbol.start + index]))

export const symbol = (name: SymbolName): Token => symbolTokens.get(name)!
export const layerToken = (index: number): Token => RANGES.layer.start + index
export const planToken = (index: number): Token => RANGES.plan.start + index
export const cellTag = (cell: number): Token => RANGES.cell.start + cell
export const imageToken = (cell: number, code: number): Token =>
  TEXT_TOKENS + IMAGE_CELLS[cell]!.scale * CODES_PER_SCALE + code

export const isIn = (range: Range, token: Token) => token >= range.start && token < range.start + range.size
