import { canvasOf } from '../../model/markup/box'
import { boundsAfter, matrixIn } from '../node/matrix'
import { isFrameLike, lineageOf } from '../node/tree'

/** Pins a layer to the edge that it is nearer to, or to the centre, or stretches a rectangle that spans its frame. */
export function setConstraints(node: SceneNode) {
  const frame = lineageOf(node.parent).find(isFrameLike)
  if (!frame || !('constraints' in node)) return
  const box = boundsAfter(matrixIn(frame, node), canvasOf(node))
  const along = (start: number, length: number, whole: number): ConstraintType => {
    const after = whole - start - length
    if (node.type === 'RECTANGLE' && length > 0.8 * whole) return 'STRETCH'
    if (Math.abs(start - after) < 0.02 * whole) return 'CENTER'
    return after < start / 2 ? 'MAX' : 'MIN'
  }
  node.constraints = {
    horizontal: along(box.x, box.width, frame.width),
    vertical: along(box.y, box.height, frame.height),
  }
}
