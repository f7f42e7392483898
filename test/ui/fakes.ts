import type { Alternative, Design, Element } from '../../model/markup/design'

export const rect = (id: string, x = 10, y = 10, width = 100, height = 50): Element => ({
  kind: 'rect',
  id,
  x,
  y,
  width,
  height,
  fill: '#336699',
})

export const design: Design = { width: 400, height: 400, elements: [rect('card'), rect('badge', 200, 200)] }

export const adding = (id: string, x = 0): Alternative => ({
  label: id,
  changes: [{ type: 'add', element: rect(id, x, 300), above: 'badge' }],
})

export function deferred<T>() {
  let resolve!: (value: T) => void
  let reject!: (error: Error) => void
  const promise = new Promise<T>((...settlers) => ([resolve, reject] = settlers))
  return { promise, resolve, reject }
}

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setTimeout(resolve))
