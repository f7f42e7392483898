// A preview never changes an existing node: collaborators would see it, and the close handler could not wait to restore it.
import { identity } from 'transformation-matrix'
import type { Change } from '../../model/markup/design'
import { pageMatrixOf, toTransform } from '../node/matrix'
import { createScratch, removeAllScratch } from '../node/scratch'
import { lineageOf } from '../node/tree'
import { visiblePaints } from '../read/read-paint'
import type { Reading } from '../read/reading'
import { loadFontsIn } from '../write/choose-font'
import { resizeNode } from '../write/land-node'
import { planChanges, type Plan } from '../write/plan-changes'
import { createAddition } from '../write/write-plan'
import { copyFrame } from './copy-frame'

const NAME = 'MarkupDM preview'

export const hideOverlay = () => removeAllScratch()

/**
 * Shows the frame as the changes would leave it, unless `isWanted` turns false meanwhile. The former overlay stays until
 * this one is ready, so that the frame does not flash between alternatives. After a failure, call `hideOverlay`.
 */
export async function showOverlay(reading: Reading, changes: readonly Change[], isWanted: () => boolean) {
  const plan = await planChanges(reading, changes)
  if (!isWanted()) return
  const { frame } = reading
  const overlay = createScratch(NAME)
  resizeNode(overlay, frame.width, frame.height)
  const onPage: SceneNode[] = [overlay]
  const inside: SceneNode[] = []
  if (onlyLiesOnTop(plan)) await drawAdditions(reading, plan, overlay)
  else {
    const copy = await copyFrame(reading, plan, overlay, NAME)
    // The canvas behind the frame, so that the original does not show through a transparent copy.
    const sections = lineageOf(frame).filter((node): node is SectionNode => node.type === 'SECTION')
    overlay.fills = figma.currentPage.backgrounds.concat(...sections.reverse().map(({ fills }) => visiblePaints(fills)))
    // Figma moves no text whose font is missing. Such a copy lies on the overlay and not in it.
    if (await loadFontsIn(copy)) {
      overlay.appendChild(copy)
      copy.relativeTransform = toTransform(identity())
      inside.push(copy)
    } else onPage.push(copy)
  }
  if (!isWanted()) return hideOverlay()
  for (const node of onPage) node.relativeTransform = frame.absoluteTransform
  removeAllScratch(onPage.concat(inside))
}

const onlyLiesOnTop = ({ additions, ...rest }: Plan) =>
  Object.values(rest).every((steps) => !steps.length) &&
  additions.every(({ place }) => place.isOnTop && !place.joinsFlow)

/** The usual case needs no copy of the frame. */
async function drawAdditions(reading: Reading, plan: Plan, overlay: FrameNode) {
  const { frame } = reading
  const target = { reading, workbench: overlay, toPage: pageMatrixOf(overlay), counterpart: <Node>(node: Node) => node }
  for (const addition of plan.additions) {
    for (const { node, matrix } of await createAddition(target, addition)) node.relativeTransform = toTransform(matrix)
  }
  if (frame.type === 'GROUP') return
  const { clipsContent, opacity, topLeftRadius, topRightRadius, bottomLeftRadius, bottomRightRadius } = frame
  Object.assign(overlay, { clipsContent, opacity, topLeftRadius, topRightRadius, bottomLeftRadius, bottomRightRadius })
}
