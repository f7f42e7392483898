import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { WEIGHTS_FOLDER } from '../../../model/cli/weights-folder'
import { ROOT } from '../../../scripts/build/folder'
import type { Files, Lab } from '../lab'
import type { Setting as TransformersSetting } from '../pages/transformers'
import type { Setting as WllamaSetting } from '../pages/wllama'
import type { Peer, Precision } from './contender'
import { readLlama, type Llama } from './llama'
import { writeGguf } from './write-gguf'
import { writeOnnx } from './write-onnx'

export interface Entrant {
  name: 'transformers.js' | 'wllama'
  precision: Precision
  page: Peer<unknown>
  /** Those to try, by name. */
  settings: Record<string, unknown>
}

const PRECISIONS: Precision[] = ['8-bit', '32-bit']

/** Without `all`, only those that have been the fastest, or near it, for one alternative or for eight. */
function transformersSettings(precision: Precision, all: boolean): [string, TransformersSetting][] {
  return (all ? [true, false] : [true]).map((batched): [string, TransformersSetting] => [
    `${precision}, ${batched ? 'batched' : 'in turn'}`,
    { precision, batched },
  ])
}

const PLAIN = { flash_attn: false, cache_type_k: 'f32', cache_type_v: 'f32', kv_unified: false }
const CACHES: Record<string, WllamaSetting['options']> = {
  '32-bit cache': PLAIN,
  // llama.cpp quantises values only under flash attention.
  '8-bit keys': { ...PLAIN, cache_type_k: 'q8_0' },
  '16-bit cache': { ...PLAIN, cache_type_k: 'f16', cache_type_v: 'f16' },
  'unified cache': { ...PLAIN, kv_unified: true },
  'flash attention': { ...PLAIN, flash_attn: true },
}
const BEST_CACHES: Record<Precision, string> = { '8-bit': '8-bit keys', '32-bit': '32-bit cache' }

function wllamaSettings(precision: Precision, all: boolean): [string, WllamaSetting][] {
  return [1, 8].flatMap((slots) =>
    Object.entries(CACHES)
      .filter(([cache]) => all || cache === BEST_CACHES[precision])
      .map(([cache, options]): [string, WllamaSetting] => [
        `${precision}, ${slots > 1 ? `${slots} slots` : 'in turn'}, ${cache}`,
        { precision, slots, options },
      ]),
  )
}

/** Writes `small` in each peer's format, and opens a page for each. `modules` is where they are installed. */
export async function openPeers(lab: Lab, modules: string, allSettings: boolean): Promise<Entrant[]> {
  const llama = await readLlama((path) => readFile(join(WEIGHTS_FOLDER, path)))
  const { config, embedding } = llama
  lab.serve({
    'wllama.wasm': join(modules, '@wllama/wllama/esm/wasm/wllama.wasm'),
    '8-bit.gguf': writeGguf(llama, '8-bit'),
    '32-bit.gguf': writeGguf(llama, '32-bit'),
    ...onnxFiles(llama, '8-bit', 'model_quantized'),
    ...onnxFiles(llama, '32-bit', 'model'),
    'llama/config.json': Buffer.from(
      JSON.stringify({
        model_type: 'llama',
        vocab_size: embedding.rows,
        hidden_size: config.width,
        num_hidden_layers: config.layers,
        num_attention_heads: config.heads,
        num_key_value_heads: config.key_heads,
      }),
    ),
  })
  // The very build that we run. The one that transformers.js asks for also holds WebGPU, and is slower without it.
  const runtime = join(ROOT, 'node_modules/onnxruntime-web/dist/ort.wasm.bundle.min.mjs')
  const transformers = await lab.open<Peer<unknown>>('test/bench/pages/transformers.ts', {
    '@huggingface/transformers': join(modules, '@huggingface/transformers/dist/transformers.web.js'),
    'onnxruntime-web/webgpu': runtime,
    'onnxruntime-common': runtime,
  })
  const wllama = await lab.open<Peer<unknown>>('test/bench/pages/wllama.ts', {
    '@wllama/wllama': join(modules, '@wllama/wllama/esm/index.js'),
  })
  return PRECISIONS.flatMap((precision): Entrant[] => [
    {
      name: 'transformers.js',
      precision,
      page: transformers,
      settings: Object.fromEntries(transformersSettings(precision, allSettings)),
    },
    { name: 'wllama', precision, page: wllama, settings: Object.fromEntries(wllamaSettings(precision, allSettings)) },
  ])
}

function onnxFiles(llama: Llama, precision: Precision, name: string): Files {
  const { model, externalData } = writeOnnx(llama, precision)
  return {
    [`llama/onnx/${name}.onnx`]: model,
    [`${precision}.json`]: Buffer.from(JSON.stringify(externalData.map(({ path }) => path))),
    ...Object.fromEntries(externalData.map(({ path, data }) => [`llama/${precision}/${path}`, data])),
  }
}
