import { expect } from 'vitest'
import type { Snapshot } from '../editor/figma/create-editor'
import { PATIENCE_MS } from './open-playground'

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: PATIENCE_MS / 4, interval: 200 })

/** Every layer inside the nodes, at any depth. */
export const layersOf = (nodes: Snapshot[]): Snapshot[] =>
  nodes.flatMap(({ children }) => [...children, ...layersOf(children)])

export const CARD = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400">
  <rect width="600" height="400" fill="#fff4e6"/>
  <text x="60" y="120" font-family="Lora" font-size="56" font-weight="700" fill="#2b1d14">Spring market</text>
</svg>`
