import type { Design, Element } from '../../markup/design'
import { guessRoles } from './guess-roles'
import { isTeachableCopy } from './is-teachable-copy'
import type { Sample } from './sample'

/** Labels a real design. Its pixels are always context only, since artwork is licensed apart from layouts. */
export function toSample(design: Design, source: Sample['source'], family: string): Sample {
  const contextOnly = design.elements.filter(isContextOnly).map((element) => element.id)
  return { design, source, family, roles: guessRoles(design), contextOnly }
}

function isContextOnly(element: Element): boolean {
  if (element.kind === 'text') return !isTeachableCopy(element.lines.join(' '))
  return element.kind === 'image' && element.href !== undefined
}
