import { compose, inverse, translate } from 'transformation-matrix'
import type { TextElement } from '../../model/markup/design'
import { isSame } from '../lists'
import { pageMatrixOf, setPageMatrix } from '../node/matrix'
import { isItalic } from '../read/read-text'
import type { Layer } from '../read/reading'
import { segmentsOf, type Segment } from '../read/set-text'
import { changedFields, type FieldName } from './changed-fields'
import { chooseFont, loadFontsIn } from './choose-font'
import { ALIGNMENTS, toLetterSpacing, toLineHeight } from './create-text'
import { editWords } from './edit-words'
import { anchorMatrix, elementMatrix } from './land-node'
import { matchPaint, matchTextStyle } from './match-styles'
import { keepingOpacity } from './paint-node'
import type { Target } from './target'

const FONT: FieldName[] = ['fontFamily', 'fontWeight', 'italic']
const TYPE: FieldName[] = [...FONT, 'fontSize', 'lineHeight', 'letterSpacing']

/** Loads the fonts that an update needs. Colour and place need none, so they work with a missing font too. */
export async function loadFontsFor(node: TextNode, from: TextElement, to: TextElement) {
  const fields = changedFields(from, to)
  if (!fields.some((field) => [...TYPE, 'lines', 'anchor'].includes(field))) return
  if (!(await loadFontsIn(node)) && !fields.includes('fontFamily')) {
    throw new Error(`“${node.name}” uses a font that is missing. Give it another font first.`)
  }
}

/** Writes what differs. In mixed text, a word that is set apart by its colour, weight or size stays so. */
export async function updateText(target: Target, layer: Layer, node: TextNode, to: TextElement, canMove: boolean) {
  const { reading, toPage } = target
  const from = layer.element as TextElement
  const part = layer.text!
  const fields = changedFields(from, to)
  const has = (...names: FieldName[]) => names.some((name) => fields.includes(name))
  const isMoved = has('x', 'y', 'rotation')
  const mustLand = canMove && part.isWhole && (isMoved || has(...TYPE, 'lines', 'anchor'))
  const anchor =
    mustLand && (isMoved ? compose(toPage, elementMatrix(to)) : compose(pageMatrixOf(node), await anchorMatrix(node)))
  await loadFontsFor(node, from, to)

  const [first, end] = part.isWhole ? [0, Infinity] : [part.start, part.end]
  const segments = segmentsOf(node)
    .map((segment) => ({ ...segment, start: Math.max(segment.start, first), end: Math.min(segment.end, end) }))
    .filter((segment) => segment.start < segment.end)
  if (has(...FONT)) for (const segment of segments) await changeFont(segment)
  for (const segment of segments) {
    const { start, end, fontSize, lineHeight, fills } = segment
    const growth = to.fontSize / from.fontSize
    const isMain = fontSize === part.segment.fontSize
    if (has('fontSize')) node.setRangeFontSize(start, end, Math.max(1, isMain ? to.fontSize : fontSize * growth))
    if (has('lineHeight') || (has('fontSize') && lineHeight.unit === 'PIXELS')) {
      node.setRangeLineHeight(start, end, toLineHeight(to.lineHeight))
    }
    if (has('letterSpacing')) node.setRangeLetterSpacing(start, end, toLetterSpacing(to))
    if (has('fill') && isSame(fills, part.segment.fills)) {
      const { paints, styleId } = keepingOpacity(matchPaint(reading, to.fill, 'text'), fills)
      if (styleId) await node.setRangeFillStyleIdAsync(start, end, styleId)
      else node.setRangeFills(start, end, paints)
    }
  }
  if (has('anchor')) node.textAlignHorizontal = ALIGNMENTS[to.anchor]
  if (has('lines')) editWords(node, part, to.lines)
  if (has(...TYPE) && part.isWhole && segments.length === 1) await matchTextStyle(reading, node, to)

  if (anchor) setPageMatrix(node, compose(anchor, inverse(await anchorMatrix(node))))
  else if (canMove && isMoved)
    setPageMatrix(node, compose(toPage, translate(to.x - from.x, to.y - from.y), layer.matrix))

  async function changeFont({ start, end, fontName, fontWeight }: Segment) {
    const own = { fontFamily: fontName.family, fontWeight, italic: isItalic(fontName) }
    const font = {
      fontFamily: has('fontFamily') ? to.fontFamily : own.fontFamily,
      fontWeight: own.fontWeight === from.fontWeight ? to.fontWeight : own.fontWeight,
      italic: own.italic === from.italic ? to.italic : own.italic,
    }
    if (!isSame(font, own)) node.setRangeFontName(start, end, await chooseFont(reading, font))
  }
}
