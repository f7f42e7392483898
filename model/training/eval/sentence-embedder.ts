import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Tokenizer } from '@huggingface/tokenizers'
import { InferenceSession, Tensor } from 'onnxruntime-web'

const MODEL = 'Xenova/all-MiniLM-L6-v2'
const CACHE = fileURLToPath(new URL(`../../../.cache/${MODEL}`, import.meta.url))
const MAX_TOKENS = 128

/** Gives the cosine similarity of two sentences. The model is downloaded on first use. */
export async function loadSimilarity(): Promise<(a: string, b: string) => Promise<number>> {
  const json = async (file: string) => JSON.parse((await download(file)).toString()) as object
  const tokenizer = new Tokenizer(await json('tokenizer.json'), await json('tokenizer_config.json'))
  const session = await InferenceSession.create(await download('onnx/model.onnx'))

  async function embed(sentence: string): Promise<Float32Array> {
    const ids = tokenizer.encode(sentence).ids.slice(0, MAX_TOKENS)
    const row = (values: number[]) => new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length])
    const inputs = { input_ids: row(ids), attention_mask: row(ids.map(() => 1)), token_type_ids: row(ids.map(() => 0)) }
    const states = (await session.run(inputs)).last_hidden_state!.data as Float32Array
    const sum = new Float32Array(states.length / ids.length)
    states.forEach((value, at) => (sum[at % sum.length]! += value))
    const length = Math.hypot(...sum)
    return sum.map((value) => value / length)
  }
  return async (a, b) => {
    const [first, second] = [await embed(a), await embed(b)]
    return first.reduce((sum, value, at) => sum + value * second[at]!, 0)
  }
}

async function download(file: string): Promise<Buffer> {
  const path = join(CACHE, file)
  if (!existsSync(path)) {
    const response = await fetch(`https://huggingface.co/${MODEL}/resolve/main/${file}`)
    if (!response.ok) throw new Error(`${MODEL}/${file} cannot be downloaded: HTTP ${response.status}.`)
    await mkdir(dirname(path), { recursive: true })
    await writeFile(`${path}.part`, await response.bytes())
    await rename(`${path}.part`, path)
  }
  return readFile(path)
}
