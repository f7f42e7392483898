import { frameOf } from '../node/tree'
import { readFrame } from '../read/read-frame'
import { swap } from './keep'
import { recall } from './recall'

export const NOTHING_REMEMBERED = 'Select a layer that was kept from several alternatives.'

/** What the Previous and Next buttons do, with no panel. Returns a line for the designer. */
export async function stepSelection(step: 1 | -1): Promise<string> {
  const [selected] = figma.currentPage.selection
  const frame = selected && frameOf(selected)
  const reading = frame && (await readFrame(frame))
  const recalled = reading && (await recall(reading, selected))
  if (!recalled) throw new Error(NOTHING_REMEMBERED)
  const { alternatives, current } = recalled
  const index = (current + step + alternatives.length) % alternatives.length
  await swap(reading, recalled, index)
  return `${index + 1} of ${alternatives.length}: ${alternatives[index]!.label.slice(0, 80)}`
}
