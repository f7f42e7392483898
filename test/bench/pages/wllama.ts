import { Wllama } from '@wllama/wllama'
import { PREDICTED, spell, type Peer, type Precision, type Workload } from '../peers/contender'
import { timeOf } from '../stopwatch'

export interface Setting {
  precision: Precision
  /** With more than one, alternatives are requests at the same time, which llama.cpp batches. Each slot reads the frame. */
  slots: number
  /** As `loadModel` takes them. */
  options: { flash_attn: boolean; cache_type_k: string; cache_type_v: string; kv_unified?: boolean }
}

/** For each slot. */
const CONTEXT = 1536
const GREEDY = { samplers: ['top_k'], top_k: 1 }
const opened = new Map<string, { wllama: Wllama; slots: number }>()

const complete = (name: string, prompt: number[], options: object) =>
  opened.get(name)!.wllama.createCompletion({ prompt: prompt.map(spell).join(''), ignore_eos: true, ...options })

/** Leaves the frame in every slot, and nothing of an earlier round. Requests at the same time each take their own. */
const resetSlots = (name: string, frame: number[]) =>
  Promise.all(Array.from({ length: opened.get(name)!.slots }, () => complete(name, [...frame, 0], { max_tokens: 1 })))

export const { open, read, generate, predict, close }: Peer<Setting> = {
  async open(name, { precision, slots, options }) {
    const wllama = new Wllama({ default: 'wllama.wasm' }, { suppressNativeLog: true })
    wllama.setCompat(null)
    await wllama.loadModel([await (await fetch(`${precision}.gguf`)).blob()], {
      n_threads: 1,
      n_gpu_layers: 0,
      n_ctx: slots * CONTEXT,
      n_parallel: slots,
      cache_idle_slots: false,
      ...options,
    })
    opened.set(name, { wllama, slots })
  },

  async read(name, { frame }) {
    const time = await timeOf(() => complete(name, frame, { max_tokens: 1, cache_prompt: false }))
    await resetSlots(name, frame)
    return time
  },

  async generate(name, { frame, alternatives }) {
    const { slots } = opened.get(name)!
    await resetSlots(name, frame)
    const sampling = alternatives.length > 1 ? { samplers: ['top_k', 'top_p'], top_k: 40, top_p: 0.9 } : GREEDY
    async function write({ lead, length }: Workload['alternatives'][number], index: number) {
      const options = { max_tokens: length, seed: index, ...sampling }
      const { usage, timings } = await complete(name, [...frame, ...lead], options)
      if (usage.prompt_tokens !== frame.length + lead.length || usage.completion_tokens !== length) {
        throw new Error(`wllama was asked for ${length} tokens, and reports ${JSON.stringify(usage)}.`)
      }
      if (timings.cache_n < frame.length) throw new Error('wllama did not reuse the frame that it had read.')
    }
    return timeOf(async () => {
      if (slots > 1) await Promise.all(alternatives.map(write))
      else for (const [index, alternative] of alternatives.entries()) await write(alternative, index)
    })
  },

  async predict(name, prompt) {
    const { choices } = await complete(name, prompt, { max_tokens: 1, n_probs: PREDICTED })
    return choices[0]!.logprobs.content[0]!.top_logprobs.map(({ id, logprob }) => [id, logprob])
  },

  async close(name) {
    await opened.get(name)!.wllama.exit()
    opened.delete(name)
  },
}
