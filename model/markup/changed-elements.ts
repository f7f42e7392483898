import type { Change, Element } from './design'

/** The element that a change leaves behind, or the one that it removes. */
export const elementOf = (change: Change): Element => (change.type === 'update' ? change.to : change.element)

/** The elements that changes add or update, as they end up. */
export const writtenBy = (changes: readonly Change[]): Element[] =>
  changes.filter((change) => change.type !== 'remove').map(elementOf)
