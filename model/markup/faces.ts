import type { FontCategory } from './fonts'

/** A bundled font that stands in for every family of its category, in measuring and in drawing. */
export interface Face {
  category: FontCategory
  family: string
  weight: number
}

export const FACES: readonly Face[] = [
  { category: 'sans', family: 'Inter', weight: 400 },
  { category: 'sans', family: 'Inter', weight: 700 },
  { category: 'serif', family: 'Lora', weight: 400 },
  { category: 'serif', family: 'Lora', weight: 700 },
  { category: 'slab', family: 'Roboto Slab', weight: 500 },
  { category: 'display', family: 'Oswald', weight: 500 },
  { category: 'script', family: 'Dancing Script', weight: 700 },
  { category: 'mono', family: 'Roboto Mono', weight: 400 },
]

/** The index in `FACES` of the face for a category and weight. */
export function faceIndex(category: FontCategory, weight: number): number {
  const first = FACES.findIndex((face) => face.category === category)
  return weight >= 600 && FACES[first + 1]?.category === category ? first + 1 : first
}
