import { AutoModelForCausalLM, DynamicCache, env, Tensor, type Model } from '@huggingface/transformers'
import { logSoftmax } from '../../../model/generate/sample'
import { PREDICTED, type Peer, type Precision, type Workload } from '../peers/contender'
import { timeOf } from '../stopwatch'

export interface Setting {
  precision: Precision
  /** Alternatives as the rows of one batch, and not one after another. */
  batched: boolean
}

type Cache = Record<string, Tensor>
type Alternative = Workload['alternatives'][number]

Object.assign(env, { allowLocalModels: true, allowRemoteModels: false, localModelPath: '/', useBrowserCache: false })
Object.assign(env.backends.onnx.wasm, { numThreads: 1, wasmPaths: { wasm: '/ort.wasm' } })

const opened = new Map<string, { model: Model; batched: boolean; cache?: Cache }>()

/** Generates `count` tokens in every row, after those that `past` holds. The tensors of `past` are not changed. */
async function extend(model: Model, rows: number[][], past: Cache | undefined, count: number, do_sample = false) {
  const sides = [rows.length, rows[0]!.length]
  const { sequences, past_key_values } = await model.generate({
    input_ids: new Tensor('int64', BigInt64Array.from(rows.flat(), BigInt), sides),
    ...(past && { past_key_values: new DynamicCache(past) }),
    attention_mask: new Tensor('int64', new BigInt64Array(sides[0]! * sides[1]!).fill(1n), sides),
    max_new_tokens: count,
    do_sample,
    top_k: 40,
    return_dict_in_generate: true,
  })
  if (sequences.dims[1] !== sides[1]! + count) throw new Error(`transformers.js did not write ${count} tokens.`)
  return { rows: sequences.tolist().map((row) => row.map(Number)), cache: { ...past_key_values } }
}

/** A cache whose rows are the first `count` of these, which go round again if there are too few. */
function withRows(cache: Cache, count: number): Cache {
  const resize = ({ data, dims: [rows, ...rest] }: Tensor) => {
    const values = new Float32Array((data.length / rows!) * count)
    for (let at = 0; at < values.length; at += data.length) values.set(data.subarray(0, values.length - at), at)
    return new Tensor('float32', values, [count, ...rest])
  }
  return Object.fromEntries(Object.entries(cache).map(([name, tensor]) => [name, resize(tensor)]))
}

/** Alternatives with the same lead read it once, and then go on together. A row leaves the batch when it is done. */
async function writeTogether(model: Model, frame: number[], past: Cache, alternatives: Alternative[]) {
  // The fused attention takes one token a step in a batch, so the leads must be alike, and are cut to the shortest.
  const { lead } = alternatives.reduce((a, b) => (b.lead.length < a.lead.length ? b : a))
  const lengths = alternatives.map(({ length }) => length)
  let { rows, cache } = await extend(model, [[...frame, ...lead]], past, 1, true)
  for (let written = 1; ;) {
    const left = lengths.filter((length) => length > written)
    if (!left.length) return
    const going = left.map((_, row) => rows[row % rows.length]!)
    const count = Math.min(...left) - written
    ;({ rows, cache } = await extend(model, going, withRows(cache, left.length), count, true))
    written += count
  }
}

async function writeInTurn(model: Model, frame: number[], past: Cache, alternatives: Alternative[]) {
  const afterLead = new Map<string, Cache>()
  for (const { lead, length } of alternatives) {
    const prompt = [...frame, ...lead]
    const { cache } = await extend(model, [prompt], afterLead.get(`${lead}`) ?? past, length, alternatives.length > 1)
    // A lead that comes again is read only once, but for its last token, which gives the first logits.
    const isShared = alternatives.filter((other) => `${other.lead}` === `${lead}`).length > 1
    if (isShared && lead.length > 1 && !afterLead.has(`${lead}`)) {
      const cut = (tensor: Tensor) => tensor.slice(null, null, [0, prompt.length - 1], null)
      afterLead.set(`${lead}`, Object.fromEntries(Object.entries(cache).map(([name, own]) => [name, cut(own)])))
    }
  }
}

export const { open, read, generate, predict, close }: Peer<Setting> = {
  async open(name, { precision, batched }) {
    const dtype = precision === '8-bit' ? 'q8' : 'fp32'
    const paths: string[] = await (await fetch(`${precision}.json`)).json()
    const externalData = paths.map((path) => ({ path, data: `${precision}/${path}` }))
    const options = { dtype, device: 'wasm', session_options: { externalData } }
    opened.set(name, { model: await AutoModelForCausalLM.from_pretrained('llama', options), batched })
  },

  read(name, { frame }) {
    const own = opened.get(name)!
    return timeOf(async () => (own.cache = (await extend(own.model, [frame], undefined, 1)).cache))
  },

  generate(name, { frame, alternatives }) {
    const { model, batched, cache } = opened.get(name)!
    const write = batched && alternatives.length > 1 ? writeTogether : writeInTurn
    return timeOf(() => write(model, frame, cache!, alternatives))
  },

  async predict(name, prompt) {
    let logChances: Float32Array = new Float32Array()
    const { model } = opened.get(name)!
    const note = (_: unknown, logits: Tensor) => ((logChances = logSoftmax(logits.data)), logits)
    // The last token goes through the cache, as generated ones do.
    const { cache } = await extend(model, [prompt.slice(0, -1)], undefined, 1)
    await model.generate({
      input_ids: new Tensor('int64', BigInt64Array.from(prompt, BigInt), [1, prompt.length]),
      attention_mask: new Tensor('int64', new BigInt64Array(prompt.length).fill(1n), [1, prompt.length]),
      past_key_values: new DynamicCache(cache),
      max_new_tokens: 1,
      logits_processor: [note],
    })
    return [...logChances.entries()].sort((a, b) => b[1] - a[1]).slice(0, PREDICTED)
  },

  async close(name) {
    await opened.get(name)!.model.dispose()
    opened.delete(name)
  },
}
