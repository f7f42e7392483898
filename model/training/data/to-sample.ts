import type { Design, Element } from '../../markup/design'
import { guessRoles } from './guess-roles'
import { isTeachableCopy } from './is-teachable-copy'
import type { Sample } from './sample'

/** No shipped weights come from these sources, so a model that someone trains on them may learn their pictures. */
const DRAWABLE_SOURCES: Sample['source'][] = ['crello', 'folder']

/** Labels a real design with its roles, and with what must not be learned from it. */
export function toSample(design: Design, source: Sample['source'], family: string): Sample {
  function isContextOnly(element: Element): boolean {
    if (element.kind === 'text') return !isTeachableCopy(element.lines.join(' '))
    return element.kind === 'image' && element.href !== undefined && !DRAWABLE_SOURCES.includes(source)
  }
  const contextOnly = design.elements.filter(isContextOnly).map((element) => element.id)
  return { design, source, family, roles: guessRoles(design), contextOnly }
}
