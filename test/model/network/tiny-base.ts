// A made-up Llama-style hub model, and a package for it, with random weights.
import { CODES_PER_SCALE } from '../../../model/image/scales'
import { PACKAGE_FORMAT } from '../../../model/network/config'
import { sizeOf } from '../../../model/pretrained/read-tensors'
import { createRandom } from '../../../model/random'
import { IMAGE_GRIDS, RANGES } from '../../../model/tokenizer/vocabulary'
import { describeFiles, floats, toSafetensors, type Tensors } from '../pretrained/tiny-hub'

/** Byte-level tokenizers write a space as Ġ and a line break as Ċ. */
const PIECES = ['Ċ', 'Ġ', ...'abcdefghijklmnopqrstuvwxyz', '?']
const SHAPE = { width: 32, layers: 2, heads: 4, key_heads: 2, hidden: 48, epsilon: 1e-6, subwords: PIECES.length }
const { width, hidden, subwords } = SHAPE

const random = createRandom(1)
const noise = (...shape: number[]) =>
  floats(
    shape,
    Array.from({ length: sizeOf(shape) }, () => random.between(-0.2, 0.2)),
  )
const ones = () => floats([width], Array(width).fill(1))
const json = (value: object) => Buffer.from(JSON.stringify(value))

const block = (): Tensors => ({
  input_layernorm: ones(),
  post_attention_layernorm: ones(),
  'self_attn.q_proj': noise(width, width),
  'self_attn.k_proj': noise(width / 2, width),
  'self_attn.v_proj': noise(width / 2, width),
  'self_attn.o_proj': noise(width, width),
  'mlp.gate_proj': noise(hidden, width),
  'mlp.up_proj': noise(hidden, width),
  'mlp.down_proj': noise(width, hidden),
})

const bytes = { type: 'ByteLevel', add_prefix_space: false, trim_offsets: true, use_regex: true }

/** What a package checks and prepares. */
export const hubFiles = {
  'model.safetensors': toSafetensors(
    {
      'model.embed_tokens.weight': noise(subwords, width),
      'model.norm.weight': ones(),
      'lm_head.weight': noise(subwords, width),
      ...Object.fromEntries(
        [0, 1].flatMap((layer) =>
          Object.entries(block()).map(([name, tensor]) => [`model.layers.${layer}.${name}.weight`, tensor]),
        ),
      ),
    },
    { format: 'pt' },
  ),
  'tokenizer.json': json({
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: bytes,
    post_processor: null,
    decoder: bytes,
    model: {
      type: 'BPE',
      unk_token: '?',
      vocab: Object.fromEntries(PIECES.map((piece, id) => [piece, id])),
      merges: [],
    },
  }),
}

/** What training needs beside them. */
export const hubConfig = json({
  model_type: 'llama',
  hidden_size: width,
  num_hidden_layers: SHAPE.layers,
  num_attention_heads: SHAPE.heads,
  num_key_value_heads: SHAPE.key_heads,
  intermediate_size: hidden,
  rms_norm_eps: SHAPE.epsilon,
  vocab_size: subwords,
  rope_theta: 500,
  tie_word_embeddings: false,
})

export const packageFiles = {
  'config.json': json({ format: PACKAGE_FORMAT, ...SHAPE, pretrained: describeFiles(hubFiles), writes: ['words'] }),
  'adapter.safetensors': toSafetensors({
    text_table: noise(RANGES.unknownWord.start, width),
    frequencies: floats([4], [1, 0.2, 0.04, 0.01]),
    codebook: noise(IMAGE_GRIDS.length, CODES_PER_SCALE, 2),
    code_projection: noise(IMAGE_GRIDS.length, 2, 4),
    code_offset: noise(IMAGE_GRIDS.length, 1, 4),
    image_embedding: noise(4, width),
    image_head: noise(4, width),
  }),
}
