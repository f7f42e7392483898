import type { Change, Design } from './design'

/** Returns the design with the changes made, in order. */
export function applyChanges(design: Design, changes: readonly Change[]): Design {
  const elements = design.elements.slice()
  const indexOf = (id: string) => {
    const index = elements.findIndex((element) => element.id === id)
    if (index < 0) throw new Error(`The design has no layer "${id}".`)
    return index
  }
  for (const change of changes) {
    if (change.type === 'add') elements.splice(change.above === null ? 0 : indexOf(change.above) + 1, 0, change.element)
    else if (change.type === 'update') elements[indexOf(change.from.id)] = change.to
    else elements.splice(indexOf(change.element.id), 1)
  }
  return { ...design, elements }
}
