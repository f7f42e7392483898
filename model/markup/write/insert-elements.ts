import { boundsOf } from '../bounds-of'
import { overlapArea } from '../box'
import type { Element } from '../design'
import type { Origin } from '../read/origin'
import type { SvgNode } from '../read/parse-xml'
import type { SvgDocument } from '../read/read-svg'
import type { Scope } from '../read/scope'
import { Patch } from './patch'

/** Inserts tags as children of the root, directly above an element, or beneath everything. */
export function insertElements(
  patch: Patch,
  document: SvgDocument,
  above: Origin | undefined,
  added: Element[],
  tags: string[],
) {
  const origins = [...document.origins.values()]
  const root = document.root.node
  const neighbour = above ?? origins[0]
  if (!neighbour) return appendToEmpty(patch, root, tags)

  const path = pathTo(above ? tagOf(above) : (neighbour.use ?? neighbour.scope))
  const top = path[0]!
  const lineBreak = patch.lineBreakBefore(top)
  if (!above) return patch.insert(top.start, tags.map((tag) => tag + lineBreak).join(''))

  const markup = tags.map((tag) => lineBreak + tag).join('')
  const leaf = path.at(-1)!
  const mustStayOnTop = origins.some((origin) => {
    const { start } = tagOf(origin).node
    const isLaterInGroup = start >= leaf.end && start < top.end
    return isLaterInGroup && added.some((element) => overlapArea(boundsOf(element), boundsOf(origin.element)) > 0)
  })
  if (!mustStayOnTop) return patch.insert(top.end, markup)

  // The new tags belong in the middle of a group, which is closed before them and opened again after.
  const groups = path.slice(0, -1)
  const close = groups.map((group) => `</${group.qualifiedName}>`).reverse()
  const reopen = groups.map((group) => {
    const copy = new Patch(patch.source)
    // A style sheet may select by it. Otherwise it would only be a duplicate.
    if (!document.root.context.cascade.selectsById(group.attribs.id)) copy.setAttribute(group, 'id', null)
    return copy.apply({ start: group.start, end: group.content.start })
  })
  patch.insert(leaf.end, close.join('') + markup + lineBreak + reopen.join(''))
}

/** The last tag in the body of the document that draws the element. */
export const tagOf = ({ use, lines, scope }: Origin): Scope => use ?? lines?.at(-1)!.text ?? scope

/** From a child of the root down to a tag. */
function pathTo(scope: Scope): SvgNode[] {
  const path: SvgNode[] = []
  for (let { node } = scope; node.parent; node = node.parent) path.unshift(node)
  return path
}

function appendToEmpty(patch: Patch, root: SvgNode, tags: string[]): void {
  const markup = `${tags.join('\n')}\n`
  if (root.content.end < root.end) patch.insert(root.content.end, markup)
  else patch.replace({ start: root.end - '/>'.length, end: root.end }, `>\n${markup}</${root.qualifiedName}>`)
}
