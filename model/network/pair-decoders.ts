import { withoutSubwords, wordsAlone, type Subwords } from '../tokenizer/subwords'
import type { Position } from '../tokenizer/vocabulary'
import type { Topic } from './config'
import type { Decoder } from './decoder'

/** A run of positions after another, and its last slot in each model that has read it. */
interface Run {
  after?: Run
  positions: Position[]
  slots: (number | undefined)[]
}

/** Two models as one, each asked about its own topics. Neither reads anything before it is asked. */
export function pairDecoders(small: Decoder, pretrained: Decoder, subwords: Subwords, writes: readonly Topic[]) {
  const shorten = writes.every((topic) => topic === 'words') ? wordsAlone : (positions: Position[]) => positions
  const models = [
    { decoder: small, view: withoutSubwords },
    { decoder: pretrained, view: (positions: Position[]) => shorten(subwords.spell(positions)) },
  ]
  let runs: Run[] = []

  async function catchUp(model: number): Promise<void> {
    const { decoder, view } = models[model]!
    const [prefix] = runs as [Run]
    prefix.slots[model] ??= await decoder.readPrefix(view(prefix.positions))
  }

  function unread(run: Run, model: number): { after: number; positions: Position[] } {
    const slot = run.slots[model]
    if (slot !== undefined) return { after: slot, positions: [] }
    const { after, positions } = unread(run.after!, model)
    return { after, positions: [...positions, ...models[model]!.view(run.positions)] }
  }

  const decoder: Decoder = {
    async readPrefix(positions) {
      runs = [{ positions, slots: [] }]
      return 0
    },
    async readAhead() {
      for (const model of models.keys()) await catchUp(model)
    },
    async advance(advances) {
      const asked = advances.map(({ after, positions, wanted, topic }) => ({
        wanted,
        model: Number(topic === 'words' || writes.some((own) => own === topic)),
        slot: runs.push({ after: runs[after], positions, slots: [] }) - 1,
        logits: new Float32Array() as Float32Array,
      }))
      for (const [model, { decoder }] of models.entries()) {
        const own = asked.filter((ask) => ask.model === model)
        if (!own.length) continue
        await catchUp(model)
        const read = await decoder.advance(own.map(({ slot, wanted }) => ({ ...unread(runs[slot]!, model), wanted })))
        own.forEach((ask, index) => {
          runs[ask.slot]!.slots[model] = read[index]!.slot
          ask.logits = read[index]!.logits
        })
      }
      return asked
    },
  }
  return decoder
}
