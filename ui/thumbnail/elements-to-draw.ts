import { applyChanges } from '../../model/markup/apply-changes'
import { boundsOf } from '../../model/markup/bounds-of'
import { canvasOf, overlapArea } from '../../model/markup/box'
import type { Change, Design, Element } from '../../model/markup/design'

/**
 * What shows the design with the changes made. The editor's own picture has the real fonts and effects, so it is
 * used wherever the changes only lie on top of it. Anything else is drawn again from the markup.
 */
export function elementsToDraw(design: Design, changes: readonly Change[], pictureHref?: string): Element[] {
  const { elements } = applyChanges(design, changes)
  if (!pictureHref || changes.some((change) => change.type !== 'add')) return elements

  const old = new Set(design.elements)
  const added: Element[] = []
  for (const element of elements) {
    if (!old.has(element)) added.push(element)
    else if (added.some((beneath) => overlapArea(boundsOf(beneath), boundsOf(element)) > 0)) return elements
  }
  return [{ kind: 'image', id: 'picture', ...canvasOf(design), href: pictureHref }, ...added]
}
