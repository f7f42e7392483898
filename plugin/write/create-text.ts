import type { TextElement } from '../../model/markup/design'
import { isSame } from '../lists'
import { adopt } from '../node/tree'
import type { Reading } from '../read/reading'
import { inkLength, measureRows, segmentsOf } from '../read/set-text'
import { chooseFont } from './choose-font'
import { matchTextStyle } from './match-styles'
import { setFill } from './paint-node'

export const ALIGNMENTS = { start: 'LEFT', middle: 'CENTER', end: 'RIGHT' } as const
const WORDS_IN_A_PARAGRAPH_LINE = 4

export const toLineHeight = (ems: number) => ({ unit: 'PERCENT', value: ems * 100 }) as const

export const toLetterSpacing = ({ letterSpacing = 0, fontSize }: TextElement) =>
  ({ unit: 'PERCENT', value: (letterSpacing / fontSize) * 100 }) as const

export async function createText(reading: Reading, parent: ChildrenMixin, text: TextElement): Promise<TextNode> {
  const fontName = await chooseFont(reading, text)
  const node = adopt(parent, figma.createText(), { fontName })
  node.fontSize = Math.max(1, text.fontSize)
  node.lineHeight = toLineHeight(text.lineHeight)
  node.letterSpacing = toLetterSpacing(text)
  node.textAlignHorizontal = ALIGNMENTS[text.anchor]
  node.textAutoResize = 'WIDTH_AND_HEIGHT'
  node.characters = text.lines.join('\n')
  await matchTextStyle(reading, node, text)
  await setFill(reading, node, text.fill)
  await wrapIfParagraph(node, text.lines)
  return node
}

/** Running text should reflow when it is edited, so it gets a box in place of line breaks if its lines stay the same. */
async function wrapIfParagraph(node: TextNode, lines: string[]) {
  const words = lines.join(' ')
  if (lines.length < 2 || words.split(' ').length < WORDS_IN_A_PARAGRAPH_LINE * lines.length) return
  node.resize(node.width + 1, node.height)
  node.textAutoResize = 'HEIGHT'
  node.characters = words
  const lengths = (await measureRows(node, segmentsOf(node))).map((row) => row.length)
  if (isSame(lengths, lines.map(inkLength))) return
  node.characters = lines.join('\n')
  node.textAutoResize = 'WIDTH_AND_HEIGHT'
}
