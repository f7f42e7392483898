import { toSVG, type Matrix } from 'transformation-matrix'
import type { Scope } from '../read/scope'
import { parseTransform } from '../read/values'
import { formatMatrix } from './fresh-markup'
import type { Patch } from './patch'

/** Puts a transform before the tag's own. */
export function prependTransform(patch: Patch, scope: Scope, correction: Matrix): void {
  const { transform = 'none' } = scope.own
  if (transform === 'none') return patch.setProperty(scope, 'transform', formatMatrix(correction))
  // One that comes from CSS must stay valid there, which a bare matrix is and `translate(4,2)` is not.
  const isAttribute = transform === scope.node.attribs.transform?.trim()
  const parts = isAttribute
    ? [formatMatrix(correction), transform]
    : [toSVG(correction), toSVG(parseTransform(transform)!)]
  patch.setProperty(scope, 'transform', parts.join(' '))
}
