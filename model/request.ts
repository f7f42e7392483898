// What the panel, the command line and evaluation ask of the engine.
import type { Alternative, Box, Change, Design, Frame, Gap } from './markup/design'

export type ElementChoice = 'text' | 'shape' | 'image'

export type Task =
  | { kind: 'add'; element?: ElementChoice; region?: Box }
  | { kind: 'fill'; gaps: Gap[] }
  | {
      kind: 'instruct'
      instruction: string
      /** The elements that "this" means. */
      selected?: string[]
      /** A result not yet kept, which the instruction refines. The alternatives then replace it. */
      refines?: Change[]
      region?: Box
    }
  /** More like a result not yet kept, with the pinned aspects held. */
  | { kind: 'vary'; changes: Change[]; pinned: ('words' | 'place' | 'look')[] }

export interface Request {
  task: Task
  count: number
  seed: number
  /** Results already shown, which must not come again. */
  seen?: Change[][]
}

export interface Progress {
  /** From 0 to 1. */
  done: number
  /** Those finished so far, best first. */
  alternatives: Alternative[]
}

export interface Outcome {
  /** Best first. Empty when the request was declined or cancelled. */
  alternatives: Alternative[]
  /** For the designer: why there are none, or why the picture service gave none. */
  message?: string
}

export interface Engine {
  /** Reads a design ahead of any request. Resolves to warnings for the designer. */
  read(design: Design, beside?: Partial<Omit<Frame, 'markup'>>): Promise<string[]>
  /** Completes the design that was read last. */
  complete(
    request: Request,
    watch?: { onProgress?: (progress: Progress) => void; signal?: AbortSignal },
  ): Promise<Outcome>
}
