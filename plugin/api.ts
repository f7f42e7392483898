// The two sides of the channel between sandbox and panel. Each exposes its own API, as comlink callbacks hang in Figma.
import type { Alternative, Element, Frame } from '../model/markup/design'

export type Selection =
  /** Nothing to work on; `hint` says what to select. */
  | { kind: 'none'; hint: string }
  | {
      kind: 'frame'
      frameId: string
      name: string
      /** Changes whenever the frame must be read again. */
      revision: number
      /** Layers selected inside the frame, by element id. */
      layers: { id: string; name: string; kind: Element['kind'] }[]
      /** Why nothing can be inserted here, as in an instance. */
      cannotAdd?: string
      /** The alternatives that the selected layer remembers, and which one it shows. */
      remembered?: { alternatives: Alternative[]; current: number }
    }

export interface Launch {
  selection: Selection
  /** Typed in the quick actions bar. */
  instruction?: string
}

export interface SandboxApi {
  /** Called once the panel listens. */
  start(): Promise<Launch>
  readFrame(frameId: string): Promise<Frame & { warnings: string[] }>
  /** Shows the alternative in an overlay above the frame, or removes the overlay. */
  preview(frameId: string, alternative: Alternative | null): Promise<void>
  /** Makes `alternatives[index]` real in one undo step, wholly or not at all, and remembers the others on it. */
  keep(frameId: string, alternatives: Alternative[], index: number): Promise<void>
  /** Swaps the selected layer for one of the alternatives that it remembers. */
  swap(index: number): Promise<void>
  /** Lays the alternatives out beside the frame as copies of it. */
  compare(frameId: string, alternatives: Alternative[]): Promise<void>
  /** The panel's settings, which the sandbox stores without looking inside. */
  loadSettings(): Promise<unknown>
  saveSettings(settings: unknown): Promise<void>
}

export interface PanelApi {
  selectionChanged(selection: Selection): void
}
