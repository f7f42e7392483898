import type { Advance, Decoder } from '../../model/network/decoder'
import type { Position } from '../../model/tokenizer/vocabulary'

/** What one alternative read in one step of the model, and the tokens among which it then chose. */
export type Step = Omit<Advance, 'after'>

/** What a request asked of the decoder: the frame, and the steps of each alternative, in the order they were begun. */
export interface Recording {
  prefix: Position[]
  alternatives: Step[][]
}

/** An alternative so far, and the slot after the prefix and after each of its steps. */
interface Trail {
  steps: Step[]
  slots: number[]
}

/** Stands before a decoder and notes what is asked of it. Reading a prefix begins a new recording. */
export function createRecorder() {
  let prefix: Position[] = []
  let root = 0
  let trails: Trail[] = []
  let open: Trail[] = []

  /** Rows keep their order from step to step. One that tries again goes on from an earlier slot of its own. */
  function trailsOf(advances: Advance[]): Trail[] {
    const left = [...open]
    const take = (fits: (trail: Trail) => boolean) => {
      const index = left.findIndex(fits)
      return index < 0 ? undefined : left.splice(index, 1)[0]
    }
    const goingOn = advances.map(({ after }) => take(({ slots }) => slots.at(-1) === after))
    const isNewBatch = advances.every(({ after }) => after === root)
    return advances.map(({ after }, row) => {
      const known = goingOn[row] ?? (isNewBatch ? undefined : take(({ slots }) => slots.includes(after)))
      return known ?? trails[trails.push({ steps: [], slots: [root] }) - 1]!
    })
  }

  return {
    tap: (decoder: Decoder): Decoder => ({
      ...decoder,
      async readPrefix(positions) {
        ;[prefix, trails, open] = [positions, [], []]
        return (root = await decoder.readPrefix(positions))
      },
      async advance(advances) {
        open = trailsOf(advances)
        const read = await decoder.advance(advances)
        advances.forEach(({ after, ...step }, row) => {
          const trail = open[row]!
          const kept = trail.slots.indexOf(after)
          trail.steps = [...trail.steps.slice(0, kept), { ...step, positions: [...step.positions] }]
          trail.slots = [...trail.slots.slice(0, kept + 1), read[row]!.slot]
        })
        return read
      },
    }),
    recording: (): Recording => ({ prefix, alternatives: trails.map(({ steps }) => steps) }),
  }
}
