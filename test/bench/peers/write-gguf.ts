// The layout is that of `docs/gguf.md` in ggml-org/ggml, and the names are llama.cpp's for a Llama.
import { spell, type Precision } from './contender'
import { CONTEXT, quantizeRows, ROPE_BASE, rowsOf, type Llama, type Matrix } from './llama'

const ALIGNMENT = 32
const BLOCK = 32
const VALUE_TYPES = { uint32: 4, float32: 6, bool: 7, string: 8, array: 9 }
const TENSOR_TYPES = { f32: 0, q8_0: 8 }

const bytesOf = (view: ArrayBufferView) => Buffer.from(view.buffer, view.byteOffset, view.byteLength)
const uint32 = (value: number) => bytesOf(Uint32Array.of(value))
const uint64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)))
const string = (text: string) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)])
const padded = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT)

export function writeGguf(llama: Llama, precision: Precision): Buffer {
  const metadata = Object.entries(metadataOf(llama))
  const tensors = Object.entries(tensorsOf(llama))
  const header = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(metadata.length)]
  for (const [key, value] of metadata) header.push(string(key), ...value)
  let offset = 0
  const data = tensors.map(([name, tensor]) => {
    const isMatrix = 'rows' in tensor
    const sides = isMatrix ? [tensor.columns, tensor.rows] : [tensor.length]
    const type = isMatrix && precision === '8-bit' ? 'q8_0' : 'f32'
    header.push(string(name), uint32(sides.length), ...sides.map(uint64), uint32(TENSOR_TYPES[type]), uint64(offset))
    const values = isMatrix ? tensor.values : tensor
    const bytes = padded(type === 'q8_0' ? inBlocks(values) : bytesOf(values))
    offset += bytes.length
    return bytes
  })
  return Buffer.concat([padded(Buffer.concat(header)), ...data])
}

function metadataOf({ config, embedding }: Llama): Record<string, Buffer[]> {
  const whole = (value: number) => [uint32(VALUE_TYPES.uint32), uint32(value)]
  const real = (value: number) => [uint32(VALUE_TYPES.float32), bytesOf(Float32Array.of(value))]
  const text = (value: string) => [uint32(VALUE_TYPES.string), string(value)]
  const no = [uint32(VALUE_TYPES.bool), Buffer.of(0)]
  const tokens = Array.from({ length: embedding.rows }, (_, token) => string(spell(token)))
  return {
    'general.architecture': text('llama'),
    'llama.context_length': whole(CONTEXT),
    'llama.embedding_length': whole(config.width),
    'llama.block_count': whole(config.layers),
    'llama.feed_forward_length': whole(config.hidden),
    'llama.attention.head_count': whole(config.heads),
    'llama.attention.head_count_kv': whole(config.key_heads),
    'llama.attention.layer_norm_rms_epsilon': real(config.epsilon),
    'llama.rope.freq_base': real(ROPE_BASE),
    'tokenizer.ggml.model': text('llama'),
    'tokenizer.ggml.tokens': [uint32(VALUE_TYPES.array), uint32(VALUE_TYPES.string), uint64(tokens.length), ...tokens],
    // Token 0 is never read or written.
    'tokenizer.ggml.bos_token_id': whole(0),
    'tokenizer.ggml.eos_token_id': whole(0),
    'tokenizer.ggml.unknown_token_id': whole(0),
    'tokenizer.ggml.add_bos_token': no,
    'tokenizer.ggml.add_space_prefix': no,
  }
}

function tensorsOf({ config, embedding, blocks, norm, head }: Llama): Record<string, Matrix | Float32Array> {
  const headSize = config.width / config.heads
  const keyRows = config.key_heads * headSize
  const ofBlocks = blocks.flatMap((block, index) =>
    Object.entries({
      attn_norm: block.attentionNorm,
      attn_q: pairHalves(rowsOf(block.qkv, 0, config.width), headSize),
      attn_k: pairHalves(rowsOf(block.qkv, config.width, keyRows), headSize),
      attn_v: rowsOf(block.qkv, config.width + keyRows, keyRows),
      attn_output: block.out,
      ffn_norm: block.mlpNorm,
      ffn_gate: block.gate,
      ffn_up: block.up,
      ffn_down: block.down,
    }).map(([name, tensor]) => [`blk.${index}.${name}.weight`, tensor]),
  )
  return {
    'token_embd.weight': embedding,
    ...Object.fromEntries(ofBlocks),
    'output_norm.weight': norm,
    'output.weight': head,
  }
}

/** Our rotation pairs the two halves of a head, and llama.cpp's pairs neighbours. */
function pairHalves(matrix: Matrix, headSize: number): Matrix {
  const values = new Float32Array(matrix.values.length)
  for (let row = 0; row < matrix.rows; row++) {
    const within = row % headSize
    const from = row - within + (within >> 1) + ((within % 2) * headSize) / 2
    values.set(rowsOf(matrix, from, 1).values, row * matrix.columns)
  }
  return { ...matrix, values }
}

/** Q8_0: each 32 values are a 16-bit scale and 32 bytes. */
function inBlocks(values: Float32Array): Buffer {
  const { integers, scales } = quantizeRows({ rows: values.length / BLOCK, columns: BLOCK, values })
  const bytes = Buffer.alloc(scales.length * (2 + BLOCK))
  scales.forEach((scale, block) => {
    const start = bytes.writeUInt16LE(toHalf(scale), block * (2 + BLOCK))
    bytes.set(integers.subarray(block * BLOCK, (block + 1) * BLOCK), start)
  })
  return bytes
}

/** The bits of a small positive number as a 16-bit float, which Node 20 has no array for. */
function toHalf(value: number): number {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)))
  return ((exponent + 14) << 10) + Math.round(value * 2 ** (10 - exponent))
}
