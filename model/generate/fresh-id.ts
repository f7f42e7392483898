import type { Design } from '../markup/design'
import { placedById } from './placed-in'

/** An id for a new element, other than `taken`. */
export function freshId(design: Design, taken?: string): string {
  for (let number = 1; ; number++) {
    const id = `new-${number}`
    if (id !== taken && !placedById(design).has(id)) return id
  }
}
