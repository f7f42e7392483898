// A preview never changes an existing node: collaborators would see it, and the close handler could not wait to restore it.
import type { Change } from '../../model/markup/design'
import { pageMatrixOf, toTransform } from '../node/matrix'
import { createScratch, removeScratch } from '../node/scratch'
import { lineageOf } from '../node/tree'
import { visiblePaints } from '../read/read-paint'
import type { Reading } from '../read/reading'
import { resizeNode } from '../write/land-node'
import { planChanges, type Plan } from '../write/plan-changes'
import { createAddition } from '../write/write-plan'
import { copyFrame } from './copy-frame'

let shown: FrameNode | undefined

/** Shows the frame as the changes would leave it, unless `isWanted` turns false meanwhile. */
export async function showOverlay(reading: Reading, changes: readonly Change[], isWanted: () => boolean) {
  let overlay: FrameNode | undefined
  try {
    const plan = await planChanges(reading, changes)
    if (!isWanted()) return
    const { frame } = reading
    overlay = createScratch('MarkupDM preview')
    resizeNode(overlay, frame.width, frame.height)
    if (onlyLiesOnTop(plan)) await drawAdditions(reading, plan, overlay)
    else {
      await copyFrame(reading, plan, overlay)
      // The canvas behind the frame, so that the original does not show through a transparent copy.
      const sections = lineageOf(frame).filter((node): node is SectionNode => node.type === 'SECTION')
      overlay.fills = figma.currentPage.backgrounds.concat(
        ...sections.reverse().map(({ fills }) => visiblePaints(fills)),
      )
    }
    if (!isWanted()) return
    overlay.relativeTransform = frame.absoluteTransform
    // The former overlay stays until this one is ready, so that the frame does not flash between alternatives.
    ;[shown, overlay] = [overlay, shown]
  } finally {
    removeScratch(overlay)
  }
}

export function hideOverlay() {
  removeScratch(shown)
  shown = undefined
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
