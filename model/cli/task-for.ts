import { canvasOf, overlapArea } from '../markup/box'
import { placeBox } from '../markup/read/geometry'
import type { SvgDocument } from '../markup/read/read-svg'
import type { Task } from '../request'
import type { Options } from './parse-arguments'

/** What the options and a document's masks ask of the engine. */
export function taskFor(
  { gaps, strayMasks, design, root }: SvgDocument,
  { element, instruction, ...options }: Options,
): Task {
  const [stray] = strayMasks
  if (stray) {
    throw stray.node.problem(
      `a [MASK] as ${stray.name} cannot be filled. It must be a whole value of a visible text, shape or image. ` +
        'Write &#91;MASK] for the word itself.',
    )
  }
  if (gaps.length > 0) {
    if (instruction) throw new Error('It has a [MASK], which cannot be combined with --instruction.')
    return { kind: 'fill', gaps }
  }
  const placed = options.region && placeBox(options.region, root.matrix)
  const region = placed && { x: placed.x, y: placed.y, width: placed.width, height: placed.height }
  if (region && overlapArea(region, canvasOf(design)) === 0) throw new Error('--region lies outside the canvas.')
  return instruction ? { kind: 'instruct', instruction, region } : { kind: 'add', element, region }
}
