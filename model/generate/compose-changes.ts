import { elementOf } from '../markup/changed-elements'
import type { Change } from '../markup/design'

/** One list of changes to the original design, with the effect of `earlier` and then `later`. */
export function composeChanges(earlier: readonly Change[], later: readonly Change[]): Change[] {
  return later.reduce<Change[]>(
    (all, change) => {
      if (change.type === 'add') return [...all, change]
      const { id } = change.type === 'update' ? change.from : change.element
      const before = all.find((other) => elementOf(other).id === id)
      if (!before || before.type === 'remove') return [...all, change]
      const replaced = (...by: Change[]) => all.flatMap((other) => (other === before ? by : other))
      if (before.type === 'update') {
        return replaced(
          change.type === 'update' ? { ...before, to: change.to } : { type: 'remove', element: before.from },
        )
      }
      if (change.type === 'update') return replaced({ ...before, element: change.to })
      return replaced().map((other) =>
        other.type === 'add' && other.above === id ? { ...other, above: before.above } : other,
      )
    },
    [...earlier],
  )
}
