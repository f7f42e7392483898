import type { Runtime } from '../runtime'
import { readConfig, type Config } from './config'
import { expand, readPacked, type Packed } from './safetensors'
import { createTokenTables, type TokenTables } from './token-tables'

/** Matrices of [outputs, inputs], one above another. */
export type Stacked = Packed[]

export interface Block {
  attentionNorm: Float32Array
  qkv: Stacked
  out: Stacked
  mlpNorm: Float32Array
  gate: Stacked
  up: Stacked
  down: Stacked
}

export interface DecoderWeights extends TokenTables {
  config: Config
  blocks: Block[]
  norm: Float32Array
  /** How far each pair of a head's numbers turns from one position to the next. */
  frequencies: Float32Array
}

const OUR_NAMES = {
  block: 'blocks',
  last: 'norm',
  attentionNorm: 'attention_norm',
  mlpNorm: 'mlp_norm',
  qkv: ['qkv'],
  out: ['out'],
  gate: ['gate'],
  up: ['up'],
  down: ['down'],
}
const HUB_NAMES: typeof OUR_NAMES = {
  block: 'model.layers',
  last: 'model.norm',
  attentionNorm: 'input_layernorm',
  mlpNorm: 'post_attention_layernorm',
  qkv: ['self_attn.q_proj', 'self_attn.k_proj', 'self_attn.v_proj'],
  out: ['self_attn.o_proj'],
  gate: ['mlp.gate_proj'],
  up: ['mlp.up_proj'],
  down: ['mlp.down_proj'],
}

/** Reads a package of either size into one form. */
export async function readDecoderWeights(
  { readFile }: Pick<Runtime, 'readFile'>,
  model: string,
): Promise<DecoderWeights> {
  const config = readConfig(await readFile(`${model}/config.json`))
  const stems = config.pretrained ? ['adapter', 'pretrained'] : ['decoder']
  const files = await Promise.all(stems.map((stem) => readFile(`${model}/${stem}.safetensors`)))
  const tensors = new Map(files.flatMap((file) => [...readPacked(file)]))
  const tensor = (name: string) => {
    if (!tensors.has(name)) throw new Error(`The model's weights lack "${name}".`)
    return tensors.get(name)!
  }
  const names = config.pretrained ? HUB_NAMES : OUR_NAMES
  const blocks = Array.from({ length: config.layers }, (_, index): Block => {
    const own = (name: string) => tensor(`${names.block}.${index}.${name}.weight`)
    return {
      attentionNorm: expand(own(names.attentionNorm)),
      mlpNorm: expand(own(names.mlpNorm)),
      qkv: names.qkv.map(own),
      out: names.out.map(own),
      gate: names.gate.map(own),
      up: names.up.map(own),
      down: names.down.map(own),
    }
  })
  const pairs = config.width / config.heads / 2
  // Format 1 did not store them.
  const frequencies =
    config.format > 1
      ? expand(tensor('frequencies'))
      : Float32Array.from({ length: pairs }, (_, pair) => 100_000 ** (-pair / pairs))
  const embedding = config.pretrained && tensor('model.embed_tokens.weight')
  const subwords = embedding && { embedding, head: tensors.get('lm_head.weight') ?? embedding }
  const norm = expand(tensor(`${names.last}.weight`))
  return { config, blocks, norm, frequencies, ...createTokenTables(tensor, subwords) }
}
